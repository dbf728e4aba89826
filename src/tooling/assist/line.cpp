#include "tooling/assist/line.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/types/value.hpp"
#include "runtime/builtins/all_builtins.hpp"

namespace sindarin::assist {
namespace {

using Style = Highlight::Style;

// Any word may name one: `pet.type`, `Flask(key: '1')` and `String date`.
bool is_field(const Token& word, const Token& before, const Token& next) {
  const bool starts_argument = before.kind == TokenKind::OpenParen || before.kind == TokenKind::Comma;
  const bool is_truth = word.keyword == Keyword::True || word.keyword == Keyword::False;
  return before.kind == TokenKind::Dot || (starts_argument && next.kind == TokenKind::Colon && !is_truth) ||
         (word.command != nullptr && is_type_name(before.keyword) && is_reserved(before.keyword));
}

std::optional<Style> style_of_word(const Token& word, const Token& before, const Token& next,
                                   std::string_view spelling) {
  // As in the parser, a word that is not reserved gives way to an assignment.
  if (!word.is_reserved_word() && is_assignment(next.kind)) return std::nullopt;
  if (is_field(word, before, next)) return std::nullopt;
  if (before.keyword == Keyword::Record && next.kind == TokenKind::OpenBrace) return Style::Type;
  // `text` and `start` are common names for variables.
  if (word.keyword == Keyword::TriggerWord && before.keyword != Keyword::On) return std::nullopt;
  const bool takes_task = word.command != nullptr && word.command->operands == std::vector{Operand::Task};
  if (takes_task && (!next.is_name() || next.keyword != Keyword::None)) return std::nullopt;
  if (word.command != nullptr) return Style::Command;
  if (word.is_name() && next.kind == TokenKind::OpenParen &&
      std::ranges::count(all_builtins(), fold_case(spelling), &Builtin::name) > 0)
    return Style::Function;
  if (is_type_name(word.keyword)) return Style::Type;
  if (word.keyword != Keyword::None) return Style::Keyword;
  const bool is_constant = std::ranges::count(built_in_constants(), spelling, &Constant::name) > 0;
  return is_constant || find_time_unit(spelling) ? std::optional(Style::Number) : std::nullopt;
}

std::optional<Style> style_of_room_word(std::string_view word, const Token& next, TokenKind before) {
  if (next.kind == TokenKind::Colon) return Style::Type;
  if (before == TokenKind::Integer || before == TokenKind::Decimal) return Style::Number;
  if (next.kind == TokenKind::OpenParen && before != TokenKind::Word && before != TokenKind::Dot &&
      fold_case(word) == "room")
    return Style::Keyword;
  if (next.kind == TokenKind::Word || next.kind == TokenKind::Text ||
      (next.kind == TokenKind::Dot && before != TokenKind::At))
    return Style::Keyword;
  return before == TokenKind::Dot && next.kind == TokenKind::OpenParen ? std::optional(Style::Command) : std::nullopt;
}

std::optional<Style> style_of_token(const Token& token, const Token& before, const Token& next, const Source& source) {
  switch (token.kind) {
    case TokenKind::Word: return style_of_word(token, before, next, source.text(token.span));
    case TokenKind::Integer:
    case TokenKind::Decimal:
    case TokenKind::Parameter: return Style::Number;
    case TokenKind::Key: return Style::Key;
    default: return is_text(token.kind) ? std::optional(Style::Text) : std::nullopt;
  }
}

std::optional<Highlight> swatch_at(std::span<const Token> tokens, const Source& source) {
  using enum TokenKind;
  constexpr std::array shape = {OpenBracket, Integer, Comma, Integer, Comma, Integer, CloseBracket};
  if (tokens.size() < shape.size() || !std::ranges::equal(tokens.first(shape.size()), shape, {}, &Token::kind))
    return std::nullopt;
  const Span span{.begin = tokens.front().span.begin, .end = tokens[shape.size() - 1].span.end};
  const Value value = value_of_argument(source.text(span));
  if (type_of(value) != Type::Color) return std::nullopt;
  return Highlight{.style = Style::Swatch, .span = span, .color = std::get<Color>(value)};
}

Line cut_at(Line line, std::size_t column, std::string_view ending = "") {
  line.text.erase(column).append(ending);
  return line;
}

}  // namespace

LineFacts read_line(const Line& line) {
  // The lexer is put back inside the comment, and a closing mark after the line shows whether one is left open.
  const std::string opening = line.starts_in_comment ? "/* " : "";
  const Source source("", opening + line.text + "\n*/");
  const auto start = static_cast<std::uint32_t>(opening.size());
  const auto end = static_cast<std::uint32_t>(start + line.text.size());
  const auto [tokens, comments] = scan(source);

  LineFacts result{.ends_in_comment = !comments.empty() && comments.back().end > end + 1};
  const auto add = [&](Highlight highlight) {
    highlight.span = {.begin = std::max(highlight.span.begin, start) - start,
                      .end = std::min(highlight.span.end, end) - start};
    result.highlights.push_back(highlight);
  };
  for (const Span comment : comments) add({.style = Style::Comment, .span = comment});
  for (std::size_t i = 0; i + 1 < tokens.size() && tokens[i].span.begin < end; ++i) {
    const Token& token = tokens[i];
    const bool is_room_word = line.dialect == Dialect::Room && token.kind == TokenKind::Word;
    const Token before = i > 0 ? tokens[i - 1] : Token{};
    if (const auto style = is_room_word ? style_of_room_word(source.text(token.span), tokens[i + 1], before.kind)
                                        : style_of_token(token, before, tokens[i + 1], source))
      add({.style = *style, .span = token.span});
    if (const auto swatch = swatch_at(std::span(tokens).subspan(i), source)) add(*swatch);
    const bool is_frame = token.kind == TokenKind::OpenBrace || token.kind == TokenKind::CloseBrace ||
                          token.kind == TokenKind::Semicolon ||
                          (token.keyword >= Keyword::Begin && token.keyword <= Keyword::Else);
    result.has_statement = result.has_statement || !is_frame;
    if (token.kind == TokenKind::OpenBrace || token.keyword == Keyword::Begin) ++result.blocks_opened;
    if (token.kind == TokenKind::CloseBrace || token.keyword == Keyword::End)
      result.blocks_opened = std::max(result.blocks_opened - 1, 0);
  }
  std::ranges::stable_partition(result.highlights, [](const Highlight& each) { return each.style != Style::Swatch; });
  return result;
}

bool is_prose(const Line& line, std::size_t column) {
  // Closing an open quote at the column shows whether there is one.
  const LineFacts facts = read_line(cut_at(line, column, "\""));
  return std::ranges::any_of(facts.highlights, [column](const Highlight& highlight) {
    return (highlight.style == Style::Comment || highlight.style == Style::Text) && highlight.span.begin < column &&
           highlight.span.end > column;
  });
}

Span word_at(const Line& line, std::size_t column) {
  const std::string& text = line.text;
  std::size_t begin = column;
  for (std::size_t before = column; before > 0;) {
    std::size_t at = --before;
    if (is_continuation_byte(text[at])) continue;
    if (!continues_word(next_character(text, at))) break;
    begin = before;
  }
  std::size_t end = column;
  for (std::size_t after = end; after < text.size() && continues_word(next_character(text, after));) end = after;
  return {.begin = static_cast<std::uint32_t>(begin), .end = static_cast<std::uint32_t>(end)};
}

std::string_view indent_of(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string indent_after(const Line& line, std::size_t column) {
  const Line before = cut_at(line, column);
  return std::string(indent_of(before.text)).append(read_line(before).blocks_opened > 0 ? one_indent : "");
}

bool takes_indent_back(const Line& line, std::string_view typed) {
  return typed == "}" && trim(line.text).empty();
}

bool must_stay_first(const Line& line) {
  return line.text.starts_with("#!");
}

}  // namespace sindarin::assist
