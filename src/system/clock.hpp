#pragma once

#include "base/values/duration.hpp"
#include "base/values/local_time.hpp"
#include "base/work.hpp"
#include "system/pacer.hpp"

namespace sindarin {

// Times are measured from an origin of the clock's own, and never go back.
class Clock {
 public:
  virtual ~Clock() = default;

  [[nodiscard]] virtual Duration now() const = 0;
  [[nodiscard]] virtual LocalTime local_time() const = 0;
  // When a pause that starts now should end.
  virtual Duration deadline_after(Pacer& /*schedule*/, Duration pause) const { return now() + pause; }
  // Returns early only for a stop.
  virtual void sleep_until(Duration deadline) = 0;
  // Also returns early for Stop::ring.
  virtual void wait_for_news(Duration deadline) { sleep_until(deadline); }

  // These take time of themselves on a real clock; a simulated one must be told.
  virtual void note_read() {}
  virtual void note_work(Work /*work*/) {}
};

LocalTime local_time_now();

}  // namespace sindarin
