// Values of one token. Each starts at it.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

// Or at the minus sign before it.
tree::Expression parse_number(ParseState& state);
tree::Expression parse_key(ParseState& state);
tree::Expression parse_parameter(ParseState& state);

}  // namespace sindarin
