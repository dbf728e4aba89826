// The part of ParseState that reports faults, and gets back in step with the text so that each gives one error.
#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/indentation.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/parse_state.hpp"

namespace sindarin {

void ParseState::add_error(Span span, Message message, Hint hint) {
  const auto holds = [span](Span whole) {
    return whole.end != 0 && span.begin >= whole.begin && span.begin <= whole.end;
  };
  if (holds(found_comment_)) return;
  // After a statement, and in a script that has been sound so far, a slip with a sure fix is more likely.
  const bool is_comment = holds(possible_comment_) &&
                          (!hint.replacement || !errors_.empty() || is_first_on_its_line(source_, possible_comment_));
  if (!is_comment) {
    errors_.add(span, std::move(message), std::move(hint));
    return;
  }
  found_comment_ = possible_comment_;
  const Span sign{found_comment_.begin, found_comment_.begin + 1};
  errors_.add(sign, msg::semicolon_is_no_comment(), {msg::comments_start_with(), Replacement{sign, "//"}});
}

void ParseState::report_unreadable(std::uint32_t before) {
  const auto later =
      std::ranges::find_if(unreadable_, [before](const Lexer::Fault& fault) { return fault.span.begin >= before; });
  for (auto fault = unreadable_.begin(); fault != later && !is_skipping_ && !abandoned_; ++fault)
    add_error(fault->span, std::move(fault->message), std::move(fault->hint));
  unreadable_.erase(unreadable_.begin(), later);
}

void ParseState::report(Span span, Message message, Hint hint) {
  if (!lost_ && !abandoned_) add_error(span, std::move(message), std::move(hint));
}

void ParseState::fail(Span span, Message message, Hint hint) {
  report(span, std::move(message), std::move(hint));
  lost_ = true;
}

void ParseState::fail_expecting(const Message& wanted, Hint hint) {
  if (lost_ || (at(TokenKind::Invalid) && !(current_.starts_line && starts_with_hotkey(text(current_))))) {
    lost_ = true;
  } else if (at(TokenKind::EndOfFile) || current_.starts_line) {
    // What is missing belongs to the line before, so point there.
    fail({taken_end_, taken_end_}, msg::missing_here(wanted), std::move(hint));
  } else {
    fail(current_.span, msg::expected_but_found(wanted, in_quotes(text(current_))), std::move(hint));
  }
}

bool ParseState::at_possible_comment() const {
  if (!at(TokenKind::Semicolon) || following_.starts_line || following_.kind == TokenKind::EndOfFile) return false;
  return current_.starts_line || current_.span.begin > taken_end_;
}

bool ParseState::is_in_possible_comment() const {
  return current_.span.begin > possible_comment_.begin && current_.span.begin < possible_comment_.end;
}

void ParseState::reject_comment() {
  if (at(TokenKind::Semicolon)) take();
  report(current_.span, msg::semicolon_is_no_comment());
  recover();
}

void ParseState::note_taken(const Token& token) {
  if (token.kind == TokenKind::Invalid && starts_with_hotkey(text(token))) has_labels = true;
  if (at_possible_comment() && !is_in_possible_comment())
    possible_comment_ = {token.span.begin, source_.line_around(token.span).end};
}

bool ParseState::awaits_list() const {
  const TokenKind last = last_taken_.kind;
  if (last == TokenKind::Word) return comes_before_list(text(last_taken_));
  return (last >= TokenKind::Plus && last <= TokenKind::OpenParen) || last == TokenKind::OpenBracket ||
         last == TokenKind::Comma;
}

void ParseState::skip_line(bool stops_at_any_block) {
  is_skipping_ = !lost_;
  for (int depth = 0; !current_.starts_line && !at(TokenKind::EndOfFile); take()) {
    if (at(TokenKind::OpenBrace) && depth++ == 0 && ((stops_at_any_block && !awaits_list()) || following_.starts_line))
      break;
    if (at(TokenKind::CloseBrace) && depth-- == 0) break;
  }
  is_skipping_ = false;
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
      if (at(Keyword::Catch) || (at(Keyword::Record) && following_.is_name())) return true;
      // Inside a line, a name or `color` is more likely the rest of an expression.
      if (current_.is_name() || at(Keyword::Color) || is_variable(current_)) return current_.starts_line;
      return current_.command != nullptr || starts_statement(current_.keyword) || at(Keyword::End) || at(Keyword::Else);
    default: return false;
  }
}

void ParseState::leave_open_braces(bool passes_statements) {
  for (std::size_t open = std::exchange(braces_left_open, 0); open > 0;) {
    const bool starts_statement_here = current_.starts_line && at_recovery_point() && at(TokenKind::Word) &&
                                       following_.kind != TokenKind::Colon && following_.kind != TokenKind::Comma &&
                                       (following_.kind != TokenKind::OpenParen || !is_record(current_));
    if (at(TokenKind::EndOfFile) || (starts_statement_here && !passes_statements)) return;
    if (at(TokenKind::OpenBrace)) ++open;
    if (at(TokenKind::CloseBrace)) --open;
    take();
  }
}

void ParseState::recover() {
  while (current_.span.begin < found_comment_.end && current_.span.begin > found_comment_.begin &&
         !at(TokenKind::EndOfFile))
    take();
  leave_open_braces();
  while (lost_ && !at_recovery_point()) take();
  lost_ = false;
}

void ParseState::note_misuse(Naming naming, const Token& word) {
  misused.emplace(naming, naming == Naming::Record ? std::string(text(word)) : fold_case(text(word)));
}

bool ParseState::is_misused(Naming naming, const Token& word) const {
  return !misused.empty() && word.kind == TokenKind::Word &&
         misused.contains({naming, naming == Naming::Record ? std::string(text(word)) : fold_case(text(word))});
}

Token ParseState::as_written(Token word) const {
  if (!misused.empty() && word.kind == TokenKind::Word) classify_word(text(word), word);
  return word;
}

void ParseState::heed_misuse() {
  if (current_.keyword == Keyword::None && current_.command == nullptr) return;
  const TokenKind next = following_.kind;
  const bool is_tight = current_.span.end == following_.span.begin;
  const bool is_indexed = next == TokenKind::OpenBracket && is_tight && !are_type_brackets_next() && !is_tuple_next();
  const bool is_called = next == TokenKind::OpenParen && is_tight;
  const bool declares = following_.is_name() && following_.keyword == Keyword::None && !following_.starts_line &&
                        !is_variable(following_);
  // As in x++, x-- and x := 1.
  const bool has_foreign_sign = (next == TokenKind::Plus || next == TokenKind::Minus || next == TokenKind::Colon) &&
                                after_following().kind == (next == TokenKind::Colon ? TokenKind::Assign : next);
  const bool is_name = (is_misused(Naming::Variable, current_) &&
                        (is_assignment(next) || has_foreign_sign || next == TokenKind::Dot || is_indexed)) ||
                       (is_misused(Naming::Function, current_) && is_called) ||
                       (is_misused(Naming::Record, current_) && (is_called || declares || are_type_brackets_next()));
  if (is_name) current_ = {.kind = TokenKind::Word, .starts_line = current_.starts_line, .span = current_.span};
}

}  // namespace sindarin
