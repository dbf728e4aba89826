#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics/diagnostic.hpp"

namespace sindarin {

// A list of {file, line, column, severity, message}. Line and column are 0 where a fault is the whole file's.
std::string json_diagnostics(std::span<const Diagnostic> diagnostics, Language language);

}  // namespace sindarin
