#include "language/syntax/parser/parser.hpp"

#include <map>

#include "base/diagnostics/audience.hpp"
#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/command_parser.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

using tree::Block;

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

tree::Operator compound_operator(TokenKind kind) {
  switch (kind) {
    case TokenKind::PlusAssign: return tree::Operator::Add;
    case TokenKind::MinusAssign: return tree::Operator::Subtract;
    case TokenKind::StarAssign: return tree::Operator::Multiply;
    case TokenKind::SlashAssign: return tree::Operator::Divide;
    case TokenKind::PercentAssign: return tree::Operator::Remainder;
    default: return tree::Operator::None;
  }
}

}  // namespace

Block StatementParser::parse_file() {
  Block block;
  for (parse_statements(block); !state_.at(TokenKind::EndOfFile); parse_statements(block)) {
    const Token stray = state_.take();
    state_.report(stray.span, msg::nothing_to_close(spelling(stray)));
  }
  return block;
}

std::string StatementParser::spelling(const Token& token) const {
  return in_quotes(state_.text(token));
}

bool StatementParser::at_block_start() const {
  return state_.at(TokenKind::OpenBrace) || state_.at(Keyword::Begin);
}

bool StatementParser::at_block_end() const {
  return state_.at(TokenKind::CloseBrace) || state_.at(Keyword::End) || state_.at(TokenKind::EndOfFile);
}

void StatementParser::expect(Keyword word, const Message& wanted) {
  if (!state_.accept(word)) state_.fail_expecting(wanted);
}

bool StatementParser::accept_continuation(Keyword word) {
  while (state_.at(TokenKind::Semicolon)) state_.take();
  return state_.accept_word(word);
}

void StatementParser::parse_statements(Block& block) {
  while (!at_block_end()) {
    if (!state_.accept(TokenKind::Semicolon)) block.statements.push_back(parse_statement());
  }
}

tree::Statement StatementParser::parse_statement() {
  const Span first = state_.current().span;
  tree::Statement statement{.node = parse_node(), .span = state_.span_from(first)};
  state_.recover();
  return statement;
}

StatementParser::Node StatementParser::parse_node() {
  const Token first = state_.current();
  const Token second = state_.following();
  if (at_block_start()) return parse_block();
  if (state_.at_assignment()) return parse_assignment();
  if (state_.at_record_type()) return parse_declaration(state_.take());
  if (first.is_reserved_word() && is_assignment(second.kind)) return skip_assignment_to_reserved();
  if (first.command != nullptr && !(first.command->yields_to_function && state_.at_own_function())) {
    const bool waits_until =
        first.command->id == CommandId::Wait && second.keyword == Keyword::Until && !state_.is_variable(second);
    return waits_until ? Node(parse_wait_until()) : Node(parse_command(state_));
  }
  const bool is_call = first.keyword == Keyword::LaterType && second.kind == TokenKind::OpenParen;
  if (starts_statement(first.keyword) || (can_start_statement(first.keyword) && !is_call))
    return parse_after_keyword(state_.take());
  if (starts_statement_unless_function(first.keyword) && !state_.at_own_function())
    return parse_after_keyword(state_.take());
  if (first.is_name() && second.kind == TokenKind::OpenParen)
    return tree::CallStatement{boxed(parse_postfixed(state_))};
  state_.take();
  if (first.kind == TokenKind::At) return parse_call();
  if (first.is_name() && first.keyword != Keyword::Catch) return parse_after_unknown_word(first);
  return reject_start(first);
}

StatementParser::Node StatementParser::parse_after_keyword(const Token& word) {
  switch (word.keyword) {
    case Keyword::If: return parse_if();
    case Keyword::While: return tree::While{.condition = boxed(parse_expression(state_)), .body = parse_body()};
    case Keyword::Repeat: return parse_repeat();
    case Keyword::For: return parse_for();
    case Keyword::Break: return tree::Break{};
    case Keyword::Continue: return tree::Continue{};
    case Keyword::Exit: return parse_exit();
    case Keyword::Call: return parse_call();
    case Keyword::Return: return parse_return(word);
    case Keyword::Try: return parse_try();
    case Keyword::Fail: return tree::Fail{boxed(parse_expression(state_))};
    case Keyword::Assert: return tree::Assert{boxed(parse_expression(state_))};
    case Keyword::Exclusive: return tree::Guarded{.body = parse_body()};
    case Keyword::Within: return tree::Guarded{.limit = boxed(parse_time_span(state_)), .body = parse_body()};
    case Keyword::Function: require_top_level(word); return parse_function();
    case Keyword::Include: require_top_level(word); return parse_include();
    case Keyword::Persistent: require_top_level(word); return parse_persistent();
    case Keyword::Setting: require_top_level(word); return parse_setting();
    case Keyword::Test: require_top_level(word); return parse_test();
    case Keyword::Task: require_top_level(word); return parse_task();
    case Keyword::On: require_top_level(word); return parse_handler(parse_trigger_word());
    case Keyword::When: require_top_level(word); return parse_handler(trigger(TriggerId::When));
    case Keyword::Remap: require_top_level(word); return parse_handler(trigger(TriggerId::Remap));
    case Keyword::Record: require_top_level(word); return parse_record();
    default: return parse_declaration(word);
  }
}

