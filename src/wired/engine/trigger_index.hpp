#pragma once

#include <map>
#include <unordered_map>

#include "wired/check/room.hpp"

namespace sindarin::wired {

// Which stacks each event can trigger, so that it never looks at the others. Each list is in the file's order.
class TriggerIndex {
 public:
  using Stacks = std::vector<std::uint32_t>;

  explicit TriggerIndex(const Room& room);

  // `subject` is the furni or the variable, for the triggers that have one.
  [[nodiscard]] const Stacks& on(BoxId trigger, std::uint32_t subject = 0) const {
    return find(by_subject_, key_of(trigger, subject));
  }
  [[nodiscard]] const Stacks& on_signal(std::string_view antenna) const { return find(by_antenna_, antenna); }
  [[nodiscard]] Stacks on_speech(std::string_view speech) const;

 private:
  static std::uint64_t key_of(BoxId trigger, std::uint32_t subject) {
    return (std::uint64_t{subject} << 8U) | static_cast<std::uint64_t>(trigger);
  }
  template <typename Key>
  const Stacks& find(const std::unordered_map<Key, Stacks>& index, Key key) const {
    const auto found = index.find(key);
    return found == index.end() ? none_ : found->second;
  }

  std::unordered_map<std::uint64_t, Stacks> by_subject_;
  std::unordered_map<std::string_view, Stacks> by_antenna_;
  std::map<std::size_t, std::unordered_map<std::string_view, Stacks>> by_length_and_text_;
  Stacks none_;
};

}  // namespace sindarin::wired
