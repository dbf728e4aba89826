#pragma once

#include "system/clock.hpp"
#include "system/win32/process/console_stop.hpp"

namespace sindarin::win32 {

class SteadyClock final : public Clock {
 public:
  explicit SteadyClock(const ConsoleStop& stop);

  [[nodiscard]] Duration now() const override { return steady_now(); }
  [[nodiscard]] LocalTime local_time() const override { return local_time_now(); }
  Duration deadline_after(Pacer& schedule, Duration pause) const override {
    return schedule.deadline_after(now(), pause);
  }
  void sleep_until(Duration deadline) override { wait(deadline, false); }
  void wait_for_news(Duration deadline) override { wait(deadline, true); }

 private:
  void wait(Duration deadline, bool heeds_bell) const;

  const ConsoleStop& stop_;
  Handle timer_;
};

}  // namespace sindarin::win32
