#pragma once

#include <span>

#include "language/analysis.hpp"

namespace sindarin {

// Finds the faults of names and types that hold whatever the script's parameters are.
Analysis check(const Source& source, const tree::Tree& tree, FaultList& errors, FaultList& warnings);

// Types a script that has passed `check` for one list of parameter types. Faults become traps.
Analysis check_for_call(const Source& source, const tree::Tree& tree, std::span<const Type> parameters);

}  // namespace sindarin
