#pragma once

#include <functional>
#include <optional>

#include "base/diagnostics/diagnostic.hpp"
#include "base/diagnostics/source.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin {

// Adds the file that an `include` names to the source being parsed. Null if it is there already. Throws a Failure.
using IncludeFinder = std::function<const Source::File*(const std::string& path, Span where)>;

// Reports every syntax error and still gives a tree, with Broken nodes where they were.
tree::Tree parse(const Source& source, FaultList& errors, const IncludeFinder& find_include);

// The expression that is the whole of `source`, from its first character to its last, if there is one.
std::optional<tree::Expression> parse_lone_expression(const Source& source);

}  // namespace sindarin
