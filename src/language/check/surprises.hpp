#pragma once

#include "language/check/checker.hpp"

namespace sindarin {

// What is valid, but does not do what it seems to: `wait 500`, a second line under an `if`, `1 < x < 3`, `6 & 3`.
// When in doubt it keeps quiet. The script must have no errors.
void look_for_surprises(const ParsedScript& script, const Analysis& analysis, FaultList& warnings);

}  // namespace sindarin
