// Which characters open and close a text or a key. Internal to the lexer.
#pragma once

namespace sindarin {

// Word processors do not always curl a quote the right way, so either curl opens or closes.
constexpr bool is_curly_double_quote(char32_t character) {
  return character == U'“' || character == U'”';
}
constexpr bool is_curly_single_quote(char32_t character) {
  return character == U'‘' || character == U'’';
}
constexpr bool closes_text(char32_t opening, char32_t character) {
  return opening == '"' ? character == '"' : is_curly_double_quote(character);
}
constexpr bool closes_key(char32_t opening, char32_t character) {
  return opening == '\'' ? character == '\'' : is_curly_single_quote(character);
}

}  // namespace sindarin
