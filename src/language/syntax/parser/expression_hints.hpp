// Hints for faults in expressions, with the change that mends each where only one will.
#pragma once

#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

Hint hint_for_unknown_key(const ParseState& state, const Token& key);

// These are apart from their callers, whose frames are on the stack for every level of nesting.
void fail_to_close(ParseState& state, std::string_view closing, Span opening, const tree::Expression& last_item);
void fail_to_close_group(ParseState& state, Span opening, const tree::Expression& inner);
void fail_to_close_index(ParseState& state, Span opening, const tree::Expression& index);
void fail_to_close_hole(ParseState& state);
void fail_to_find_colon(ParseState& state);

}  // namespace sindarin
