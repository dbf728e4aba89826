#pragma once

#include <vector>

#include "syntax/parse_state.hpp"

namespace sindarin {

tree::Expression parse_expression(ParseState& state);
// One value with no operator round it.
tree::Expression parse_primary(ParseState& state);
// "(a, b, ...)", perhaps empty. The current token is the opening bracket.
std::vector<tree::Expression> parse_arguments(ParseState& state);

}  // namespace sindarin
