#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "base/values/duration.hpp"

namespace sindarin::face {

// Passes on a burst of texts whole, and after that only the newest, ten times a second.
class Trickle {
 public:
  explicit Trickle(std::function<void(const std::string&)> pass_on) : pass_on_(std::move(pass_on)) {}

  void add(std::string_view text, Duration now) {
    newest_ = text;
    is_due_ = true;
    keep_up(now);
  }

  // Gives the time by which it must be called again.
  Duration keep_up(Duration now) {
    if (is_due_ && now >= paid_at_ - (burst * period)) {
      paid_at_ = std::max(paid_at_, now) + period;
      flush();
    }
    return is_due_ ? paid_at_ - (burst * period) : Duration::max();
  }

  void flush() {
    if (std::exchange(is_due_, false)) pass_on_(newest_);
  }

 private:
  static constexpr int burst = 20;
  static constexpr Duration period = std::chrono::milliseconds(100);

  std::function<void(const std::string&)> pass_on_;
  std::string newest_;
  bool is_due_ = false;
  Duration paid_at_{};  // When all that was passed on will have had its period.
};

}  // namespace sindarin::face
