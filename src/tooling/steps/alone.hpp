#pragma once

#include "tooling/steps/outline.hpp"

namespace sindarin::steps {

// A script that does only what those rows do, on the same lines, with the declarations and the window that they need.
// Of a handler, a task or a function it does the block, at once. Throws a Failure if they cannot run by themselves.
ScriptText steps_alone(const Outline& outline, RowIndex first, RowIndex next);

}  // namespace sindarin::steps
