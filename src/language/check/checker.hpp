#pragma once

#include <span>

#include "language/check/analysis.hpp"

namespace sindarin {

struct ParsedScript {
  const Source& source;
  const tree::Tree& tree;
  std::span<const Builtin> builtins;
};

// Finds the faults of names and types that hold whatever the script's parameters are.
Analysis check(const ParsedScript& script, FaultList& errors, FaultList& warnings);

// Types a script that has passed `check` for one list of parameter types. Faults become traps.
Analysis check_for_call(const ParsedScript& script, std::span<const Type> parameters);

}  // namespace sindarin
