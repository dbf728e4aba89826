#include "runtime/triggers/time.hpp"

#include <algorithm>

namespace sindarin {
namespace {

// As much as summer time skips. Any later, as after a night asleep, the user no longer expects it.
constexpr std::chrono::hours latest_start{1};
constexpr std::chrono::seconds longest_without_look{20};

LocalTime first_from(LocalTime earliest, std::chrono::seconds time_of_day) {
  const LocalTime today = std::chrono::floor<std::chrono::days>(earliest) + time_of_day;
  return today >= earliest ? today : today + std::chrono::days(1);
}

}  // namespace

void TimeTrigger::arm(TriggerId /*id*/, std::size_t routine, Operands operands) {
  const std::chrono::seconds time_of_day = to_time_of_day(operands.text());
  alarms_.push_back({.task = &tasks_.add(routine, this),
                     .time_of_day = time_of_day,
                     .due = first_from(services_.desktop.clock.local_time(), time_of_day)});
  next_look_ = {};
}

Duration TimeTrigger::take_news() {
  const Duration now = services_.timeline.now();
  if (now < next_look_) return next_look_;
  const LocalTime wall = services_.desktop.clock.local_time();
  constexpr std::chrono::seconds one_second{1};
  std::chrono::seconds rest = longest_without_look;
  for (auto& [task, time_of_day, due] : alarms_) {
    // The end of summer time puts it an hour further off, and must not bring it round again.
    if (due - wall > std::chrono::days(1) + latest_start || wall - due > latest_start)
      due = first_from(wall - latest_start, time_of_day);
    if (wall >= due) {
      if (!task->is_running()) tasks_.wake_at(*task, now);
      due += std::chrono::days(1);
    }
    rest = std::min(rest, due - wall - one_second);
  }
  // The clock tells whole seconds, so the last one is watched go by.
  return next_look_ = now + std::max<Duration>(rest, std::chrono::milliseconds(1));
}

}  // namespace sindarin
