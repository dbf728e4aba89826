#include "desktop/simulated/simulated_clock.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t free_passes = 10'000;
// Far slower than any real computer, so that an endless loop uses up a simulated hour in seconds.
constexpr std::int64_t steps_per_millisecond = 400;

}  // namespace

LocalTime SimulatedClock::local_time() const {
  return start_ + std::chrono::floor<std::chrono::seconds>(now_);
}

void SimulatedClock::sleep_until(Duration deadline) {
  if (deadline <= now_) return;
  now_ = deadline;
  since_pause_ = {};
}

void SimulatedClock::note_read() {
  sleep_until(now_ + 1ms);
}

void SimulatedClock::note_work(Work work) {
  since_pause_.passes += work.passes;
  if (since_pause_.passes <= free_passes) return;
  since_pause_.steps += work.steps;
  now_ += since_pause_.steps / steps_per_millisecond * 1ms;
  since_pause_.steps %= steps_per_millisecond;
}

}  // namespace sindarin
