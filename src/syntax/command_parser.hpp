#pragma once

#include "syntax/parse_state.hpp"

namespace sindarin {

// The current token is the command's name.
tree::RunCommand parse_command(ParseState& state);

}  // namespace sindarin
