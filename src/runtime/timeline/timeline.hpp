#pragma once

#include <array>
#include <functional>

#include "system/clock.hpp"
#include "system/stop.hpp"

namespace sindarin {

// Neither is an error, so neither is a Failure. The first unwinds a run that was stopped or has used up its time, and
// the second a task whose `within` has.
struct Interrupted {};
struct TimeUp {};

// A run's time. Every pause goes through here, so none can outlast a stop or a time limit.
class Timeline {
 public:
  Timeline(Clock& clock, const Stop& stop, Duration limit);

  [[nodiscard]] Duration now() const { return std::min(clock_.now(), end_of_time_); }
  [[nodiscard]] Duration elapsed() const { return now() - start_; }
  // Whose pauses and limit count from now on. Null between tasks.
  void set_task(Pacer* pacer, Duration limit);
  // Gives the run this much more, whatever its limit was.
  void extend(Duration length);
  // It is called about twice a second while the script is active, and before any long sleep.
  void set_chore(std::function<void()> chore) { chore_ = std::move(chore); }
  bool do_chore_due_by(Duration time);

  // For what cannot wait until the present task's turn is over. It rings once, in any pause or check.
  void on_alarm(std::function<void()> ring) { ring_ = std::move(ring); }
  void set_alarm(Duration time) { alarm_ = time; }
  [[nodiscard]] bool is_alarm_due() const { return clock_.now() >= alarm_; }
  void ring_if_due(Duration time);

  // For what has nothing to do with tasks, and takes no time. It is called once, in any pause or check. Each has
  // one reminder at a time.
  enum class Reminded : std::uint8_t { Vigil, Whereabouts };
  void set_reminder(Reminded whom, Duration time, std::function<void()> remind);

  // What was seen of the screen in one moment is out of date in the next. Every pause ends one, and so must all input.
  [[nodiscard]] std::uint64_t moment() const { return moment_; }
  void end_moment() { ++moment_; }

  [[nodiscard]] Duration deadline_after(Duration pause) const { return clock_.deadline_after(*pacer_, pause); }
  // These throw Interrupted or TimeUp.
  void pause(Duration length);
  void idle_until(Duration deadline);
  void check();
  // The same for work that a task's `within` must not cut short.
  void check_for_stop();
  // Without throwing.
  [[nodiscard]] bool is_run_over() const { return stop_.requested() || clock_.now() >= end_of_time_; }
  [[nodiscard]] bool is_task_overdue() const { return clock_.now() >= task_limit_; }
  // For something that another program should do at once. False if it has not within the limit.
  bool await(const std::function<bool()>& holds, Duration limit);

 private:
  struct Reminder {
    Duration time = Duration::max();
    std::function<void()> remind;
  };

  void remind_if_due(Duration time);

  Clock& clock_;
  const Stop& stop_;
  Duration start_;
  Duration end_of_time_;
  Pacer* pacer_ = nullptr;
  Duration task_limit_ = Duration::max();
  Duration alarm_ = Duration::max();
  std::function<void()> ring_;
  std::array<Reminder, 2> reminders_;
  Duration reminder_ = Duration::max();  // The earliest.
  std::function<void()> chore_;
  Duration next_chore_{};
  std::uint64_t moment_ = 0;
};

}  // namespace sindarin
