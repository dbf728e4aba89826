#pragma once

#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"

namespace sindarin {

struct Formatted {
  std::string before;
  std::string after;
  std::vector<Diagnostic> errors;  // If it has errors of syntax; then it is not formatted.
};

// A script, or a room if `name` is a room's. Throws a Failure if the bytes are not text.
Formatted format_file(std::string_view bytes, const std::string& name, const std::string& path);

}  // namespace sindarin
