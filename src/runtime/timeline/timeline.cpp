#include "runtime/timeline/timeline.hpp"

#include <algorithm>

#include "base/long_work.hpp"

namespace sindarin {

Timeline::Timeline(Clock& clock, const Stop& stop, Duration limit)
    : clock_(clock), stop_(stop), start_(clock.now()), end_of_time_(start_ + limit) {}

void Timeline::set_task(Pacer* pacer, Duration limit) {
  pacer_ = pacer;
  task_limit_ = limit;
}

void Timeline::extend(Duration length) {
  start_ += clock_.now() - now();
  end_of_time_ = clock_.now() + length;
}

bool Timeline::do_chore_due_by(Duration time) {
  if (!chore_ || time < next_chore_) return false;
  const Oversight whole(Heed::ByLettingGo);
  chore_();
  next_chore_ = clock_.now() + std::chrono::milliseconds(400);
  return true;
}

void Timeline::ring_if_due(Duration time) {
  if (time < alarm_) return;
  alarm_ = Duration::max();
  ring_();
}

void Timeline::set_reminder(Reminded whom, Duration time, std::function<void()> remind) {
  reminders_.at(static_cast<std::size_t>(whom)) = {.time = time, .remind = std::move(remind)};
  reminder_ = std::ranges::min_element(reminders_, {}, &Reminder::time)->time;
}

void Timeline::remind_if_due(Duration time) {
  if (time < reminder_) return;
  for (const Reminded whom : {Reminded::Vigil, Reminded::Whereabouts}) {
    const Reminder due = reminders_.at(static_cast<std::size_t>(whom));
    if (time < due.time) continue;
    set_reminder(whom, Duration::max(), nullptr);
    due.remind();
  }
}

void Timeline::pause(Duration length) {
  end_moment();
  if (length > Duration::zero()) {
    const Duration end = std::min({deadline_after(length), end_of_time_, task_limit_});
    while (std::min(alarm_, reminder_) < end) {
      clock_.sleep_until(std::min(alarm_, reminder_));
      check();
    }
    clock_.sleep_until(end);
  }
  check();
}

void Timeline::idle_until(Duration deadline) {
  end_moment();
  do_chore_due_by(deadline);
  clock_.wait_for_news(std::min({deadline, end_of_time_, task_limit_, alarm_, reminder_}));
  check();
}

bool Timeline::await(const std::function<bool()>& holds, Duration limit) {
  end_moment();
  const Duration give_up = clock_.now() + limit;
  while (!holds()) {
    if (clock_.now() >= give_up) return false;
    clock_.sleep_until(std::min(clock_.now() + std::chrono::milliseconds(2), end_of_time_));
    check();
  }
  return true;
}

void Timeline::check_for_stop() {
  const Duration time = clock_.now();
  if (stop_.requested() || time > end_of_time_) throw Interrupted{};
  remind_if_due(time);
  if (do_chore_due_by(time) && is_run_over()) throw Interrupted{};
}

void Timeline::check() {
  const Duration time = clock_.now();
  if (stop_.requested() || time >= end_of_time_) throw Interrupted{};
  if (time >= task_limit_) throw TimeUp{};
  remind_if_due(time);
  ring_if_due(time);
  if (!do_chore_due_by(time)) return;
  // It may have taken long, and have let go of the keys meanwhile.
  if (is_run_over()) throw Interrupted{};
  if (is_task_overdue()) throw TimeUp{};
}

}  // namespace sindarin
