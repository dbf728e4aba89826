#pragma once

#include <vector>

#include "runtime/services/services.hpp"
#include "runtime/tasks/task_list.hpp"
#include "runtime/tasks/trigger.hpp"

namespace sindarin {

// `on key`
class KeyTrigger final : public Trigger {
 public:
  KeyTrigger(Services& services, TaskList& tasks) : services_(services), tasks_(tasks) {}

  void arm(std::size_t routine, Operands operands) override;
  Duration take_news() override;

 private:
  Services& services_;
  TaskList& tasks_;
  std::vector<Task*> by_hotkey_;
  const Task* last_woken_ = nullptr;
};

}  // namespace sindarin
