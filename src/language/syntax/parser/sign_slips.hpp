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
void reject_walrus(ParseState& state, const Token& type);
// After the first sign of a statement such as ++x.
bool is_step_before_name(const ParseState& state, const Token& first);
void reject_step_before_name(ParseState& state, const Token& first);

// At the comma of 1,5.
void fail_at_decimal_comma(ParseState& state);
// After a value that no number can follow. Does nothing unless such a comma is next.
void reject_decimal_comma(ParseState& state);

// Where a value should be: %x%, the second * of **, or anything else.
tree::Expression reject_as_value(ParseState& state);
// f"…" and Flask{…}. False for any other word.
bool reject_foreign_prefix(ParseState& state);
// After the 0 of 0xFF0000. False for any other number.
bool reject_hexadecimal(ParseState& state, Span zero);
// After a dot with no name.
void reject_lone_dot(ParseState& state);

}  // namespace sindarin
