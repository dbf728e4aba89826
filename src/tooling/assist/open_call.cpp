#include "tooling/assist/open_call.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"

namespace sindarin::assist {
namespace {

// Enough for any call, and quick enough for every key.
std::string_view lines_before(const CheckedText& text, const Cursor& cursor) {
  constexpr std::uint32_t most_bytes = 4096;
  if (text.source() == nullptr) return "";
  const Source& source = *text.source();
  const auto offset = std::min(cursor.checked_offset, static_cast<std::uint32_t>(source.main_file().text.size()));
  const std::uint32_t end = source.line_around({offset, offset}).begin;
  if (end <= most_bytes) return source.text({0, end});
  const std::string_view lines = source.text({end - most_bytes, end});
  return lines.substr(lines.find('\n') + 1);
}

bool ends_value(const Token& token) {
  if (token.kind == TokenKind::Word)
    return token.keyword != Keyword::And && token.keyword != Keyword::Or && token.keyword != Keyword::Not;
  return (token.kind >= TokenKind::Integer && token.kind <= TokenKind::Template) ||
         token.kind == TokenKind::Parameter || is_closing(token.kind);
}

// Calls `visit` with the position of each token that is in no bracket.
template <typename Visit>
void for_each_outermost(std::span<const Token> tokens, const Visit& visit) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (depth == 0) visit(i);
    if (is_opening(tokens[i].kind)) ++depth;
    if (is_closing(tokens[i].kind)) --depth;
  }
}

class OpenCallFinder {
 public:
  OpenCallFinder(const TokensBefore& before, Dialect dialect)
      : source_(before.source), tokens_(before.tokens), is_room_(dialect == Dialect::Room) {}

