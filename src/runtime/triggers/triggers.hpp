#pragma once

#include <memory>

#include "language/syntax/triggers.hpp"
#include "runtime/services/services.hpp"
#include "runtime/tasks/task_list.hpp"
#include "runtime/tasks/trigger.hpp"

namespace sindarin {

std::unique_ptr<Trigger> make_trigger(TriggerId id, Services& services, TaskList& tasks);

}  // namespace sindarin
