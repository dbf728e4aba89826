// Signs and forms that other languages have in expressions and assignments. Each gives one error. They are apart from
// their callers, whose frames are on the stack for every level of nesting.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

// At a statement such as `x := 5`, `x++` or `time.sleep(1)`.
bool at_misspelt_assignment(const ParseState& state);
// After the target. False if its sign is none of those.
bool parse_misspelt_assignment(ParseState& state, tree::Assignment& assignment);
// At the `:=` of a declaration. It takes the colon.
void reject_walrus(ParseState& state);

// Whether a call before a block is how AutoHotkey declares a function. The checker is then sure to refuse it.
bool seems_bare_definition(const ParseState& state, const tree::Expression& expression);

// Where a value should be: %x%, the second * of **, or anything else.
tree::Expression reject_as_value(ParseState& state);
// f"…" and Flask{…}. False for any other word.
bool reject_foreign_prefix(ParseState& state);
// After the 0 of 0xFF0000. False for any other number.
bool reject_hexadecimal(ParseState& state, Span zero);
// After the arguments of xs.append(1).
tree::Expression reject_method(ParseState& state, const tree::Expression& whole, Span name);
// After a dot with no name.
void reject_lone_dot(ParseState& state);

}  // namespace sindarin
