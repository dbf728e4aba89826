// Internal to the parser. parser.cpp has blocks and the statements that act, control_parser.cpp those that choose and
// repeat, definition_parser.cpp and record_parser.cpp those that declare, handler_parser.cpp those that run beside the
// rest, and slip_parser.cpp and declaration_slips.cpp those that are none.
#pragma once

#include <optional>
#include <span>

#include "language/syntax/foreign_words.hpp"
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
  void open_body();
  void close_body();
  tree::Block parse_block();
  void close_block(const Token& opening, tree::Block& block);
  tree::Block parse_body();
  tree::Block parse_body_with(std::span<const tree::Expression> variables);
  tree::If parse_if();
  tree::While parse_while();
  tree::Repeat parse_repeat();
  Node parse_for(const Token& word);
  tree::Try parse_try();
  tree::WaitUntil parse_wait_until();
  tree::Exit parse_exit();
  tree::CallScript parse_call();
  Node parse_assignment();
  Node parse_call_statement();

  Node parse_after_unknown_word(const Token& word);
  // Gives the word that it is nearest to.
  Token reject_unknown_word(const Token& word);
  Node parse_after_label(const Token& word);
  Node parse_foreign(const Token& word, const ForeignWord& foreign);
  bool reject_modifier(const Token& word);
  std::optional<Node> parse_foreign_declaration(const Token& word, const ForeignWord& foreign);
  // Variables, or a function that lacks its first word.
  Node parse_after_type(const Token& word);
  void skip_foreign_block(const Token& word);
  bool was_foreign_header(const Token& word);
  Node parse_rest_of_loop(tree::ForEach loop, const Token& word);
  Node parse_bracketed_for(const Token& word);
  bool accept_foreign_catch(tree::Try& attempt);
  [[nodiscard]] bool at_deeper_line(Span header) const;
  tree::Block parse_loose_body(Span header);
  void reject_colon_before_body();
  void forget_comment(tree::Block& block) const;
  tree::Broken reject_start(const Token& first);
  Node parse_assignment_to_reserved();
  tree::Expression missing_type();
  tree::Declaration declare_without_type(const Token& name);

  void report_misuse(Naming naming, const Token& word);
  void require_top_level(const Token& word);
  [[nodiscard]] bool at_name_to_declare() const;
  [[nodiscard]] bool at_type_name() const;
  // After its word.
  tree::Expression parse_type_name(const Token& word);
  tree::Expression parse_new_name();
  void declare(const tree::Expression& name);
  tree::Declaration parse_declaration(const Token& word);
  tree::Declaration parse_declarators(const Token& word, tree::Expression type);
  Node parse_persistent();
  Node parse_setting();
  Node parse_record();
  void parse_into_record(tree::Record& record);
  tree::Statement parse_fields();
  // A foreign one, such as a `def`, has had its error, and need not give types.
  Node parse_function(bool is_foreign = false);
  Node parse_from_function_name(std::unique_ptr<tree::Expression> result, bool is_foreign);
  void parse_parameters(tree::Function::Header& header, bool is_foreign);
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
  bool is_in_foreign_function_ = false;
  // A call and a block are how AutoHotkey declares a function. Only the checker can tell, so it judges their `return`.
  bool is_in_block_after_call_ = false;
  int open_begins_ = 0;
};

}  // namespace sindarin
