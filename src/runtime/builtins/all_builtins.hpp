#pragma once

#include <span>

#include "language/library.hpp"
#include "system/files/disk_source.hpp"

namespace sindarin {

// Every built-in function of the language.
std::span<const Builtin> all_builtins();

// For scripts that may use them all.
inline Library make_library(CompileOptions options = {}, SharedFiles files = system::disk_source()) {
  return {all_builtins(), std::move(files), options};
}

}  // namespace sindarin
