// The statements that choose, repeat and wait.
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/parser/command_parser.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

// Apart from their callers, whose frames are on the stack for every level of nesting.
void expect_in_for(ParseState& state, Keyword word) {
  if (state.accept(word)) return;
  const Message spelling = to_message(word == Keyword::In ? "'in'" : "'to'");
  state.fail_expecting(word == Keyword::From ? msg::from_or_in() : spelling,
                       hint_for_foreign(*find_foreign_word("foreach"), {}));
}

// What comes before such a word as the `in` of `if "a" in s` is only half of the condition.
tree::Expression parse_condition(ParseState& state) {
  tree::Expression condition = parse_expression(state);
  const Token& next = state.current();
  if (!next.is_name() || next.starts_line || next.command != nullptr || can_start_statement(next.keyword) ||
      state.following().kind == TokenKind::OpenParen || state.at_assignment() || state.at_record_type())
    return condition;
  const ForeignWord* const foreign = find_foreign_word(state.text(next));
  const bool is_cut_short = foreign != nullptr && foreign->role == ForeignWord::Role::Joiner;
  return is_cut_short ? state.make(condition.span, tree::Broken{}) : std::move(condition);
}

void fail_to_find_catch(ParseState& state) {
  state.fail_expecting(to_message("'catch'"), msg::for_example("try { ... } catch why { print why }"));
}

}  // namespace

tree::If StatementParser::parse_if() {
  tree::If chain;
  while (true) {
    chain.branches.push_back({.condition = parse_condition(state_), .body = parse_body()});
    if (!accept_continuation(Keyword::Else)) return chain;
    if (!state_.accept(Keyword::If)) break;
  }
  chain.otherwise = parse_body();
  return chain;
}

tree::While StatementParser::parse_while() {
  return {.condition = boxed(parse_condition(state_)), .body = parse_body()};
}

tree::Repeat StatementParser::parse_repeat() {
  tree::Repeat repeat{.count = boxed(parse_expression(state_))};
  state_.accept_word(Keyword::Times);
  repeat.body = parse_body();
  return repeat;
}

StatementParser::Node StatementParser::parse_for(const Token& word) {
  if (state_.at(TokenKind::OpenParen)) return parse_bracketed_for(word);
  std::vector<tree::Expression> variables;
  variables.push_back(parse_new_name());
  if (state_.accept(TokenKind::Comma)) variables.push_back(parse_new_name());
  if (variables.size() > 1 || state_.at(Keyword::In)) {
    expect_in_for(state_, Keyword::In);
    tree::ForEach loop{.variables = std::move(variables), .list = boxed(parse_expression(state_))};
    loop.body = parse_body_with(loop.variables);
    return loop;
  }
  tree::ForRange loop{.parts = std::move(variables)};
  expect_in_for(state_, Keyword::From);
  loop.parts.push_back(parse_expression(state_));
  expect_in_for(state_, Keyword::To);
  loop.parts.push_back(parse_expression(state_));
  if (state_.accept_word(Keyword::Step)) loop.parts.push_back(parse_expression(state_));
  loop.body = parse_body_with(std::span(loop.parts).first(1));
  return loop;
}

tree::Try StatementParser::parse_try() {
  tree::Try attempt{.body = parse_body()};
  if (!accept_continuation(Keyword::Catch)) {
    if (accept_foreign_catch(attempt)) return attempt;
    fail_to_find_catch(state_);
    attempt.variable = boxed(state_.make(state_.current().span, tree::Broken{}));
    return attempt;
  }
  attempt.variable = boxed(parse_new_name());
  attempt.rescue = parse_body_with({attempt.variable.get(), 1});
  return attempt;
}

tree::WaitUntil StatementParser::parse_wait_until() {
  state_.take();
  state_.take();
  tree::WaitUntil wait{.condition = boxed(parse_expression(state_))};
  if (!state_.accept_word(Keyword::Timeout)) return wait;
  wait.timeout = boxed(parse_time_span(state_));
  if (accept_continuation(Keyword::Else)) wait.otherwise = std::make_unique<tree::Block>(parse_body());
  return wait;
}

}  // namespace sindarin
