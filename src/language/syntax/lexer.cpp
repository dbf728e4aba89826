#include "language/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/quotes.hpp"

namespace sindarin {
namespace {

struct Symbol {
  std::string_view spelling;
  TokenKind kind;
};

// Longer spellings first.
constexpr auto symbols = std::to_array<Symbol>({
    {"==", TokenKind::Equal},
    {"!=", TokenKind::NotEqual},
    {"<>", TokenKind::NotEqual},
    {"<=", TokenKind::LessOrEqual},
    {"=<", TokenKind::LessOrEqual},
    {">=", TokenKind::GreaterOrEqual},
    {"=>", TokenKind::GreaterOrEqual},
    {"+=", TokenKind::PlusAssign},
    {"-=", TokenKind::MinusAssign},
    {"*=", TokenKind::StarAssign},
    {"/=", TokenKind::SlashAssign},
    {"%=", TokenKind::PercentAssign},
    {"&&", TokenKind::And},
    {"||", TokenKind::Or},
    {"+", TokenKind::Plus},
    {"-", TokenKind::Minus},
    {"*", TokenKind::Star},
    {"/", TokenKind::Slash},
    {"%", TokenKind::Percent},
    {"!", TokenKind::Bang},
    {"=", TokenKind::Assign},
    {"<", TokenKind::Less},
    {">", TokenKind::Greater},
    {"&", TokenKind::And},
    {"|", TokenKind::Or},
    {"(", TokenKind::OpenParen},
    {")", TokenKind::CloseParen},
    {"[", TokenKind::OpenBracket},
    {"]", TokenKind::CloseBracket},
    {"{", TokenKind::OpenBrace},
    {"}", TokenKind::CloseBrace},
    {",", TokenKind::Comma},
    {";", TokenKind::Semicolon},
    {"@", TokenKind::At},
    {".", TokenKind::Dot},
    {":", TokenKind::Colon},
});

constexpr char32_t no_character = 0;

// Nearly all of a script is, and needs no decoding.
bool is_ascii_at(std::string_view text, std::size_t offset) {
  return offset < text.size() && static_cast<unsigned char>(text[offset]) < 0x80;
}

bool starts_word(char32_t character) {
  return character == '_' || is_letter(character);
}

bool is_block_on_next_line(std::string_view rest) {
  const std::size_t next = rest.find_first_not_of(" \t\n", rest.find('\n'));
  return next != std::string_view::npos && rest[next] == '{';
}

}  // namespace

bool continues_word(char32_t character) {
  return starts_word(character) || is_digit(character) || is_accent(character);
}

Lexer::Lexer(const Source::File& file, FaultList& errors) : text_(file.text), start_(file.start), errors_(&errors) {}

Lexer Lexer::fork(FaultList& errors) const {
  Lexer copy = *this;
  copy.errors_ = &errors;
  copy.held_ = nullptr;
  return copy;
}

char32_t Lexer::peek(int characters_ahead) const {
  if (characters_ahead == 0 && is_ascii_at(text_, offset_)) return static_cast<char32_t>(text_[offset_]);
  std::size_t offset = offset_;
  char32_t character = no_character;
  for (int i = 0; i <= characters_ahead; ++i) {
    if (offset == text_.size()) return no_character;
    character = next_character(text_, offset);
  }
  return character;
}

char32_t Lexer::take() {
  return is_ascii_at(text_, offset_) ? static_cast<char32_t>(text_[offset_++]) : next_character(text_, offset_);
}

bool Lexer::at_line_end() const {
  return offset_ == text_.size() || text_[offset_] == '\n';
}

Span Lexer::span_from(std::size_t start) const {
  return {start_ + static_cast<std::uint32_t>(start), start_ + static_cast<std::uint32_t>(offset_)};
}

void Lexer::report(Fault fault) {
  if (held_ != nullptr) {
    held_->push_back(std::move(fault));
  } else {
    errors_->add(fault.span, std::move(fault.message), std::move(fault.hint));
  }
}

TokenKind Lexer::reject(std::size_t start, Message message, Hint hint) {
  report({span_from(start), std::move(message), std::move(hint)});
  return TokenKind::Invalid;
}

Unreadable Lexer::piece_from(std::size_t start) const {
  const std::size_t reach = std::min(start, Fix::longest_line);
  const std::string_view before = text_.substr(start - reach, reach);
  const std::string_view rest = first_bytes(text_.substr(start), Fix::longest_line);
  return {.span = span_from(start),
          .before = before.substr(before.rfind('\n') + 1),
          .rest = rest.substr(0, rest.find('\n'))};
}

Hint Lexer::hint_from(std::size_t start, Hint (*find_hint)(const Unreadable&)) const {
  return errors_->would_show(span_from(start)) ? find_hint(piece_from(start)) : Hint{};
}

Token Lexer::next() {
  Token token;
  const std::size_t last_end = offset_;
  token.starts_line = skip_space_and_comments();
  if (!holes_.empty() && (token.starts_line || offset_ == text_.size())) {
    offset_ = last_end;
    while (comments_ != nullptr && !comments_->empty() && comments_->back().begin >= start_ + last_end)
      comments_->pop_back();
    return {.kind = abandon_holes(), .span = span_from(last_end)};
  }
  const std::size_t start = offset_;
  token.kind = token.starts_line && starts_with_hotkey(text_.substr(start)) ? TokenKind::Invalid : scan();
  if (token.kind == TokenKind::Invalid && offset_ == start) {
    ForeignLine line = read_hotkey_line(piece_from(start), is_block_on_next_line(text_.substr(start)));
    offset_ += line.size;
    report(std::move(line.fault));
  }
  token.span = span_from(start);
  if (token.kind == TokenKind::Word) classify_word(text_.substr(start, offset_ - start), token);
  return token;
}

void Lexer::skip_line_comment() {
  // Editors show Unicode's own line ends as such, and a comment must not hide what looks like the next line.
  constexpr std::u32string_view other_line_ends = U"\u0085\u2028\u2029";
  while (!at_line_end() && other_line_ends.find(peek()) == std::u32string_view::npos) take();
}

bool Lexer::skip_space_and_comments() {
  const std::size_t start = offset_;
  while (offset_ < text_.size()) {
    const std::string_view rest = text_.substr(offset_);
    const std::size_t before = offset_;
    if (rest.starts_with("//") || (offset_ == 0 && rest.starts_with("#!"))) {
      skip_line_comment();
    } else if (rest.starts_with("/*")) {
      const std::size_t close = rest.find("*/", 2);
      offset_ += 2;
      if (close == std::string_view::npos) reject(offset_ - 2, msg::unclosed_comment(), msg::add_closing("'*/'"));
      offset_ = close == std::string_view::npos ? text_.size() : offset_ + close;
    } else if (is_space(peek())) {
      take();
      continue;
    } else {
      break;
    }
    if (comments_ != nullptr) comments_->push_back(span_from(before));
  }
  return start == 0 || text_.substr(start, offset_ - start).find('\n') != std::string_view::npos;
}

void Lexer::skip_digits() {
  while (is_digit(peek())) take();
}

TokenKind Lexer::scan() {
  if (offset_ == text_.size()) return TokenKind::EndOfFile;
  const char32_t first = peek();
  if (starts_word(first)) {
    while (continues_word(peek())) take();
    return TokenKind::Word;
  }
  if (is_digit(first) || (first == '.' && is_digit(peek(1)))) return scan_number();
  if (first == '"' || is_curly_double_quote(first)) return scan_text();
  if (first == '\'' || is_curly_single_quote(first)) return scan_key();
  if (first == '$' && is_digit(peek(1))) {
    take();
    skip_digits();
    return TokenKind::Parameter;
  }
  if (first == '$' && (peek(1) == '"' || is_curly_double_quote(peek(1)))) return scan_template(peek(1), true);
  if (holes_.empty()) return scan_symbol();
  Hole& hole = holes_.back();
  if (first == '}' && hole.open_braces == 0) return scan_template(hole.quote, false);
  if (first == '{') ++hole.open_braces;
  if (first == '}') --hole.open_braces;
  return scan_symbol();
}

TokenKind Lexer::scan_template(char32_t quote, bool is_start) {
  const std::size_t start = offset_;
  take();
  if (is_start) take();
  if (!is_start) holes_.pop_back();
  while (!at_line_end()) {
    const char32_t character = take();
    const bool closes = closes_text(quote, character);
    if (!closes && character != '{') continue;
    if (closes ? closes_text(quote, peek()) : peek() == '{') {
      take();
    } else if (closes) {
      return is_start ? TokenKind::Template : TokenKind::TemplateEnd;
    } else {
      holes_.push_back({.start = offset_ - 1, .quote = quote});
      return is_start ? TokenKind::TemplateStart : TokenKind::TemplateMiddle;
    }
  }
  if (!holes_.empty()) return abandon_holes();
  return reject(start, msg::unclosed_text(), msg::add_closing_on_line(quote == '"' ? "\"" : "”"));
}

TokenKind Lexer::abandon_holes() {
  const auto brace = static_cast<std::uint32_t>(start_ + holes_.back().start);
  report({{brace, brace + 1}, msg::unclosed_hole(), msg::double_the_brace()});
  holes_.clear();
  return TokenKind::Invalid;
}

TokenKind Lexer::scan_number() {
  skip_digits();
  if (peek() != '.' || !is_digit(peek(1))) return TokenKind::Integer;
  take();
  skip_digits();
  return TokenKind::Decimal;
}

TokenKind Lexer::scan_text() {
  const std::size_t start = offset_;
  const char32_t opening = take();
  while (!at_line_end()) {
    if (!closes_text(opening, take())) continue;
    if (!closes_text(opening, peek())) return TokenKind::Text;
    take();
  }
  if (!holes_.empty()) return abandon_holes();
  return reject(start, msg::unclosed_text(), hint_from(start, hint_for_unclosed_text));
}

TokenKind Lexer::scan_key() {
  const std::size_t start = offset_;
  const char32_t opening = take();
  if (closes_key(opening, peek()) && closes_key(opening, peek(1))) take();  // ''' is the quote key.
  while (!at_line_end()) {
    if (closes_key(opening, take())) return TokenKind::Key;
  }
  holes_.clear();
  return reject(start, msg::unclosed_key(), hint_from(start, hint_for_unclosed_key));
}

TokenKind Lexer::scan_symbol() {
  const std::size_t start = offset_;
  for (const auto& [spelling, kind] : symbols) {
    if (spelling[0] == text_[start] && text_.substr(start).starts_with(spelling)) {
      offset_ += spelling.size();
      return kind;
    }
  }
  const char32_t stray = take();
  const std::string_view spelling = text_.substr(start, offset_ - start);
  while (offset_ < text_.size() && peek() == stray) take();
  if (std::optional<ForeignLine> line = stray == '#' && holes_.empty() && errors_->would_show(span_from(start))
                                            ? read_after_hash(piece_from(start))
                                            : std::nullopt) {
    offset_ = std::max(offset_, start + line->size);
    report(std::move(line->fault));
    return TokenKind::Invalid;
  }
  if (!errors_->would_show(span_from(start))) return reject(start, {});
  return reject(start, msg::stray_character(in_quotes(spelling), code_point_name(stray)),
                hint_from(start, hint_for_stray));
}

Scan scan(const Source& source) {
  Scan result;
  FaultList ignored(Severity::Error);
  Lexer lexer(source.main_file(), ignored);
  lexer.keep_comments(result.comments);
  do {
    result.tokens.push_back(lexer.next());
  } while (result.tokens.back().kind != TokenKind::EndOfFile);
  return result;
}

}  // namespace sindarin
