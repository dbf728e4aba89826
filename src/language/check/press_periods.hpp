#pragma once

#include "base/diagnostics/diagnostic.hpp"
#include "language/check/checker.hpp"

namespace sindarin {

// Warns of each `on every` whose period is surely shorter than the hold time lets its presses be.
void look_for_short_periods(const ParsedScript& script, FaultList& warnings);

}  // namespace sindarin
