#pragma once

#include "backends/posix/signal_stop.hpp"
#include "desktop/clock.hpp"

namespace sindarin::posix {

class RealClock final : public Clock {
 public:
  explicit RealClock(const SignalStop& stop) : stop_(stop) {}

  [[nodiscard]] Duration now() const override;
  [[nodiscard]] LocalTime local_time() const override { return local_time_now(); }
  void sleep_until(Duration deadline) override;

 private:
  const SignalStop& stop_;
};

}  // namespace sindarin::posix
