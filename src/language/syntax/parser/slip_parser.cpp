// Statements that are none: misspelt, or written as in another language. Each gives one error, and is then read as what
// it was meant to be, so that the names which it declares and the block which it opens give no more.
#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/indentation.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/sign_slips.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

using ForeignRole = ForeignWord::Role;

NearestWord nearest_statement_word(std::string_view written) {
  NearestWord nearest(written);
  for (const Command& command : all_commands()) {
    for (const std::string_view name : command.names) nearest.consider(name);
  }
  for (const auto& [spelling, keyword] : all_keywords()) {
    const bool continues = keyword == Keyword::Else || keyword == Keyword::End;
    if (starts_statement(keyword) || can_start_statement(keyword) || starts_statement_unless_function(keyword) ||
        continues)
      nearest.consider(spelling);
  }
  return nearest;
}

bool opens_block(ForeignRole role) {
  return role == ForeignRole::If || role == ForeignRole::Else || role == ForeignRole::Loop ||
         role == ForeignRole::For || role == ForeignRole::Catch;
}

// Its one error, and then all of its line but for a block.
void reject_foreign_line(ParseState& state, const Token& word, const ForeignWord& foreign) {
  state.skip_line(opens_block(foreign.role) || foreign.role == ForeignRole::Joiner);
  Span all = state.span_from(word.span);
  // The slashes of `Send, http://a.com` start no comment.
  const Span line = state.source().line_around(state.last_character());
  if (all.end < line.end && state.text(Span{all.end, line.end}).starts_with('/')) all.end = line.end;
  const std::string spelling = in_quotes(state.text(word));
  state.report(word.span,
               foreign.role == ForeignRole::Command ? msg::unknown_command(spelling) : msg::foreign_word(spelling),
               state.would_show(word.span) ? hint_for_foreign(foreign, word.span, state.text(all)) : Hint{});
}

// True if it has had its error: the word is the script's own, or a sign after it tells what was meant.
bool reject_known_word(ParseState& state, const Token& word) {
  const std::string name(state.text(word));
  const std::string spelling = in_quotes(name);
  if (state.at(TokenKind::Equal)) {
    state.fail(state.current().span, msg::comparison_is_no_statement(),
               {msg::assign_with_one_sign(), Replacement{state.current().span, "="}});
  } else if (state.functions.declared.contains(fold_case(name))) {
    state.fail(word.span, msg::unknown_command(spelling), msg::call_it_with_brackets(clipped(name, 60)));
  } else if (state.is_variable(word) && (word.starts_line || fold_case(name) != "y")) {
    state.fail(word.span, msg::variable_is_no_command(spelling), msg::give_it_a_value(clipped(name, 60)));
  } else {
    state.functions.denied.insert(fold_case(name));
    return false;
  }
  return true;
}

// The first name on the rest of the line that is the writer's own.
tree::Expression skip_to_new_name(ParseState& state) {
  while (!state.current().starts_line && (state.at(TokenKind::OpenParen) || state.at(TokenKind::Word))) {
    const Token word = state.take();
    const ForeignWord* const foreign = find_foreign_word(state.text(word));
    const bool is_filler = word.kind != TokenKind::Word || (state.at(TokenKind::Word) && is_type_name(word.keyword)) ||
                           (foreign != nullptr && foreign->role != ForeignRole::Joiner && state.at(TokenKind::Word) &&
                            state.current().keyword == Keyword::None);
    if (!is_filler) return state.make(word.span, tree::Name{});
  }
  return state.broken();
}

}  // namespace

StatementParser::Node StatementParser::parse_after_unknown_word(const Token& word) {
  const bool has_colon = state_.at(TokenKind::Colon) && !state_.current().starts_line;
  if (reject_known_word(state_, word)) return tree::Broken{};
  const ForeignWord* const foreign = state_.would_show(word.span) ? find_foreign_word(state_.text(word)) : nullptr;
  if (foreign != nullptr && foreign->role != ForeignRole::Value &&
      (foreign->role != ForeignRole::Joiner || !word.starts_line) && (!has_colon || opens_block(foreign->role)))
    return parse_foreign(word, *foreign);
  if (has_colon) return parse_after_label(word);

  const Token meant = reject_unknown_word(word);
  // Going on as if it were spelt right saves an error at each use of the name, or at the loop's `break`.
  const bool goes_on = meant.keyword == Keyword::Function || meant.keyword == Keyword::While ||
                       meant.keyword == Keyword::Repeat || meant.keyword == Keyword::Record;
  if (goes_on && !state_.current().starts_line) return parse_after_keyword(meant);
  const TokenKind after = state_.following().kind;
  const bool declares = (state_.current().is_name() && (is_type_name(meant.keyword) || after == TokenKind::Assign)) ||
                        (state_.at(TokenKind::OpenBracket) && state_.are_type_brackets_here());
  if (declares && !state_.current().starts_line) return parse_declaration(word);
  state_.lose_track();
  return tree::Broken{};
}

