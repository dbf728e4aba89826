#include "runtime/timeline.hpp"

#include <algorithm>

namespace sindarin {

Timeline::Timeline(Clock& clock, const Stop& stop, Duration limit)
    : clock_(clock), stop_(stop), start_(clock.now()), end_of_time_(start_ + limit) {}

void Timeline::pause(Duration length) {
  if (length > Duration::zero()) clock_.sleep_until(std::min(clock_.deadline_after(length), end_of_time_));
  check();
}

void Timeline::check() const {
  if (stop_.requested() || clock_.now() >= end_of_time_) throw Interrupted{};
}

}  // namespace sindarin
