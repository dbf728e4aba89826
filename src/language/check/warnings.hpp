#pragma once

#include "language/check/checker.hpp"

namespace sindarin {

// The slips that people make, and notes on what the script does outside the desktop. When in doubt it keeps quiet.
// The script must have no errors.
void look_for_slips(const ParsedScript& script, const Analysis& analysis, FaultList& warnings, FaultList& notes);

}  // namespace sindarin
