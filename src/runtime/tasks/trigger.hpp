#pragma once

#include <cstddef>

#include "base/values/duration.hpp"
#include "language/vm/operands.hpp"

namespace sindarin {

struct Task;

// One kind of event that starts handlers. A run has one of each, which adds and wakes its handlers in the TaskList.
class Trigger {
 public:
  virtual ~Trigger() = default;

  // The run has reached one of its handlers. Throws a Failure if the operand is bad.
  virtual void arm(std::size_t routine, Operands operands) = 0;

  // Called between turns, even while the script is suspended. Gives the time by which it must be called again, if
  // there is no news before.
  virtual Duration take_news() { return Duration::max(); }

  // When a handler that has just ended is to start again, unless the trigger wakes it first.
  virtual Duration next_start(const Task& /*ended*/) { return Duration::max(); }
};

}  // namespace sindarin
