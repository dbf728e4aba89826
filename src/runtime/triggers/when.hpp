#pragma once

#include "runtime/services/services.hpp"
#include "runtime/tasks/task_list.hpp"
#include "runtime/tasks/trigger.hpp"

namespace sindarin {

// `when`. Its handler starts at once and never ends, since it is compiled as a loop of waits for its condition.
class WhenTrigger final : public Trigger {
 public:
  WhenTrigger(Services& services, TaskList& tasks) : services_(services), tasks_(tasks) {}

  void arm(std::size_t routine, Operands /*operands*/) override {
    tasks_.wake_at(tasks_.add(routine, this), services_.timeline.now());
  }

 private:
  Services& services_;
  TaskList& tasks_;
};

}  // namespace sindarin
