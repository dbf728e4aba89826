// Clicks and points that are written as in AutoHotkey, or that lack a part.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

// Passes the rest of such a line as `MouseMove, 100, 200`. `command` is what stands before `first`.
Hint skip_loose_point(ParseState& state, Span first, const std::string& command);
// Where the button should be: `Click, 100, 200, right` or `click image("a.png")`. False for anything else.
bool reject_foreign_click(ParseState& state, Span name, const std::string& command);
// After the button. Does nothing if a place can start here.
void reject_missing_place(ParseState& state, Span name);

}  // namespace sindarin
