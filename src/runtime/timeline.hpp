#pragma once

#include "desktop/clock.hpp"
#include "desktop/stop.hpp"

namespace sindarin {

// Unwinds a run that was stopped or has used up its time. It is not an error, so it is no Failure.
struct Interrupted {};

// A run's time. Every pause goes through here, so none can outlast a stop or the time limit.
class Timeline {
 public:
  Timeline(Clock& clock, const Stop& stop, Duration limit);

  [[nodiscard]] Duration elapsed() const { return std::min(clock_.now(), end_of_time_) - start_; }
  // Both throw Interrupted.
  void pause(Duration length);
  void check() const;

 private:
  Clock& clock_;
  const Stop& stop_;
  Duration start_;
  Duration end_of_time_;
};

}  // namespace sindarin