StatementParser::Node StatementParser::parse_after_unknown_word(const Token& word) {
  if (state_.at(TokenKind::Equal)) {
    state_.fail(state_.current().span, msg::comparison_is_no_statement(),
                {msg::assign_with_one_sign(), Replacement{state_.current().span, "="}});
    return tree::Broken{};
  }
  if (!state_.would_show(word.span)) {
    state_.fail(word.span, {});
    return tree::Broken{};
  }
  NearestWord nearest = nearest_statement_word(state_.text(word));
  for (const std::string& record : state_.records.all()) nearest.consider(record);
  Token meant{.span = word.span};
  classify_word(nearest.word(), meant);
  const bool is_scripts_own =
      state_.is_variable(word) || state_.functions.declared.contains(fold_case(state_.text(word)));
  state_.report(word.span, msg::unknown_command(spelling(word)),
                {nearest.hint(by_audience(msg::see_commands(), msg::see_commands_in_terminal())),
                 is_scripts_own ? std::nullopt : nearest.replacement(word.span)});
  // Going on as if it were spelt right saves an error at each use of the name, or at the loop's `break`.
  const bool declares = (is_type_name(meant.keyword) && is_reserved(meant.keyword) && state_.current().is_name()) ||
                        meant.keyword == Keyword::Function;
  const bool loops = meant.keyword == Keyword::While || meant.keyword == Keyword::Repeat;
  if ((declares || loops) && !state_.current().starts_line) return parse_after_keyword(meant);
  state_.lose_track();
  return tree::Broken{};
}

tree::Broken StatementParser::reject_start(const Token& first) {
  if (first.kind == TokenKind::Invalid) {
    state_.lose_track();
  } else if (first.keyword == Keyword::Else) {
    state_.report(first.span, msg::else_without_if(), msg::group_with_braces());
  } else if (first.keyword == Keyword::Catch) {
    state_.fail(first.span, msg::catch_without_try());
  } else if (first.kind == TokenKind::Parameter) {
    state_.fail_expecting(to_message("'='"));
  } else {
    state_.fail(first.span, msg::expected_but_found(msg::a_command(), spelling(first)));
  }
  return {};
}

tree::Broken StatementParser::skip_assignment_to_reserved() {
  const Token word = state_.take();
  if (!state_.is_variable(word)) report_reserved_name(word);
  state_.take();
  parse_expression(state_);
  return {};
}

Block StatementParser::parse_block() {
  const Nesting nesting(state_, Nest::Statement);
  const Token opening = state_.take();
  Block block;
  ++open_bodies_;
  state_.variables().open_block();
  parse_statements(block);
  state_.variables().close_block();
  --open_bodies_;
  close_block(opening, block);
  return block;
}

void StatementParser::close_block(const Token& opening, Block& block) {
  const bool braces = opening.kind == TokenKind::OpenBrace;
  const std::string_view wanted = braces ? "'}'" : "'end'";
  const Token closing = state_.take();
  if (closing.kind == TokenKind::EndOfFile) {
    state_.report(opening.span, msg::unclosed_block(spelling(opening)), msg::add_closing(wanted));
  } else if (braces != (closing.kind == TokenKind::CloseBrace)) {
    state_.report(closing.span, msg::wrong_block_end(spelling(opening), wanted, spelling(closing)));
  }
  block.span = state_.span_from(opening.span);
}

Block StatementParser::parse_body() {
  const bool header_was_broken = state_.lost();
  state_.recover();
  if (at_block_start()) return parse_block();

  Block block;
  if (at_block_end() || state_.at(Keyword::Else) || state_.at(TokenKind::Semicolon)) {
    if (!header_was_broken) state_.fail_expecting(msg::a_command_or_block());
    state_.recover();
    return block;
  }
  const Nesting nesting(state_, Nest::Statement);
  ++open_bodies_;
  state_.variables().open_block();
  block.statements.push_back(parse_statement());
  state_.variables().close_block();
  --open_bodies_;
  return block;
}

