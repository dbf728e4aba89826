// Functions that are called after a dot, as in other languages.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

// After the `count` arguments of xs.append(1).
tree::Expression reject_method(ParseState& state, const tree::Expression& whole, Span name, std::size_t count);

}  // namespace sindarin
