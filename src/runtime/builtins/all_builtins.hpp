#pragma once

#include <span>

#include "bundle/bundle_source.hpp"
#include "language/library.hpp"

namespace sindarin {

// Every built-in function of the language.
std::span<const Builtin> all_builtins();

// For scripts that may use them all.
inline Library make_library(CompileOptions options = {}, SharedFiles files = bundle::disk_with_bundles()) {
  return {all_builtins(), std::move(files), options};
}

}  // namespace sindarin
