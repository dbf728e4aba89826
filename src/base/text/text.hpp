// Unicode helpers. Every std::string in the project is UTF-8. On a long text they look for a stop.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sindarin {

// Decodes the character at `offset` and moves past it. A malformed byte gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& offset);
void append_utf8(std::string& text, char32_t character);
std::string to_utf8(std::u32string_view characters);
std::u32string to_utf32(std::string_view text);
bool is_utf8(std::string_view bytes);
std::size_t count_characters(std::string_view text);

constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}
constexpr bool is_digit(char32_t character) {
  return character >= '0' && character <= '9';
}
bool is_letter(char32_t character);
bool is_accent(char32_t character);
bool is_control(char32_t character);
// Includes line ends and the invisible characters that web pages leave in pasted text.
bool is_space(char32_t character);
char32_t lower_case(char32_t character);
char32_t upper_case(char32_t character);
std::string in_lower_case(std::string_view text);
std::string in_upper_case(std::string_view text);
bool is_ascii(std::string_view text);
std::string_view trim(std::string_view text);
// Web pages turn spaces into no-break spaces.
std::string with_plain_spaces(std::string_view text);
// In terminal cells.
std::size_t display_width(std::string_view text);
// With spaces after it up to that width, and one at least.
std::string padded(std::string_view text, std::size_t width);
// At most that many bytes from its start, cut between characters.
std::string_view first_bytes(std::string_view text, std::size_t most);
// The same, with "…" after it if anything was cut.
std::string clipped(std::string_view text, std::size_t most);
// Adds an item to the end, after the separator unless it is the first.
void add_to_list(std::string& list, std::string_view item, std::string_view separator = ", ");

// Letters and their accents as single characters (NFC), so that "ñ" is the same however it was saved.
std::string composed(std::string_view word);
std::string fold_case(std::string_view word);
std::string fold_case_and_accents(std::string_view word);

// With control characters replaced, so that text from a script cannot command the terminal.
std::string printable(std::string_view text);
// For messages: printable, in quotes, and clipped if it is very long.
std::string in_quotes(std::string_view text);
// "U+00F1"
std::string code_point_name(char32_t character);

}  // namespace sindarin
