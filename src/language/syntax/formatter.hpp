#pragma once

#include <string>

#include "base/diagnostics/source.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin {

// The main file, with one statement to a line and regular spacing. Only white space changes: every token and comment
// stays, in its order. Layout that the checker warns of stays too. The tree must have no syntax errors.
std::string format(const Source& source, const tree::Tree& tree);

}  // namespace sindarin
