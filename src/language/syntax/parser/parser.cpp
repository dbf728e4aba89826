#include "language/syntax/parser/parser.hpp"

#include <map>

#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/command_parser.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/sign_slips.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

using tree::Block;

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
    state_.recover();
  }
  state_.report_unreadable(UINT32_MAX);
  return block;
}

std::string StatementParser::spelling(const Token& token) const {
  return in_quotes(state_.text(token));
}

bool StatementParser::at_block_start() const {
  return state_.at(TokenKind::OpenBrace) || (state_.at(Keyword::Begin) && !is_assignment(state_.following().kind));
}

bool StatementParser::at_block_end() const {
  return state_.at(TokenKind::CloseBrace) || state_.at(TokenKind::EndOfFile) ||
         (state_.at(Keyword::End) && !is_assignment(state_.following().kind));
}

void StatementParser::expect(Keyword word, const Message& wanted) {
  if (!state_.accept(word)) state_.fail_expecting(wanted);
}

bool StatementParser::accept_continuation(Keyword word) {
  while (state_.at(TokenKind::Semicolon)) state_.take();
  return state_.accept_word(word);
}

void StatementParser::parse_statements(Block& block) {
  while (true) {
    if (state_.at(Keyword::End) && open_begins_ == 0 && state_.is_in_possible_comment()) state_.reject_comment();
    if (at_block_end()) return;
    if (!state_.accept(TokenKind::Semicolon)) block.statements.push_back(parse_statement());
    forget_comment(block);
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
  if (state_.at_record_type()) return parse_after_type(state_.take());
  const bool is_misspelt_assignment = at_misspelt_assignment(state_);
  if (first.is_reserved_word() &&
      (is_assignment(second.kind) || (is_misspelt_assignment && second.kind == TokenKind::Colon)))
    return parse_assignment_to_reserved();
  if (is_misspelt_assignment) return parse_assignment();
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
  if (first.is_name() && second.kind == TokenKind::OpenParen) return parse_call_statement();
  state_.take();
  if (first.kind == TokenKind::At) return parse_call();
  if (first.is_name() && first.keyword != Keyword::Catch) return parse_after_unknown_word(first);
  return reject_start(first);
}

StatementParser::Node StatementParser::parse_after_keyword(const Token& word) {
  switch (word.keyword) {
    case Keyword::If: return parse_if();
    case Keyword::While: return parse_while();
    case Keyword::Repeat: return parse_repeat();
    case Keyword::For: return parse_for(word);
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
    default: return parse_after_type(word);
  }
}

StatementParser::Node StatementParser::parse_call_statement() {
  const Token name = state_.current();
  tree::CallStatement statement{boxed(parse_postfixed(state_))};
  if (was_foreign_header(name)) return parse_foreign(name, *find_foreign_word(state_.text(name)));
  // The checker never sees the calls of an included file.
  if (open_bodies_ == 0 && at_block_start() && state_.source().file_of(name.span).start == 0)
    is_in_block_after_call_ = true;
  return statement;
}

void StatementParser::open_body() {
  ++open_bodies_;
  state_.variables().open_block();
}

void StatementParser::close_body() {
  state_.variables().close_block();
  --open_bodies_;
}

Block StatementParser::parse_block() {
  const Nesting nesting(state_, Nest::Statement);
  const Token opening = state_.take();
  Block block;
  const int begins = opening.keyword == Keyword::Begin ? 1 : 0;
  open_begins_ += begins;
  open_body();
  parse_statements(block);
  close_body();
  open_begins_ -= begins;
  if (open_bodies_ == 0) is_in_block_after_call_ = false;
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
  if (state_.at(TokenKind::Colon) && !state_.current().starts_line) reject_colon_before_body();
  state_.recover();
  if (state_.is_after(TokenKind::Colon)) return parse_loose_body(state_.last_character());
  if (state_.at_possible_comment()) state_.reject_comment();
  if (at_block_start()) return parse_block();

  Block block;
  if (at_block_end() || state_.at(Keyword::Else) || state_.at(TokenKind::Semicolon)) {
    if (!header_was_broken) state_.fail_expecting(msg::a_command_or_block());
    state_.recover();
    return block;
  }
  const Nesting nesting(state_, Nest::Statement);
  open_body();
  block.statements.push_back(parse_statement());
  // After a stray word in a header, its block is still its own.
  const bool is_block_next = tree::as<tree::Broken>(block.statements.front()) != nullptr && at_block_start();
  close_body();
  return is_block_next ? parse_block() : std::move(block);
}

Block StatementParser::parse_body_with(std::span<const tree::Expression> variables) {
  state_.variables().open_block();
  for (const tree::Expression& variable : variables) declare(variable);
  Block body = parse_body();
  state_.variables().close_block();
  return body;
}

tree::Exit StatementParser::parse_exit() {
  return {.status = state_.at(TokenKind::OpenParen) ? boxed(parse_postfixed(state_)) : nullptr};
}

tree::CallScript StatementParser::parse_call() {
  tree::CallScript call{.path = boxed(parse_adjacent_operand(state_))};
  if (!state_.lost() && state_.at(TokenKind::OpenParen)) call.arguments = parse_arguments(state_);
  return call;
}

StatementParser::Node StatementParser::parse_assignment() {
  tree::Assignment assignment{.target = boxed(parse_postfixed(state_))};
  const Token sign = state_.current();
  if (!state_.lost() && !is_assignment(sign.kind)) {
    // Such as xs.append(1), which has had its error.
    if (tree::as<tree::Broken>(*assignment.target) != nullptr) return tree::Broken{};
    if (parse_misspelt_assignment(state_, assignment)) return assignment;
  }
  if (!state_.lost() && is_assignment(sign.kind)) {
    state_.take();
  } else {
    state_.fail_expecting(to_message("'='"));
  }
  assignment.op = compound_operator(sign.kind);
  assignment.op_span = sign.span;
  assignment.value = boxed(parse_expression(state_));
  reject_decimal_comma(state_);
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
  decltype(ParseState::misused) misused;
  for (const FaultList earlier_errors = errors;; errors = earlier_errors) {
    ParseState state(source, errors);
    state.functions = functions;
    state.records = records;
    state.misused = misused;
    state.heed_misuse();
    tree::Tree tree{.top = StatementParser(state, find_once).parse_file(), .node_count = state.node_count()};
    functions = std::move(state.functions);
    records = std::move(state.records);
    // Only a variable cannot be used above its declaration.
    misused = std::move(state.misused);
    std::erase_if(misused, [](const auto& word) { return word.first == Naming::Variable; });
    const bool guessed_right =
        std::ranges::includes(functions.declared, functions.assumed) && !records.was_any_missed() && misused.empty() &&
        std::ranges::none_of(functions.denied,
                             [&](const std::string& name) { return functions.declared.contains(name); });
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
