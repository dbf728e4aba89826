#pragma once

#include "system/clock.hpp"

namespace sindarin {

// Time passes only as the script spends it, so a run gives the same trace on any computer.
class SimulatedClock final : public Clock {
 public:
  explicit SimulatedClock(LocalTime start) : start_(start) {}

  [[nodiscard]] Duration now() const override { return now_; }
  [[nodiscard]] LocalTime local_time() const override;
  void sleep_until(Duration deadline) override;
  void note_read() override;
  void note_work(Work work) override;

 private:
  LocalTime start_;
  Duration now_{};
  Work since_pause_;
};

}  // namespace sindarin
