#include "backends/simulated/simulated_desktop.hpp"

namespace sindarin {

bool SimulatedDesktop::is_pressing(Key key) {
  const auto held = held_until_.find(key);
  return held != held_until_.end() && clock_.now() < held->second;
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
    if (is_modifier(key) && is_pressing(key) && !keys.contains(key)) modifiers = modifiers + Chord(key);
  }
  for (const Key key : keys.keys()) {
    for (std::size_t i = 0; i < hotkeys_.size(); ++i) {
      if (hotkeys_[i].trigger == key && hotkeys_[i].modifiers == modifiers) fired_.push_back(i);
    }
    if (is_modifier(key)) modifiers = modifiers + Chord(key);
    held_until_[key] = clock_.now() + held;
  }
}

void SimulatedScreen::paint(const Region& region, Color color) {
  picture_.width = bounds_.width;
  picture_.height = bounds_.height;
  picture_.pixels.resize(static_cast<std::size_t>(bounds_.width * bounds_.height));
  const Point first = bounds_.nearest_to({.x = region.x, .y = region.y});
  for (Point at = first; bounds_.contains(at) && region.contains(at); at = {.x = first.x, .y = at.y + 1}) {
    for (; bounds_.contains(at) && region.contains(at); ++at.x) {
      picture_.pixels[static_cast<std::size_t>((at.y * bounds_.width) + at.x)] =
          0xFF000000U | static_cast<std::uint32_t>(color.packed());
    }
  }
}

}  // namespace sindarin
