#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace sindarin::espacios {

// How long a game has been played.
class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;
  using Time = std::chrono::milliseconds;
  // A player who does nothing for this long has walked away.
  static constexpr Time longest_pause = std::chrono::minutes(5);

  Stopwatch() = default;
  explicit Stopwatch(Time so_far) : banked_(so_far) {}

  // To be called whenever the player does something, or comes or goes.
  void set_running(bool runs, Clock::time_point now = Clock::now()) {
    banked_ = time(now);
    since_ = runs ? std::optional(now) : std::nullopt;
  }
  [[nodiscard]] Time time(Clock::time_point now = Clock::now()) const {
    return since_ ? banked_ + std::min(std::chrono::duration_cast<Time>(now - *since_), longest_pause) : banked_;
  }

 private:
  Time banked_{};
  std::optional<Clock::time_point> since_;
};

}  // namespace sindarin::espacios
