// What stands where a type should.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

void fail_expecting_type(ParseState& state, const Message& hint = {});
// Whether the word here stands where a type does, and so is one that is misspelt.
bool at_unknown_type(const ParseState& state);
// It has its error, but is then read as a type, so that the name after it is still declared.
void report_unknown_type(ParseState& state, const Message& hint = {});
// At the bracket of `Number xs[5]`.
void reject_brackets_after_name(ParseState& state, const Token& type, Span name);
void reject_key_type(ParseState& state, const Token& key);

}  // namespace sindarin
