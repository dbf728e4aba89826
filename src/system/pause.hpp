#pragma once

#include <atomic>

#include "system/stop.hpp"

namespace sindarin {

// The user's wish that a run should wait. Any thread may change it, and each change is news for Clock::wait_for_news.
class Pause {
 public:
  explicit Pause(Stop& news) : news_(news) {}

  void set(bool is_wanted) {
    is_wanted_ = is_wanted;
    news_.ring();
  }
  void toggle() { set(!is_wanted_); }
  [[nodiscard]] bool is_wanted() const { return is_wanted_; }

 private:
  Stop& news_;
  std::atomic<bool> is_wanted_ = false;
};

}  // namespace sindarin