  // Backwards from the cursor, over whatever is closed, as far as the start of the statement.
  [[nodiscard]] std::optional<OpenCall> find() const {
    for (std::size_t end = tokens_.size(); end > 0;) {
      const std::size_t at = end - 1;
      const Token& token = tokens_[at];
      if (token.kind == TokenKind::Semicolon || (ends_value(token) && is_line_ended_after(at))) break;
      if (token.kind == TokenKind::OpenParen && at > 0 && names_call(tokens_[at - 1])) return call_at(at - 1);
      if (token.kind == TokenKind::OpenBrace && (at == 0 || ends_value(tokens_[at - 1]))) break;
      if (starts_command(at)) return command_at(at);
      if (!is_room_ && starts_statement(token.keyword) && token.keyword != Keyword::Color && !may_be_field(at)) break;
      end = is_closing(token.kind) ? position_of_opening(tokens_.first(end)).value_or(0) : at;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string word(std::size_t at) const { return fold_case(source_.text(tokens_[at].span)); }

  [[nodiscard]] bool is_line_ended_after(std::size_t at) const {
    if (at + 1 == tokens_.size()) return source_.main_file().text.find('\n', tokens_[at].span.end) != std::string::npos;
    return tokens_[at + 1].starts_line && tokens_[at + 1].kind == TokenKind::Word;
  }

  [[nodiscard]] bool names_call(const Token& token) const {
    if (is_room_) return token.kind == TokenKind::Word || token.kind == TokenKind::Text;
    if (token.kind != TokenKind::Word) return false;
    if (token.command == nullptr) return token.is_name() && ends_value(token);
    return token.command->yields_to_function ||
           std::ranges::count(token.command->operands, Operand::NumberVariable) > 0;
  }

  [[nodiscard]] bool may_be_field(std::size_t at) const {
    return (at > 0 && tokens_[at - 1].kind == TokenKind::Dot) ||
           (at + 1 < tokens_.size() && tokens_[at + 1].kind == TokenKind::Colon);
  }

  [[nodiscard]] bool starts_command(std::size_t at) const {
    if (is_room_ || tokens_[at].command == nullptr || may_be_field(at)) return false;
    if (at + 1 < tokens_.size() && is_assignment(tokens_[at + 1].kind)) return false;
    if (at == 0) return true;
    const Token& before = tokens_[at - 1];
    return before.keyword != Keyword::On &&
           (ends_value(before) || before.kind == TokenKind::OpenBrace || before.kind == TokenKind::Semicolon);
  }

  [[nodiscard]] OpenCall call_at(std::size_t name) const {
    OpenCall call{.name = std::string(source_.text(tokens_[name].span)), .is_at_start = true};
    const bool is_floor = is_room_ && word(name) == "room" && (name == 0 || tokens_[name].starts_line);
    if (is_floor) {
      call.name = "room";
    } else if (is_room_ && name > 0) {
      const bool is_box = name > 1 && tokens_[name - 1].kind == TokenKind::Dot;
      call.name = is_box ? word(name - 2) + "." + word(name) : word(name - 1);
    }
    const std::size_t first = name + 2;
    for_each_outermost(tokens_.subspan(first), [&](std::size_t i) {
      const TokenKind kind = tokens_[first + i].kind;
      call.is_at_start = kind == TokenKind::Comma;
      if (kind == TokenKind::Comma) {
        ++call.position;
        call.label.clear();
      } else if (kind == TokenKind::Colon && i > 0) {
        call.label = call.words.emplace_back(word(first + i - 1));
      }
    });
    return call;
  }

  [[nodiscard]] std::optional<OpenCall> command_at(std::size_t name) const {
    const std::size_t size = source_.main_file().text.size();
    if (tokens_[name].span.end == size) return std::nullopt;
    OpenCall call{.name = word(name), .command = tokens_[name].command};
    const std::size_t first = name + 1;
    int depth = 0;
    for (const Token& token : tokens_.subspan(first))
      depth += int{is_opening(token.kind)} - int{is_closing(token.kind)};
    for_each_outermost(tokens_.subspan(first), [&](std::size_t i) {
      const Token& token = tokens_[first + i];
      const Token& before = tokens_[first + i - 1];
      const bool is_apart = before.span.end < token.span.begin;
      if (i == 0 || (is_apart && ends_value(before) && (ends_value(token) || is_opening(token.kind))))
        call.words.push_back(word(first + i));
    });
    call.is_at_start =
        call.words.empty() || (depth == 0 && ends_value(tokens_.back()) && tokens_.back().span.end < size);
    call.position = call.words.size() - (call.is_at_start ? 0 : 1);
    return call;
  }

  const Source& source_;
  std::span<const Token> tokens_;
  bool is_room_;
};

}  // namespace

TokensBefore::TokensBefore(const Line& line, std::size_t column, std::string_view earlier_lines)
    : source("", std::string(line.starts_in_comment ? "/* " : earlier_lines) + line.text.substr(0, column)),
      tokens(scan(source).tokens) {
  // The end has no text, and nor has the token by which the lexer gives up on the open braces of a $"…".
  while (!tokens.empty() && tokens.back().span.begin == tokens.back().span.end) tokens.pop_back();
}

std::optional<std::size_t> position_of_opening(std::span<const Token> tokens) {
  int depth = 0;
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (is_closing(tokens[at].kind)) ++depth;
    if (is_opening(tokens[at].kind) && --depth == 0) return at;
  }
  return std::nullopt;
}

std::optional<OpenCall> open_call_at(const CheckedText& text, const Cursor& cursor, std::size_t column) {
  const TokensBefore before(cursor.line, column, lines_before(text, cursor));
  return OpenCallFinder(before, cursor.line.dialect).find();
}

const Word* own_callee(const CheckedText& text, std::string_view name) {
  const Word* const record = find_word(text, name, Word::Kind::Record, 0);
  if (record != nullptr && record->spelling == name) return record;
  if (const Word* function = find_word(text, name, Word::Kind::Function, 0)) return function;
  return std::ranges::count(all_builtins(), fold_case(name), &Builtin::name) > 0 ? nullptr : record;
}

}  // namespace sindarin::assist
