// The declaration of a record.
#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"
#include "language/syntax/parser/type_slips.hpp"

namespace sindarin {
namespace {

// In the margin, a command or another record means that this one was never closed.
bool at_statement_after_record(const ParseState& state) {
  const Token& word = state.current();
  const bool is_statement = word.command != nullptr || word.keyword == Keyword::Record ||
                            word.keyword == Keyword::Function || word.keyword == Keyword::On;
  return is_statement && state.source().line_around(word.span).begin == word.span.begin && !state.is_record(word) &&
         state.following().kind != TokenKind::Colon;
}

}  // namespace

StatementParser::Node StatementParser::parse_record() {
  const Token name = state_.as_written(state_.current());
  if (name.kind != TokenKind::Word || (at_block_start() && state_.following().kind != TokenKind::OpenBrace)) {
    state_.fail_expecting(msg::a_record_name(), msg::for_example("record Flask { Macrokey button  Number lasts = 5 }"));
    return tree::Broken{};
  }
  const bool is_grammar = name.command != nullptr || can_start_statement(name.keyword) ||
                          starts_statement_unless_function(name.keyword) || name.keyword == Keyword::Not;
  if (name.is_reserved_word() || is_type_name(name.keyword) ||
      (is_grammar && fold_case(state_.text(name)) == state_.text(name)))
    report_misuse(Naming::Record, name);
  state_.records.declare(state_.text(name));
  tree::Record record{.name = boxed(state_.make(state_.take().span, tree::Name{}))};
  if (!at_block_start()) {
    state_.fail_expecting(to_message("'{'"), msg::for_example("record Flask { Macrokey button  Number lasts = 5 }"));
    if (state_.at(TokenKind::OpenParen) || state_.at(TokenKind::Colon)) state_.skip_line();
    return record;
  }
  const Token opening = state_.take();
  while (!at_block_end() && !(state_.current().starts_line && at_statement_after_record(state_))) {
    if (!state_.accept(TokenKind::Semicolon) && !state_.accept(TokenKind::Comma)) parse_into_record(record);
  }
  if (at_block_end()) {
    close_block(opening, record.body);
  } else {
    state_.report(opening.span, msg::unclosed_block(spelling(opening)),
                  msg::add_closing(opening.kind == TokenKind::OpenBrace ? "'}'" : "'end'"));
  }
  return record;
}

void StatementParser::parse_into_record(tree::Record& record) {
  const Token first = state_.current();
  if (!at_type_name() && at_unknown_type(state_) && first.keyword == Keyword::None && first.command == nullptr) {
    report_unknown_type(state_, msg::fields_look_like());
  } else if (!at_type_name()) {
    report_unknown_type(state_, msg::fields_look_like());
    state_.take();
    // With a field of no known type, nothing more is said of the record's uses.
    tree::Declaration field{.type = boxed(missing_type())};
    field.declarators.push_back({.name = state_.make(first.span, tree::Broken{})});
    record.body.statements.push_back({.node = std::move(field), .span = first.span});
    state_.skip_line(true);
    if (state_.accept(TokenKind::OpenBrace)) ++state_.braces_left_open;
    state_.lose_track();
  }
  if (!state_.lost()) record.body.statements.push_back(parse_fields());
  state_.leave_open_braces(true);
  while (state_.lost() && !at_block_end() && !state_.current().starts_line && !at_type_name()) state_.take();
  state_.regain_track();
}

// Any word may name a field, since `date` and `key` are what files call theirs.
tree::Statement StatementParser::parse_fields() {
  const Token word = state_.take();
  tree::Declaration fields{.type = boxed(parse_type_name(word))};
  while (!state_.lost()) {
    if (!state_.at(TokenKind::Word) || (state_.current().starts_line && state_.current().is_reserved_word())) {
      state_.fail_expecting(msg::a_field_name());
      break;
    }
    tree::Declarator& field =
        fields.declarators.emplace_back(tree::Declarator{.name = state_.make(state_.take().span, tree::Name{})});
    if (state_.at(TokenKind::Colon)) {
      const Span colon = state_.take().span;
      state_.report(colon, msg::colon_out_of_place(), {msg::fields_look_like(), Replacement{colon, " ="}});
      field.value = boxed(parse_expression(state_));
    }
    if (state_.accept(TokenKind::Assign)) field.value = boxed(parse_expression(state_));
    // After a comma, a word that stands alone is another name.
    const Token after = state_.at(TokenKind::Comma) ? state_.after_following() : Token{};
    const bool is_type_next =
        (is_type_name(state_.following().keyword) || state_.is_record(state_.following())) &&
        (after.kind == TokenKind::OpenBracket || (after.kind == TokenKind::Word && !after.starts_line));
    if (state_.following().kind != TokenKind::Word || is_type_next || !state_.accept(TokenKind::Comma)) break;
  }
  return {.node = std::move(fields), .span = state_.span_from(word.span)};
}

}  // namespace sindarin
