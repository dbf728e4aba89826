#include "syntax/parser.hpp"

#include "base/catalogue/syntax.hpp"
#include "base/nearest_word.hpp"
#include "base/text.hpp"
#include "syntax/command_parser.hpp"
#include "syntax/expression_parser.hpp"

namespace sindarin {
namespace {

using tree::Block;
using tree::Statement;
using StatementNode = decltype(Statement::node);

NearestWord nearest_statement_word(std::string_view written) {
  NearestWord nearest(written);
  for (const Command& command : all_commands()) {
    for (const std::string_view name : command.names) nearest.consider(name);
  }
  for (const auto& [spelling, keyword] : all_keywords()) {
    if (starts_statement(keyword) || keyword == Keyword::Else || keyword == Keyword::End) nearest.consider(spelling);
  }
  return nearest;
}

class StatementParser {
 public:
  explicit StatementParser(ParseState& state) : state_(state) {}

  Block parse_file() {
    Block block;
    for (parse_statements(block); !state_.at(TokenKind::EndOfFile); parse_statements(block)) {
      const Token stray = state_.take();
      state_.report(stray.span, msg::nothing_to_close(spelling(stray)));
    }
    return block;
  }

 private:
  [[nodiscard]] std::string spelling(const Token& token) const { return in_quotes(state_.text(token)); }
  [[nodiscard]] bool at_block_start() const { return state_.at(TokenKind::OpenBrace) || state_.at(Keyword::Begin); }
  [[nodiscard]] bool at_block_end() const {
    return state_.at(TokenKind::CloseBrace) || state_.at(Keyword::End) || state_.at(TokenKind::EndOfFile);
  }

  void parse_statements(Block& block) {
    while (!at_block_end()) {
      if (!state_.accept(TokenKind::Semicolon)) block.statements.push_back(parse_statement());
    }
  }

  Statement parse_statement() {
    const Span first = state_.current().span;
    Statement statement{.node = parse_node(), .span = state_.span_from(first)};
    state_.recover();
    return statement;
  }

  StatementNode parse_node() {
    const Token first = state_.current();
    if (at_block_start()) return parse_block();
    if (state_.at_assignment()) return parse_assignment();
    if (first.is_reserved_word() && state_.following().kind == TokenKind::Assign) return skip_assignment_to_reserved();
    if (first.command != nullptr) return parse_command(state_);
    state_.take();
    if (first.kind == TokenKind::At) return parse_call();
    if (starts_statement(first.keyword)) return parse_after_keyword(first.keyword);
    if (first.is_name()) return parse_after_unknown_word(first);
    return reject_start(first);
  }

  StatementNode parse_after_keyword(Keyword keyword) {
    switch (keyword) {
      case Keyword::If: return parse_if();
      case Keyword::While: return tree::While{.condition = boxed(parse_expression(state_)), .body = parse_body()};
      case Keyword::Repeat: return parse_repeat();
      case Keyword::Break: return tree::Break{};
      case Keyword::Exit: return tree::Exit{};
      case Keyword::Call: return parse_call();
      default: return parse_declaration(keyword);
    }
  }

  StatementNode parse_after_unknown_word(const Token& word) {
    if (state_.at(TokenKind::Equal)) {
      state_.fail(state_.current().span, msg::comparison_is_no_statement(), msg::assign_with_one_sign());
      return tree::Broken{};
    }
    if (!state_.would_show(word.span)) {
      state_.fail(word.span, {});
      return tree::Broken{};
    }
    const NearestWord nearest = nearest_statement_word(state_.text(word));
    Token meant;
    classify_word(nearest.word(), meant);
    state_.report(word.span, msg::unknown_command(spelling(word)),
                  nearest.word().empty() ? msg::see_commands() : nearest.hint());
    // Going on as if it were spelt right saves an error at each use of the variable, or at the loop's `break`.
    const bool declares = is_type_name(meant.keyword) && state_.current().is_name();
    const bool loops = meant.keyword == Keyword::While || meant.keyword == Keyword::Repeat;
    if ((declares || loops) && !state_.current().starts_line) return parse_after_keyword(meant.keyword);
    state_.lose_track();
    return tree::Broken{};
  }

  tree::Broken reject_start(const Token& first) {
    if (first.kind == TokenKind::Invalid) {
      state_.lose_track();
    } else if (first.keyword == Keyword::Else) {
      state_.report(first.span, msg::else_without_if(), msg::group_with_braces());
    } else if (first.kind == TokenKind::Parameter) {
      state_.fail_expecting(to_message("'='"));
    } else {
      state_.fail(first.span, msg::expected_but_found(msg::a_command(), spelling(first)));
    }
    return {};
  }