Token StatementParser::reject_unknown_word(const Token& word) {
  Token meant{.span = word.span};
  if (!state_.would_show(word.span)) {
    state_.report(word.span, {});
    return meant;
  }
  NearestWord nearest = nearest_statement_word(state_.text(word));
  for (const std::string& record : state_.records.all()) nearest.consider(record);
  classify_word(nearest.word(), meant);
  if (state_.records.all().contains(nearest.word())) meant.keyword = Keyword::LaterType;
  const bool is_type =
      !state_.current().starts_line &&
      ((state_.current().is_name() && state_.following().kind == TokenKind::Assign) || state_.are_type_brackets_here());
  const Message otherwise =
      is_type ? msg::types_are() : by_audience(msg::see_commands(), msg::see_commands_in_terminal());
  state_.report(word.span,
                (is_type && meant.command == nullptr ? msg::unknown_type : msg::unknown_command)(spelling(word)),
                {nearest.hint(otherwise), nearest.replacement(word.span)});
  return meant;
}

// `Again:` of AutoHotkey, or `n: int = 5` of Python.
StatementParser::Node StatementParser::parse_after_label(const Token& word) {
  const Token colon = state_.take();
  if (state_.current().starts_line || state_.at(TokenKind::EndOfFile)) {
    state_.report(word.span, msg::there_are_no_labels(), msg::use_a_function());
    state_.has_labels = true;
    return tree::Broken{};
  }
  state_.report(colon.span, msg::colon_out_of_place(), msg::type_goes_first());
  state_.skip_line();
  return declare_without_type(word);
}

StatementParser::Node StatementParser::parse_foreign(const Token& word, const ForeignWord& foreign) {
  if (std::optional<Node> declaration = parse_foreign_declaration(word, foreign)) return std::move(*declaration);
  tree::ForEach loop;
  if (foreign.role == ForeignRole::For) loop.variables.push_back(skip_to_new_name(state_));
  reject_foreign_line(state_, word, foreign);
  if (foreign.role == ForeignRole::For || foreign.role == ForeignRole::Loop)
    return parse_rest_of_loop(std::move(loop), word);
  if (foreign.role == ForeignRole::Command && (state_.at(TokenKind::OpenBrace) || state_.is_after(TokenKind::Colon)))
    skip_foreign_block(word);
  if (!opens_block(foreign.role) && foreign.role != ForeignRole::Joiner) return tree::Broken{};
  tree::If chain;
  chain.branches.push_back({.condition = state_.broken(), .body = parse_loose_body(word.span)});
  if (foreign.role == ForeignRole::If && accept_continuation(Keyword::Else)) chain.otherwise = parse_body();
  return chain;
}

// What a `class` or a `switch` holds would all be errors.
void StatementParser::skip_foreign_block(const Token& word) {
  if (state_.accept(TokenKind::OpenBrace)) {
    for (int depth = 1; depth > 0 && !state_.at(TokenKind::EndOfFile); state_.take())
      depth += static_cast<int>(state_.at(TokenKind::OpenBrace)) - static_cast<int>(state_.at(TokenKind::CloseBrace));
    return;
  }
  while (at_deeper_line(word.span)) {
    state_.take();
    state_.skip_line();
  }
}

// After `si (n > 0)`, which has been read as a call.
bool StatementParser::was_foreign_header(const Token& word) {
  if (state_.lost() || (!at_block_start() && !state_.at(TokenKind::Colon)) || state_.is_record(word)) return false;
  const ForeignWord* const foreign = find_foreign_word(state_.text(word));
  if (foreign == nullptr || !opens_block(foreign->role)) return false;
  state_.functions.denied.insert(fold_case(state_.text(word)));
  return !state_.functions.declared.contains(fold_case(state_.text(word)));
}

