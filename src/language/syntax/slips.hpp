// Hints for what the lexer cannot read, with the change that mends it where only one will.
#pragma once

#include <string_view>

#include "base/diagnostics/fix.hpp"

namespace sindarin {

// A piece of a line that is no token.
struct Unreadable {
  Span span;
  std::string_view before;  // On its line.
  std::string_view rest;    // From its start to the end of the line.
};

Hint hint_for_stray(const Unreadable& stray);
Hint hint_for_unclosed_text(const Unreadable& text);
Hint hint_for_unclosed_key(const Unreadable& key);

}  // namespace sindarin