  void report_reserved_name(const Token& word) {
    const bool is_command = word.command != nullptr;
    state_.report(word.span, (is_command ? msg::command_as_name : msg::keyword_as_name)(spelling(word)),
                  msg::rename_variable(state_.text(word)));
  }

  tree::Broken skip_assignment_to_reserved() {
    const Token word = state_.take();
    if (!state_.is_variable(word)) report_reserved_name(word);
    state_.take();
    parse_expression(state_);
    return {};
  }

  Block parse_block() {
    const Nesting nesting(state_, Nest::Statement);
    const Token opening = state_.take();
    Block block;
    state_.variables().open_block();
    parse_statements(block);
    state_.variables().close_block();

    const bool braces = opening.kind == TokenKind::OpenBrace;
    const std::string_view wanted = braces ? "'}'" : "'end'";
    const Token closing = state_.take();
    if (closing.kind == TokenKind::EndOfFile) {
      state_.report(opening.span, msg::unclosed_block(spelling(opening)), msg::add_closing(wanted));
    } else if (braces != (closing.kind == TokenKind::CloseBrace)) {
      state_.report(closing.span, msg::wrong_block_end(spelling(opening), wanted, spelling(closing)));
    }
    return block;
  }

  Block parse_body() {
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
    state_.variables().open_block();
    block.statements.push_back(parse_statement());
    state_.variables().close_block();
    return block;
  }

  tree::If parse_if() {
    tree::If chain;
    while (true) {
      chain.branches.push_back({.condition = parse_expression(state_), .body = parse_body()});
      while (state_.at(TokenKind::Semicolon)) state_.take();
      if (!state_.accept(Keyword::Else)) return chain;
      if (!state_.accept(Keyword::If)) break;
    }
    chain.otherwise = parse_body();
    return chain;
  }

  tree::Repeat parse_repeat() {
    tree::Repeat repeat{.count = boxed(parse_expression(state_))};
    if (!state_.at_assignment()) state_.accept(Keyword::Times);
    repeat.body = parse_body();
    return repeat;
  }

  tree::CallScript parse_call() {
    tree::CallScript call{.path = boxed(parse_expression(state_))};
    if (!state_.lost() && state_.at(TokenKind::OpenParen)) call.arguments = parse_arguments(state_);
    return call;
  }

  tree::Assignment parse_assignment() {
    tree::Assignment assignment{.target = boxed(parse_primary(state_))};
    state_.take();
    assignment.value = boxed(parse_expression(state_));
    return assignment;
  }

  // A reserved word on the next line is more likely the next statement than an attempt at a name.
  [[nodiscard]] bool at_name_to_declare() const {
    const Token& word = state_.current();
    const bool meant_as_name = !word.starts_line || state_.following().kind == TokenKind::Assign;
    return word.is_name() || (word.is_reserved_word() && meant_as_name && !at_block_end());
  }

  tree::Declaration parse_declaration(Keyword type) {
    tree::Declaration declaration{.type = type};
    while (at_name_to_declare()) {
      const Token name = state_.take();
      if (name.is_reserved_word()) report_reserved_name(name);
      tree::Declarator declarator{.name = state_.make(name.span, tree::Name{})};
      if (state_.accept(TokenKind::Assign)) declarator.value = boxed(parse_expression(state_));
      declaration.declarators.push_back(std::move(declarator));
      if (name.keyword != Keyword::None || name.command != nullptr) state_.variables().declare(state_.text(name));
      if (!state_.accept(TokenKind::Comma)) return declaration;
    }
    state_.fail_expecting(msg::a_variable_name(), state_.at(TokenKind::Integer) ? msg::names_start_with() : Message{});
    return declaration;
  }

  ParseState& state_;
};

}  // namespace

tree::Tree parse(const Source& source, FaultList& errors) {
  ParseState state(source, errors);
  return {.top = StatementParser(state).parse_file(), .node_count = state.node_count()};
}

std::optional<tree::Expression> parse_lone_expression(const Source& source) {
  FaultList errors(Severity::Error);
  ParseState state(source, errors);
  tree::Expression expression = parse_expression(state);
  if (!errors.empty() || source.text(expression.span) != source.text()) return std::nullopt;
  return expression;
}

}  // namespace sindarin
