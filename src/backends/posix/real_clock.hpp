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
  Duration deadline_after(Duration pause) override { return pacer_.deadline_after(now(), pause); }
  void sleep_until(Duration deadline) override;

 private:
  const SignalStop& stop_;
  Pacer pacer_;
};

}  // namespace sindarin::posix
