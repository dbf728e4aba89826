// The operands of commands. Internal to the checker.
#pragma once

#include "language/check/expression_checker.hpp"

namespace sindarin {

void check_command(const tree::RunCommand& run, Span span, CheckState& state, ExpressionChecker& expressions);

}  // namespace sindarin
