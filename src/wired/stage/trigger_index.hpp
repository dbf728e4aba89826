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

  // A time at which the timer triggers a stack.
  using Mark = std::pair<Duration, std::uint32_t>;

  [[nodiscard]] bool hears(BoxId trigger) const { return heard_[static_cast<std::size_t>(trigger)]; }
  // `subject` is the furni or the variable, for the triggers that list one.
  [[nodiscard]] const Stacks& on(BoxId trigger, std::uint32_t subject = unlisted) const {
    return find(by_subject_, key_of(trigger, subject));
  }
  [[nodiscard]] const Stacks& on_signal(std::string_view antenna) const { return find(by_antenna_, antenna); }
  [[nodiscard]] const Stacks& on_action(std::string_view action) const { return find(by_action_, action); }
  // In lower case, with plain spaces.
  [[nodiscard]] Stacks on_speech(std::string_view said) const;
  [[nodiscard]] Stacks on_collision(std::uint32_t furni) const;
  // Those that have such a trigger which passes the test.
  template <typename Test>
  [[nodiscard]] Stacks where(BoxId trigger, const Test& test) const {
    Stacks found;
    std::ranges::copy_if(on(trigger), std::back_inserter(found), [&](std::uint32_t stack) {
      return std::ranges::any_of(room_.stacks[stack].triggers,
                                 [&](const Box& box) { return box.id() == trigger && test(box); });
    });
    return found;
  }
  // In order.
  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

 private:
  static constexpr std::uint32_t unlisted = UINT32_MAX;

  static std::uint64_t key_of(BoxId trigger, std::uint32_t subject) {
    return (std::uint64_t{subject} << 8U) | static_cast<std::uint64_t>(trigger);
  }
  template <typename Key>
  const Stacks& find(const std::unordered_map<Key, Stacks>& index, Key key) const {
    const auto found = index.find(key);
    return found == index.end() ? none_ : found->second;
  }

  const Room& room_;
  BoxSet heard_;
  std::unordered_map<std::uint64_t, Stacks> by_subject_;
  std::unordered_map<std::string_view, Stacks> by_antenna_;
  std::map<std::size_t, std::unordered_map<std::string_view, Stacks>> by_length_and_text_;
  std::unordered_map<std::string_view, Stacks> by_action_;
  std::vector<Mark> marks_;
  Stacks none_;
};

}  // namespace sindarin::wired
