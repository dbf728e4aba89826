// What stands between the quotes of a token.
#include "base/text/text.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/quotes.hpp"

namespace sindarin {
namespace {

// Without its last character, and with one quote or one of the `braces` for each two in a row.
std::string undoubled(std::string_view rest, char32_t opening, std::u32string_view braces) {
  std::string text;
  for (std::size_t offset = 0;;) {
    char32_t character = next_character(rest, offset);
    if (offset == rest.size()) return with_plain_spaces(text);
    if (closes_text(opening, character)) {
      next_character(rest, offset);
      character = '"';
    } else if (braces.find(character) != std::u32string_view::npos && rest[offset] == rest[offset - 1]) {
      ++offset;
    }
    append_utf8(text, character);
  }
}

}  // namespace

std::string text_of_literal(std::string_view token) {
  std::size_t offset = 0;
  const char32_t opening = next_character(token, offset);
  return undoubled(token.substr(offset), opening, U"");
}

std::string text_of_template(std::string_view token, std::string_view first) {
  std::size_t after_quote = 1;
  const char32_t opening = next_character(first, after_quote);
  return undoubled(token.substr(token.front() == '$' ? after_quote : 1), opening, U"{}");
}

std::string_view name_of_key_literal(std::string_view token) {
  const std::size_t quote_size = token.front() == '\'' ? 1 : std::string_view("’").size();
  return token.substr(quote_size, token.size() - (2 * quote_size));
}

}  // namespace sindarin
