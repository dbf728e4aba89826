#pragma once

#include <vector>

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

tree::Expression parse_expression(ParseState& state);
// One value with its indexes and components, but no operator.
tree::Expression parse_postfixed(ParseState& state);
// For `drag` and `call`, whose operands follow one another with nothing between.
tree::Expression parse_adjacent_operand(ParseState& state);
// "(a, b, ...)", perhaps empty. The current token is the opening bracket.
std::vector<tree::Expression> parse_arguments(ParseState& state);

}  // namespace sindarin