Block StatementParser::parse_body_with(std::span<const tree::Expression> variables) {
  state_.variables().open_block();
  for (const tree::Expression& variable : variables) declare(variable);
  Block body = parse_body();
  state_.variables().close_block();
  return body;
}

tree::If StatementParser::parse_if() {
  tree::If chain;
  while (true) {
    chain.branches.push_back({.condition = parse_expression(state_), .body = parse_body()});
    if (!accept_continuation(Keyword::Else)) return chain;
    if (!state_.accept(Keyword::If)) break;
  }
  chain.otherwise = parse_body();
  return chain;
}

tree::Repeat StatementParser::parse_repeat() {
  tree::Repeat repeat{.count = boxed(parse_expression(state_))};
  state_.accept_word(Keyword::Times);
  repeat.body = parse_body();
  return repeat;
}

StatementParser::Node StatementParser::parse_for() {
  std::vector<tree::Expression> variables;
  variables.push_back(parse_new_name());
  if (state_.accept(TokenKind::Comma)) variables.push_back(parse_new_name());
  if (variables.size() > 1 || state_.at(Keyword::In)) {
    expect(Keyword::In, to_message("'in'"));
    tree::ForEach loop{.variables = std::move(variables), .list = boxed(parse_expression(state_))};
    loop.body = parse_body_with(loop.variables);
    return loop;
  }
  tree::ForRange loop{.parts = std::move(variables)};
  expect(Keyword::From, msg::from_or_in());
  loop.parts.push_back(parse_expression(state_));
  expect(Keyword::To, to_message("'to'"));
  loop.parts.push_back(parse_expression(state_));
  if (state_.accept_word(Keyword::Step)) loop.parts.push_back(parse_expression(state_));
  loop.body = parse_body_with(std::span(loop.parts).first(1));
  return loop;
}

tree::Try StatementParser::parse_try() {
  tree::Try attempt{.body = parse_body()};
  if (!accept_continuation(Keyword::Catch)) {
    state_.fail_expecting(to_message("'catch'"), msg::for_example("try { ... } catch why { print why }"));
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
  if (accept_continuation(Keyword::Else)) wait.otherwise = std::make_unique<Block>(parse_body());
  return wait;
}

tree::Exit StatementParser::parse_exit() {
  return {.status = state_.at(TokenKind::OpenParen) ? boxed(parse_postfixed(state_)) : nullptr};
}

tree::CallScript StatementParser::parse_call() {
  tree::CallScript call{.path = boxed(parse_adjacent_operand(state_))};
  if (!state_.lost() && state_.at(TokenKind::OpenParen)) call.arguments = parse_arguments(state_);
  return call;
}

tree::Assignment StatementParser::parse_assignment() {
  tree::Assignment assignment{.target = boxed(parse_postfixed(state_))};
  const Token sign = state_.current();
  if (!state_.lost() && is_assignment(sign.kind)) {
    state_.take();
  } else {
    state_.fail_expecting(to_message("'='"));
  }
  assignment.op = compound_operator(sign.kind);
  assignment.op_span = sign.span;
  assignment.value = boxed(parse_expression(state_));
  return assignment;
}

tree::Tree parse(const Source& source, FaultList& errors, const IncludeFinder& find_include) {
  // The finder gives each file only once, so a second reading goes by its first answers.
  std::map<std::uint32_t, const Source::File*> included;
  const IncludeFinder find_once = [&](const std::string& written, Span where) {
    if (!included.contains(where.begin)) included.emplace(where.begin, find_include(written, where));
    return included.at(where.begin);
  };
  FunctionNames functions;
  RecordNames records;
  for (const FaultList earlier_errors = errors;; errors = earlier_errors) {
    ParseState state(source, errors);
    state.functions = functions;
    state.records = records;
    tree::Tree tree{.top = StatementParser(state, find_once).parse_file(), .node_count = state.node_count()};
    functions = std::move(state.functions);
    records = std::move(state.records);
    const bool guessed_right =
        std::ranges::includes(functions.declared, functions.assumed) && !records.was_any_missed();
    if (std::exchange(functions.is_complete, true) || guessed_right) return tree;
  }
}

std::optional<tree::Expression> parse_lone_expression(const Source& source) {
  FaultList errors(Severity::Error);
  ParseState state(source, errors);
  tree::Expression expression = parse_expression(state);
  if (!errors.empty() || source.text(expression.span) != source.main_file().text) return std::nullopt;
  return expression;
}

}  // namespace sindarin
