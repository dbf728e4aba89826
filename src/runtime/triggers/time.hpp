#pragma once

#include <vector>

#include "runtime/services/services.hpp"
#include "runtime/tasks/task_list.hpp"
#include "runtime/tasks/trigger.hpp"

namespace sindarin {

// `on time`. It goes by the clock on the wall, which may be set, or stand still while the computer sleeps.
class TimeTrigger final : public Trigger {
 public:
  TimeTrigger(Services& services, TaskList& tasks) : services_(services), tasks_(tasks) {}

  void arm(TriggerId id, std::size_t routine, Operands operands) override;
  Duration take_news() override;

 private:
  struct Alarm {
    Task* task;
    std::chrono::seconds time_of_day;
    LocalTime due;
  };

  Services& services_;
  TaskList& tasks_;
  std::vector<Alarm> alarms_;
  Duration next_look_{};
};

}  // namespace sindarin