StatementParser::Node StatementParser::parse_rest_of_loop(tree::ForEach loop, const Token& word) {
  if (loop.variables.empty()) loop.variables.push_back(state_.broken());
  loop.list = boxed(state_.broken());
  state_.variables().open_block();
  declare(loop.variables.front());
  loop.body = parse_loose_body(word.span);
  state_.variables().close_block();
  return loop;
}

// for (int i = 0; i < 10; i++)
StatementParser::Node StatementParser::parse_bracketed_for(const Token& word) {
  state_.report(state_.current().span, msg::expected_but_found(msg::a_variable_name(), "'('"),
                hint_for_foreign(*find_foreign_word("foreach"), word.span));
  tree::ForEach loop;
  loop.variables.push_back(skip_to_new_name(state_));
  state_.skip_line(true);
  return parse_rest_of_loop(std::move(loop), word);
}

// except ValueError as e:
bool StatementParser::accept_foreign_catch(tree::Try& attempt) {
  const Token word = state_.current();
  const ForeignWord* const foreign = word.is_name() ? find_foreign_word(state_.text(word)) : nullptr;
  if (foreign == nullptr || foreign->role != ForeignRole::Catch) return false;
  Token last = state_.take();
  while (state_.current().is_name() && !state_.current().starts_line) last = state_.take();
  attempt.variable = boxed(state_.make(last.span, tree::Name{}));
  reject_foreign_line(state_, word, *foreign);
  attempt.rescue = parse_loose_body(word.span);
  return true;
}

bool StatementParser::at_deeper_line(Span header) const {
  return !at_block_end() && state_.current().starts_line &&
         is_indented_more(state_.source(), state_.current().span, header);
}

// After a header that is at fault: a block, or else the rest of its line, or else the lines that are indented under it.
tree::Block StatementParser::parse_loose_body(Span header) {
  if (at_block_start()) return parse_block();
  const Nesting nesting(state_, Nest::Statement);
  tree::Block block;
  open_body();
  while (at_deeper_line(header) || (!at_block_end() && !state_.current().starts_line && !state_.at(Keyword::Else))) {
    if (!state_.accept(TokenKind::Semicolon)) block.statements.push_back(parse_statement());
    forget_comment(block);
  }
  close_body();
  return block;
}

void StatementParser::reject_colon_before_body() {
  const Token colon = state_.take();
  const bool is_on_line = !state_.current().starts_line || at_block_start();
  state_.report(colon.span, msg::colon_opens_no_block(),
                {msg::blocks_go_in_braces(), is_on_line ? std::optional(Replacement{colon.span, ""}) : std::nullopt});
}

// The words of a comment that were read as statements, before one of them failed.
void StatementParser::forget_comment(tree::Block& block) const {
  const Span comment = state_.found_comment();
  for (auto last = block.statements.rbegin(); comment.end != 0 && last != block.statements.rend() &&
                                              last->span.begin > comment.begin && last->span.begin < comment.end;
       ++last)
    last->node = tree::Broken{};
}

tree::Broken StatementParser::reject_start(const Token& first) {
  const Message found = msg::expected_but_found(msg::a_command(), spelling(first));
  if (first.kind == TokenKind::Invalid) {
    state_.lose_track();
  } else if (first.keyword == Keyword::Else) {
    state_.report(first.span, msg::else_without_if(), msg::group_with_braces());
  } else if (first.keyword == Keyword::Catch) {
    state_.fail(first.span, msg::catch_without_try());
  } else if (first.kind == TokenKind::Parameter) {
    state_.fail_expecting(to_message("'='"));
  } else if (is_step_before_name(state_, first)) {
    reject_step_before_name(state_, first);
  } else if (first.kind == TokenKind::Colon) {
    state_.fail(first.span, msg::colon_out_of_place(), msg::where_colons_go());
  } else {
    state_.fail(first.span, found,
                first.kind == TokenKind::Comma && !first.starts_line ? msg::join_the_values() : Message{});
  }
  return {};
}

StatementParser::Node StatementParser::parse_assignment_to_reserved() {
  const Token word = state_.take();
  report_misuse(Naming::Variable, word);
  state_.accept(TokenKind::Colon);
  state_.take();
  parse_expression(state_);
  return declare_without_type(word);
}

}  // namespace sindarin
