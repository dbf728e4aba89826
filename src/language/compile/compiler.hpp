#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "language/check/checker.hpp"

namespace sindarin {

struct CompileOptions {
  bool runs_asserts = false;
  bool is_for_debugger = false;
  // Which of the script's tests to run, in place of its top-level statements.
  std::optional<std::size_t> test;
};

// The script must have passed `check`. The chunk points to its source and to its built-ins.
Chunk compile(const ParsedScript& script, std::span<const Type> parameters, CompileOptions options);

}  // namespace sindarin
