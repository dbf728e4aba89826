// Many games look at the keys once a frame, so a press, and the rest after it, must last a while to be seen.
#pragma once

#include <algorithm>

#include "base/values/duration.hpp"

namespace sindarin {

inline constexpr Duration first_io_delay = std::chrono::milliseconds(4);
// Longer, and it would be two clicks.
inline constexpr Duration longest_hold_in_double_click = std::chrono::milliseconds(80);

// Until a script sets the hold time itself. One that asks for more speed than the usual gets it.
constexpr Duration hold_time_following(Duration io_delay) {
  if (io_delay < first_io_delay) return io_delay;
  return std::clamp<Duration>(io_delay, std::chrono::milliseconds(50), std::chrono::milliseconds(200));
}

}  // namespace sindarin
