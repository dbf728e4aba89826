// A recording's presses, each with its release.
#pragma once

#include <span>
#include <vector>

#include "base/values/user_event.hpp"

namespace sindarin::recorder {

// Held for longer, a key walks or repeats, and a button does more than click.
inline constexpr Duration longest_tap = std::chrono::milliseconds(400);
// Few typists keep a key down for longer.
inline constexpr Duration longest_quick_tap = std::chrono::milliseconds(250);

struct Stroke {
  // The indices of the two events. A step of the wheel is both.
  std::size_t down = 0;
  std::size_t up = 0;
  UserEvent press;
  Duration end{};
  bool is_shortcut = false;  // Ctrl, Alt or Super was down.
  bool is_in_play = false;   // Close in time to a held key or a captured mouse.
  bool is_typed = false;     // Part of a text.

  [[nodiscard]] Duration held() const { return end - press.time; }
  [[nodiscard]] bool is_of_mouse() const { return press.kind == UserEvent::Kind::Scroll || is_mouse_button(press.key); }
};

// In the order of the presses. What is still down at the end gets a release, which is added to the events.
std::vector<Stroke> find_strokes(std::vector<UserEvent>& events);
// Whether games commonly move the player for as long as it is down.
bool steers(Key key);

}  // namespace sindarin::recorder
