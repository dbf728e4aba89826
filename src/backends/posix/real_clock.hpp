#pragma once

#include "backends/posix/signal_stop.hpp"
#include "desktop/clock.hpp"
#include "desktop/pacer.hpp"

namespace sindarin::posix {

class RealClock final : public Clock {
 public:
  explicit RealClock(const SignalStop& stop);

  [[nodiscard]] Duration now() const override;
  [[nodiscard]] LocalTime local_time() const override { return local_time_now(); }
  Duration deadline_after(Pacer& schedule, Duration pause) const override {
    return schedule.deadline_after(now(), pause);
  }
  void sleep_until(Duration deadline) override { wait(deadline, -1); }
  void wait_for_news(Duration deadline) override { wait(deadline, stop_.bell_descriptor()); }

 private:
  void wait(Duration deadline, int bell) const;

  const SignalStop& stop_;
};

}  // namespace sindarin::posix
