// What a piece of another language is in Sindarin.
#pragma once

#include <optional>
#include <string_view>

#include "language/syntax/foreign_words.hpp"
#include "language/syntax/lexer.hpp"

namespace sindarin {

// "in Sindarin, write: ..."
Message write_it_as(std::string_view code);
// The same, with the change.
Hint rewriting(Span span, const std::string& code);

Message advice_for(const ForeignWord& foreign);
// `written` is the word with what follows it in its statement.
Hint hint_for_foreign(const ForeignWord& foreign, Span word, std::string_view written = {});
// The row for a function's name, or null.
const ForeignWord* find_foreign_function(std::string_view name);

// The start of a line that is a fault as a whole, and so is read as one token.
struct ForeignLine {
  Lexer::Fault fault;
  std::size_t size = 0;
};
// As `F1::` and `::btw::` do.
bool starts_with_hotkey(std::string_view text);
ForeignLine read_hotkey_line(const Unreadable& line, bool is_block_next);
// A colour, a directive or a comment.
std::optional<ForeignLine> read_after_hash(const Unreadable& hash);

// From FF0000 or F00 to [255, 0, 0]. Empty for anything else.
std::string color_of_hex(std::string_view digits);
std::string in_double_quotes(std::string_view text);

}  // namespace sindarin
