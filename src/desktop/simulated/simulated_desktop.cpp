#include "desktop/simulated/simulated_desktop.hpp"

#include <algorithm>

namespace sindarin {
namespace {

// The text is taken at once, so nothing could see it on the clipboard.
class InstantLoan final : public Loan {
 public:
  bool try_to_put(std::string_view /*text*/) override { return true; }
  bool is_taken() override { return true; }
  bool is_lost() override { return false; }
  void give_back() override {}
};

}  // namespace

std::unique_ptr<Loan> SimulatedDesktop::borrow() {
  return std::make_unique<InstantLoan>();
}

bool SimulatedDesktop::is_pressing(Key key) {
  return std::ranges::any_of(held_until_, [&](const auto& held) {
    return (held.first == key || either_side(held.first) == key) && clock_.now() < held.second;
  });
}

std::optional<std::size_t> SimulatedDesktop::take_hotkey() {
  if (fired_.empty()) return std::nullopt;
  const std::size_t hotkey = fired_.front();
  fired_.pop_front();
  return hotkey;
}

void SimulatedDesktop::play_user(const Chord& keys, Duration held) {
  Chord modifiers;
  for (const auto& [key, until] : held_until_) {
    if (is_modifier(key) && clock_.now() < until && !keys.contains(key)) modifiers = modifiers + Chord(key);
  }
  for (const Key key : keys.keys()) {
    for (std::size_t i = 0; i < hotkeys_.size(); ++i) {
      if (takes_hotkeys_ && hotkeys_[i].is_set_off_by(key, modifiers)) fired_.push_back(i);
    }
    if (is_modifier(key)) modifiers = modifiers + Chord(key);
    held_until_[key] = clock_.now() + held;
  }
}

void SimulatedDesktop::enable_hotkeys(bool enabled) {
  takes_hotkeys_ = enabled;
  if (!enabled) fired_.clear();
}

}  // namespace sindarin
