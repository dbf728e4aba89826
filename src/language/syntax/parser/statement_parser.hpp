// Internal to the parser. parser.cpp has the statements that act, definition_parser.cpp those that declare, and
// handler_parser.cpp those that run beside the rest.
#pragma once

#include <optional>
#include <span>

#include "language/syntax/parser/parse_state.hpp"
#include "language/syntax/parser/parser.hpp"

namespace sindarin {

class StatementParser {
 public:
  StatementParser(ParseState& state, const IncludeFinder& find_include) : state_(state), find_include_(find_include) {}

  tree::Block parse_file();

 private:
  using Node = decltype(tree::Statement::node);

  [[nodiscard]] std::string spelling(const Token& token) const;
  [[nodiscard]] bool at_block_start() const;
  [[nodiscard]] bool at_block_end() const;
  void expect(Keyword word, const Message& wanted);
  // Passes any semicolons, and takes the word if it is next.
  bool accept_continuation(Keyword word);

  void parse_statements(tree::Block& block);
  tree::Statement parse_statement();
  Node parse_node();
  Node parse_after_keyword(const Token& word);
  Node parse_after_unknown_word(const Token& word);
  tree::Broken reject_start(const Token& first);
  tree::Broken skip_assignment_to_reserved();
  tree::Block parse_block();
  void close_block(const Token& opening, tree::Block& block);
  tree::Block parse_body();
  tree::Block parse_body_with(std::span<const tree::Expression> variables);
  tree::If parse_if();
  tree::Repeat parse_repeat();
  Node parse_for();
  tree::Try parse_try();
  tree::WaitUntil parse_wait_until();
  tree::Exit parse_exit();
  tree::CallScript parse_call();
  tree::Assignment parse_assignment();

  void report_reserved_name(const Token& word);
  void require_top_level(const Token& word);
  [[nodiscard]] bool at_name_to_declare() const;
  [[nodiscard]] bool at_type_name() const;
  // After its word.
  tree::Expression parse_type_name(const Token& word);
  tree::Expression parse_new_name();
  void declare(const tree::Expression& name);
  tree::Declaration parse_declaration(const Token& word);
  Node parse_persistent();
  Node parse_setting();
  Node parse_record();
  tree::Statement parse_fields();
  Node parse_function();
  void parse_parameters(tree::Function::Header& header);
  tree::Return parse_return(const Token& word);
  Node parse_test();
  tree::Include parse_include();

  const TriggerDeclaration& parse_trigger_word();
  tree::Handler::Options parse_options(TriggerDeclaration::Options kind);
  tree::Block parse_routine(const tree::Expression* variable);
  Node parse_handler(const TriggerDeclaration& declaration);
  Node parse_task();

  ParseState& state_;
  const IncludeFinder& find_include_;
  int open_bodies_ = 0;
  std::optional<bool> gives_value_;  // Wherever `return` may stand.
  bool is_in_handler_ = false;
};

}  // namespace sindarin
