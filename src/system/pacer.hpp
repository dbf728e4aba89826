#pragma once

#include <algorithm>

#include "base/values/duration.hpp"

namespace sindarin {

// Turns pauses into deadlines that keep to a schedule, so that the small delays of a real computer do not add up.
class Pacer {
 public:
  // Further behind than this, the computer was busy or asleep. That time is let go, not made up in a burst.
  static constexpr Duration most_to_make_up = std::chrono::milliseconds(25);

  Duration deadline_after(Duration now, Duration pause) {
    if (now < schedule_ || now > schedule_ + most_to_make_up) schedule_ = now;
    schedule_ += pause;
    // Making up takes a quarter of a pause at most.
    return std::max(schedule_, now + pause - (pause / 4));
  }

 private:
  Duration schedule_ = -forever;
};

}  // namespace sindarin
