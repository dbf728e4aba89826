#pragma once

#include <cstddef>
#include <deque>
#include <utility>
#include <vector>

#include "runtime/tasks/agenda.hpp"
#include "runtime/tasks/task.hpp"

namespace sindarin {

// A run's tasks, which never move. Triggers add to it and wake what is in it; the scheduler gives out the turns.
class TaskList {
 public:
  explicit TaskList(Agenda& agenda) : agenda_(agenda) {}

  // It is idle. The first is the top-level code.
  Task& add(std::size_t routine, Trigger* trigger) {
    // Handlers go before the top-level code: after `wait 5`, a one-second timer has fired five times.
    const std::size_t rank = tasks_.empty() ? SIZE_MAX - 1 : tasks_.size();
    Task& task =
        tasks_.emplace_back(Task{.number = tasks_.size(), .trigger = trigger, .rank = rank, .routine = routine});
    agenda_.file(task);
    return task;
  }

  void wake_at(Task& task, Duration time) {
    task.wake = time;
    agenda_.file(task);
  }

  // Such a routine is no task until the end, so it does not keep the run going.
  void keep_for_the_end(std::size_t routine) { last_routines_.push_back(routine); }
  [[nodiscard]] bool has_last_routines() const { return !last_routines_.empty(); }
  std::vector<std::size_t> take_last_routines() { return std::exchange(last_routines_, {}); }

  // How long the handlers have been suspended in all. Their time stands still meanwhile.
  [[nodiscard]] Duration time_away() const { return time_away_; }
  void add_time_away(Duration time) { time_away_ += time; }

  Task& operator[](std::size_t number) { return tasks_[number]; }
  Task& top_level() { return tasks_.front(); }
  [[nodiscard]] const Task& top_level() const { return tasks_.front(); }
  [[nodiscard]] bool has_handlers() const { return tasks_.size() > 1; }
  auto begin() { return tasks_.begin(); }
  auto end() { return tasks_.end(); }

 private:
  Agenda& agenda_;
  std::deque<Task> tasks_;
  std::vector<std::size_t> last_routines_;
  Duration time_away_{};
};

}  // namespace sindarin
