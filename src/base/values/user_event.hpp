#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"
#include "base/values/key.hpp"

namespace sindarin {

// One thing that the user's hands did while being recorded.
struct UserEvent {
  enum class Kind : std::uint8_t {
    Down,
    Up,
    Scroll,
    Move,  // The pointer has a new place, whoever put it there.
    Turn,  // The mouse itself has moved, whatever became of the pointer.
  };
  enum class Cursor : std::uint8_t {
    Shown,
    Hidden,    // A game may be drawing one of its own.
    Confined,  // Hidden and grabbed. A game may read how far the mouse moves, or where the pointer is.
    Captured,  // A game reads how far the mouse moves, and the pointer's place means nothing.
  };

  Kind kind = Kind::Down;
  Duration time{};
  Point pointer = nowhere;  // In the script's coordinates; nowhere if it was not over what is recorded.
  Key key{};                // A mouse button too.
  char32_t character = 0;   // What it types, with Shift and AltGr; for a dead key, its combining accent.
  Direction direction = Direction::Down;
  bool is_outside = false;  // Of a button: outside the recorded window, where `drag` may not end.
  Cursor cursor = Cursor::Shown;
  Point step;  // Of a turn.

  [[nodiscard]] bool is_motion() const { return kind == Kind::Move || kind == Kind::Turn; }
  [[nodiscard]] bool is_captured() const { return cursor == Cursor::Confined || cursor == Cursor::Captured; }
};

// Gives what a recording has heard from that time on, in order.
using EventsSince = std::function<std::vector<UserEvent>(Duration time)>;

// Those at the end that are no older than that.
template <typename Event>
std::span<const Event> those_since(const std::vector<Event>& events, Duration time) {
  const auto is_older = [time](const Event& event) { return event.time < time; };
  return {std::find_if(events.rbegin(), events.rend(), is_older).base(), events.end()};
}

}  // namespace sindarin
