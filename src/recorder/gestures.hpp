// What a recording's presses, releases and motion amount to.
#pragma once

#include <span>
#include <vector>

#include "base/values/chord.hpp"
#include "base/values/user_event.hpp"

namespace sindarin::recorder {

struct Gesture {
  enum class Kind : std::uint8_t {
    Tap,    // A key or a button, briefly and with nothing in between that needs it down.
    Drag,   // With the left button, and more or less straight.
    Press,  // These two are the ends of any other hold.
    Release,
    Scroll,
    Glide,  // One stretch of the pointer's path while something is held.
    Turn,   // One stretch of a captured mouse's. Its two points are counted from any origin.
  };

  Kind kind = Kind::Tap;
  UserEvent first;
  Duration end{};
  Point end_pointer;
  Chord modifiers;  // Of a key's tap: those that were held for it alone.
  bool is_typed = false;
  bool is_timed = false;  // It matters just when it came.
};

// In the order of their starts. What is still down at the end is released there.
std::vector<Gesture> find_gestures(std::span<const UserEvent> heard);
// Whether a hand that meant to keep still might have moved that far.
bool is_same_spot(Point one, Point other);

}  // namespace sindarin::recorder
