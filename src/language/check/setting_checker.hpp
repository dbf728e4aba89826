#pragma once

#include "language/check/expression_checker.hpp"

namespace sindarin {

// Adds it to the analysis, unless it has a fault. Its first value has been checked as any variable's is.
void check_setting(const tree::Declaration& declaration, CheckState& state);

}  // namespace sindarin
