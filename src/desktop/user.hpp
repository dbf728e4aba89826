#pragma once

#include <cstddef>
#include <optional>

#include "base/values/chord.hpp"
#include "base/values/geometry.hpp"

namespace sindarin {

// Any modifiers, and the one key or mouse button that sets it off.
struct Hotkey {
  Chord modifiers;
  Key trigger;

  // The user's keys go by side, so that Ctrl is the left one here. In the hotkey it means either.
  [[nodiscard]] bool is_set_off_by(Key pressed, const Chord& held_modifiers) const;
};

// What the user's own hands do. The script's input never shows here, except in where the pointer is.
class User {
 public:
  virtual ~User() = default;

  virtual Point pointer() = 0;
  // Also for the mouse's buttons.
  virtual bool is_pressing(Key key) = 0;
  // From now on it reaches no program, unless it is a button. Hotkeys are numbered from 0, as they are added.
  // Throws a Failure if another program has it.
  virtual void add_hotkey(const Hotkey& hotkey) = 0;
  // The oldest press not yet taken. Each is news for Clock::wait_for_news.
  virtual std::optional<std::size_t> take_hotkey() = 0;
  // While they are off, hotkeys are ordinary keys. Turning them off forgets the presses not yet taken.
  virtual void enable_hotkeys(bool enabled) = 0;
};

}  // namespace sindarin
