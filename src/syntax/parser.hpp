#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "base/source.hpp"
#include "syntax/tree.hpp"

namespace sindarin {

// Reports every syntax error and still gives a tree, with Broken nodes where they were.
tree::Tree parse(const Source& source, FaultList& errors);

// The expression that is the whole of `source`, from its first character to its last, if there is one.
std::optional<tree::Expression> parse_lone_expression(const Source& source);

}  // namespace sindarin
