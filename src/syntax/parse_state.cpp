#include "syntax/parse_state.hpp"

#include "base/catalogue/syntax.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace sindarin {

ParseState::ParseState(const Source& source, FaultList& errors)
    : source_(source),
      errors_(errors),
      lexer_(source.text(), errors),
      current_(lexer_.next()),
      following_(lexer_.next()) {}

bool ParseState::at_assignment() const {
  return (current_.is_name() || at(TokenKind::Parameter)) && following_.kind == TokenKind::Assign;
}

Token ParseState::take() {
  const Token taken = current_;
  if (taken.kind != TokenKind::EndOfFile) {
    taken_end_ = taken.span.end;
    current_ = std::exchange(following_, lexer_.next());
  }
  return taken;
}

void ParseState::report(Span span, Message message, Message hint) {
  if (!lost_ && !abandoned_) errors_.add(span, std::move(message), std::move(hint));
}

void ParseState::fail(Span span, Message message, Message hint) {
  report(span, std::move(message), std::move(hint));
  lost_ = true;
}

void ParseState::fail_expecting(const Message& wanted, Message hint) {
  if (lost_ || at(TokenKind::Invalid)) {
    lost_ = true;
  } else if (at(TokenKind::EndOfFile) || current_.starts_line) {
    // What is missing belongs to the line before, so point there.
    fail({taken_end_, taken_end_}, msg::missing_here(wanted), std::move(hint));
  } else {
    fail(current_.span, msg::expected_but_found(wanted, in_quotes(text(current_))), std::move(hint));
  }
}

bool ParseState::at_recovery_point() const {
  switch (current_.kind) {
    case TokenKind::EndOfFile:
    case TokenKind::OpenBrace:
    case TokenKind::CloseBrace:
    case TokenKind::Semicolon:
    case TokenKind::At: return true;
    case TokenKind::Parameter: return current_.starts_line;
    case TokenKind::Word:
      // Inside a line, a name or `color` is more likely the rest of an expression.
      if (current_.is_name() || at(Keyword::Color) || is_variable(current_)) return current_.starts_line;
      return current_.command != nullptr || starts_statement(current_.keyword) || at(Keyword::End) || at(Keyword::Else);
    default: return false;
  }
}

void ParseState::recover() {
  while (lost_ && !at_recovery_point()) take();
  lost_ = false;
}

void ParseState::enter(Nest nest) {
  if (++depths_.at(static_cast<std::size_t>(nest)) <= limits::nesting || abandoned_) return;
  errors_.add(current_.span, msg::nested_too_deeply());
  abandoned_ = true;
  current_ = following_ = Token{.span = current_.span};
}

}  // namespace sindarin
