#include "language/syntax/parser/parse_state.hpp"

#include <algorithm>
#include <tuple>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

constexpr std::size_t bytes_per_token = 128;  // As a Stint counts them.

int change_of_depth(TokenKind kind) {
  if (kind == TokenKind::OpenBracket || kind == TokenKind::OpenParen || kind == TokenKind::OpenBrace ||
      kind == TokenKind::TemplateStart)
    return 1;
  if (kind == TokenKind::TemplateEnd) return -1;
  return kind == TokenKind::CloseBracket || kind == TokenKind::CloseParen || kind == TokenKind::CloseBrace ? -1 : 0;
}

}  // namespace

void RecordNames::declare(std::string_view name) {
  exact_.insert(composed(name));
  folded_.insert(fold_case(name));
}

bool RecordNames::has(const Token& word, std::string_view spelling) {
  std::string folded = fold_case(spelling);
  const bool is_plain = word.keyword == Keyword::None && word.command == nullptr;
  if (folded_.contains(folded)) return is_plain || exact_.contains(composed(spelling));
  if (is_plain || folded != spelling) denied_.insert(std::move(folded));
  return false;
}

bool RecordNames::was_any_missed() const {
  return std::ranges::any_of(folded_, [this](const std::string& name) { return denied_.contains(name); });
}

ParseState::ParseState(const Source& source, FaultList& errors)
    : source_(source), errors_(errors), lexer_(source.main_file(), errors) {
  start_reading();
}

void ParseState::start_reading() {
  lexer_.hold_faults(unreadable_);
  current_ = lexer_.next();
  following_ = lexer_.next();
}

void ParseState::inside(const Source::File& file, const std::function<void()>& parse) {
  const std::tuple outer(lexer_, current_, following_, taken_end_, std::exchange(unreadable_, {}));
  lexer_ = Lexer(file, errors_);
  start_reading();
  parse();
  if (!abandoned_) std::tie(lexer_, current_, following_, taken_end_, unreadable_) = outer;
}

bool ParseState::at_assignment() const {
  if (!current_.is_name() && !at(TokenKind::Parameter)) return false;
  if (following_.kind != TokenKind::OpenBracket)
    return is_assignment(following_.kind) || following_.kind == TokenKind::Dot;
  // A variable never hides a type.
  if ((is_type_name(current_.keyword) || is_record(current_)) && are_type_brackets_next()) return false;
  // `type [1, 2]` is a command, and `type[1] = 2` an assignment to a list of that name.
  const bool is_plain = current_.keyword == Keyword::None && current_.command == nullptr;
  return at(TokenKind::Parameter) ||
         (is_variable(current_) && (is_plain || current_.span.end == following_.span.begin || !is_tuple_next()));
}

bool ParseState::are_type_brackets_next() const {
  if (following_.kind != TokenKind::OpenBracket) return false;
  FaultList reported_later(Severity::Error);
  Lexer ahead = lexer_.fork(reported_later);
  const Token inside = ahead.next();
  return inside.kind == TokenKind::CloseBracket ||
         (is_type_name(inside.keyword) && is_reserved(inside.keyword) && ahead.next().kind == TokenKind::CloseBracket);
}

bool ParseState::are_type_brackets_here() const {
  return at(TokenKind::OpenBracket) &&
         (following_.kind == TokenKind::CloseBracket ||
          (is_type_name(following_.keyword) && after_following().kind == TokenKind::CloseBracket));
}

bool ParseState::at_record_type() const {
  if (following_.kind != TokenKind::Word && following_.kind != TokenKind::OpenBracket) return false;
  return is_record(current_) && !at_assignment();
}

bool ParseState::at_function_header() const {
  if (!at(TokenKind::Word) || current_.starts_line || following_.kind != TokenKind::OpenParen) return false;
  FaultList reported_later(Severity::Error);
  Lexer ahead = lexer_.fork(reported_later);
  Token token = ahead.next();
  while (token.kind == TokenKind::Word || token.kind == TokenKind::Comma || token.kind == TokenKind::OpenBracket ||
         token.kind == TokenKind::CloseBracket)
    token = ahead.next();
  return token.kind == TokenKind::CloseParen && ahead.next().kind == TokenKind::OpenBrace;
}

bool ParseState::at_own_function() {
  if (following_.kind != TokenKind::OpenParen) return false;
  const std::string name = fold_case(text(current_));
  functions.assumed.insert(name);
  return !functions.is_complete || functions.declared.contains(name);
}

Token ParseState::after_following() const {
  FaultList reported_later(Severity::Error);
  return lexer_.fork(reported_later).next();
}

bool ParseState::opens_tuple(std::optional<Token> first) const {
  FaultList reported_later(Severity::Error);
  Lexer ahead = lexer_.fork(reported_later);
  int depth = 1;
  for (Token token = first ? *first : ahead.next(); depth > 0 && token.kind != TokenKind::EndOfFile;
       token = ahead.next()) {
    const TokenKind kind = token.kind;
    if (kind == TokenKind::Comma && depth == 1) return true;
    if (token.is_reserved_command() || depth > limits::nesting) break;
    depth += change_of_depth(kind);
  }
  return false;
}

std::optional<Token> ParseState::closing_ahead() const {
  FaultList reported_later(Severity::Error);
  Lexer ahead = lexer_.fork(reported_later);
  int depth = 1;
  for (Token token = current_, next = following_; token.kind != TokenKind::EndOfFile && !token.is_reserved_command();
       token = std::exchange(next, ahead.next())) {
    depth += change_of_depth(token.kind);
    if (depth == 0) return token;
  }
  return std::nullopt;
}

std::optional<Replacement> ParseState::respelling(const NearestWord& nearest) const {
  if (!at(TokenKind::Word) || current_.starts_line || is_variable(current_)) return std::nullopt;
  return nearest.replacement(current_.span);
}

Token ParseState::take() {
  stint_.add(bytes_per_token);
  const Token taken = current_;
  if (taken.kind != TokenKind::EndOfFile) {
    if (taken.kind == TokenKind::Semicolon || taken.kind == TokenKind::Invalid) note_taken(taken);
    taken_end_ = taken.span.end;
    last_taken_ = taken;
    if (!unreadable_.empty()) report_unreadable(taken_end_ + (taken.span.begin == taken.span.end ? 1 : 0));
    current_ = std::exchange(following_, lexer_.next());
    if (!misused.empty()) heed_misuse();
  }
  return taken;
}

void ParseState::enter(Nest nest) {
  if (++depths_.at(static_cast<std::size_t>(nest)) <= limits::nesting || abandoned_) return;
  errors_.add(current_.span, msg::nested_too_deeply());
  abandoned_ = true;
  current_ = following_ = Token{.span = current_.span};
}

}  // namespace sindarin
