// The statements that declare something: variables, functions, tests and includes.
#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/sign_slips.hpp"
#include "language/syntax/parser/statement_parser.hpp"
#include "language/syntax/parser/type_slips.hpp"

namespace sindarin {

void StatementParser::report_misuse(Naming naming, const Token& word) {
  const std::array phrases = {word.command != nullptr ? msg::command_as_name : msg::keyword_as_name,
                              msg::word_as_function, msg::word_as_task, msg::word_as_record};
  state_.report(word.span, phrases.at(static_cast<std::size_t>(naming))(spelling(word)),
                (naming == Naming::Variable ? msg::rename_variable : msg::give_it_another_name)(state_.text(word)));
  state_.note_misuse(naming, word);
}

void StatementParser::require_top_level(const Token& word) {
  if (open_bodies_ > 0) state_.report(word.span, msg::top_level_only(spelling(word)));
}

// A reserved word on the next line is more likely the next statement than an attempt at a name.
bool StatementParser::at_name_to_declare() const {
  const Token& word = state_.current();
  const bool meant_as_name = !word.starts_line || state_.following().kind == TokenKind::Assign;
  const bool ends_block = state_.at(Keyword::End) && open_begins_ > 0 && state_.following().kind != TokenKind::Assign;
  return word.is_name() || (word.is_reserved_word() && meant_as_name && !ends_block);
}

// A later type's name may be a function's too, as `image` is.
bool StatementParser::at_type_name() const {
  const Token& word = state_.current();
  if (word.is_reserved_word()) return is_type_name(word.keyword);
  return state_.following().kind != TokenKind::OpenParen && (is_type_name(word.keyword) || state_.is_record(word));
}

tree::Expression StatementParser::parse_type_name(const Token& word) {
  tree::TypeName type{.word = word.span};
  while (state_.at(TokenKind::OpenBracket)) {
    const Token key = state_.following();
    const bool is_of_list = key.kind == TokenKind::CloseBracket;
    const bool is_closed = is_of_list || state_.after_following().kind == TokenKind::CloseBracket;
    if (!is_closed && !is_type_name(key.keyword)) break;
    if (key.kind == TokenKind::Integer) {
      state_.report(key.span, msg::list_has_no_size(), msg::for_example(std::string(state_.text(word)) + "[] items"));
    } else if (!is_of_list && !can_be_key(key.type)) {
      reject_key_type(state_, key);
    }
    type.keys.push_back(is_of_list || key.kind == TokenKind::Integer ? Type::Nothing : key.type);
    state_.take();
    if (!is_of_list) state_.take();
    if (!state_.accept(TokenKind::CloseBracket))
      state_.report(key.span, msg::key_type_not_closed(),
                    {{}, Replacement{key.span, std::string(state_.text(key)) + "]"}});
  }
  return state_.make(word.span, std::move(type));
}

tree::Expression StatementParser::parse_new_name() {
  const Token name = state_.current();
  if (!at_name_to_declare()) {
    state_.fail_expecting(msg::a_variable_name(), state_.at(TokenKind::Integer) ? msg::names_start_with() : Message{});
    return state_.make(name.span, tree::Broken{});
  }
  if (name.is_reserved_word()) report_misuse(Naming::Variable, name);
  return state_.make(state_.take().span, tree::Name{});
}

void StatementParser::declare(const tree::Expression& name) {
  if (tree::as<tree::Name>(name) != nullptr) state_.variables().declare(state_.text(name.span));
}

tree::Declaration StatementParser::parse_declaration(const Token& word) {
  return parse_declarators(word, parse_type_name(word));
}

tree::Declaration StatementParser::parse_declarators(const Token& word, tree::Expression type) {
  tree::Declaration declaration{.type = boxed(std::move(type))};
  while (true) {
    tree::Declarator declarator{.name = parse_new_name()};
    if (tree::as<tree::Broken>(declarator.name) != nullptr) break;
    if (state_.at(TokenKind::OpenBracket) && !state_.current().starts_line) {
      reject_brackets_after_name(state_, word, declarator.name.span);
      std::get<tree::TypeName>(declaration.type->node).keys.push_back(Type::Nothing);
    }
    if (state_.at_pair(TokenKind::Colon, TokenKind::Assign)) reject_walrus(state_, word);
    if (state_.accept(TokenKind::Assign)) {
      const Awaiting awaiting(state_, word.type);
      declarator.value = boxed(parse_expression(state_));
      reject_decimal_comma(state_);
    }
    declare(declarator.name);
    declaration.declarators.push_back(std::move(declarator));
    if (!state_.accept(TokenKind::Comma)) break;
  }
  return declaration;
}

StatementParser::Node StatementParser::parse_persistent() {
  if (!at_type_name() && at_unknown_type(state_)) {
    report_unknown_type(state_);
  } else if (!at_type_name()) {
    fail_expecting_type(state_);
    return tree::Broken{};
  }
  if (state_.current().type == Type::Image)
    state_.report(state_.current().span, msg::image_not_persistent(), msg::save_screenshot());
  if (state_.current().type == Type::Font)
    state_.report(state_.current().span, msg::font_not_persistent(), msg::learn_font_each_run());
  if (state_.current().type == Type::Window)
    state_.report(state_.current().span, msg::window_not_persistent(), msg::find_window_each_run());
  tree::Declaration declaration = parse_declaration(state_.take());
  declaration.is_persistent = true;
  return declaration;
}

StatementParser::Node StatementParser::parse_setting() {
  const Message example = msg::for_example(R"(setting Number delay = 40 from 10 to 90 label "Delay")");
  if (!at_type_name() && at_unknown_type(state_)) {
    report_unknown_type(state_, example);
  } else if (!at_type_name()) {
    fail_expecting_type(state_, example);
    return tree::Broken{};
  }
  tree::Declaration declaration{.type = boxed(parse_type_name(state_.take())),
                                .setting = std::make_unique<tree::Declaration::Setting>()};
  tree::Declarator declarator{.name = parse_new_name()};
  if (tree::as<tree::Broken>(declarator.name) != nullptr) return tree::Broken{};
  if (!state_.accept(TokenKind::Assign)) state_.fail_expecting(to_message("'='"), example);
  declarator.value = boxed(parse_expression(state_));
  reject_decimal_comma(state_);
  declare(declarator.name);
  declaration.declarators.push_back(std::move(declarator));

  if (state_.accept_clause(Keyword::From)) {
    declaration.setting->least = boxed(parse_expression(state_));
    expect(Keyword::To, to_message("'to'"));
    declaration.setting->most = boxed(parse_expression(state_));
  }
  if (state_.accept_clause(Keyword::Label)) declaration.setting->label = boxed(parse_expression(state_));
  return declaration;
}

StatementParser::Node StatementParser::parse_function(bool is_foreign) {
  const bool has_type = (at_type_name() && state_.following().kind != TokenKind::OpenParen) || at_unknown_type(state_);
  if (has_type && !at_type_name() && !is_foreign) report_unknown_type(state_);
  std::unique_ptr<tree::Expression> result = has_type ? boxed(parse_type_name(state_.take())) : nullptr;
  if (is_foreign && !result) result = boxed(missing_type());
  return parse_from_function_name(std::move(result), is_foreign);
}

StatementParser::Node StatementParser::parse_from_function_name(std::unique_ptr<tree::Expression> result,
                                                                bool is_foreign) {
  const Token name = state_.as_written(state_.current());
  if (name.kind != TokenKind::Word) {
    state_.fail_expecting(msg::a_function_name());
    return tree::Broken{};
  }
  const bool starts_a_statement = can_start_statement(name.keyword) && name.keyword != Keyword::LaterType;
  const bool is_a_command = name.command != nullptr && !name.command->yields_to_function;
  if (name.is_reserved_word() || is_a_command || starts_a_statement || name.keyword == Keyword::Not) {
    report_misuse(Naming::Function, name);
  }
  state_.functions.declared.insert(fold_case(state_.text(name)));
  tree::Function function{.header = std::make_unique<tree::Function::Header>(tree::Function::Header{
                              .name = state_.make(state_.take().span, tree::Name{}), .result = std::move(result)})};
  state_.variables().open_block();
  parse_parameters(*function.header, is_foreign);
  const std::optional<bool> outer = std::exchange(gives_value_, function.header->result != nullptr);
  const bool was_foreign = std::exchange(is_in_foreign_function_, is_foreign);
  if (is_foreign) state_.skip_line(true);
  function.body = is_foreign ? parse_loose_body(name.span) : parse_body();
  is_in_foreign_function_ = was_foreign;
  gives_value_ = outer;
  state_.variables().close_block();
  return function;
}

void StatementParser::parse_parameters(tree::Function::Header& header, bool is_foreign) {
  if (is_foreign && !state_.at(TokenKind::OpenParen)) return;
  bool has_missed_type = is_foreign;
  if (!state_.accept(TokenKind::OpenParen)) state_.fail_expecting(to_message("'('"));
  while (!state_.lost() && !state_.accept(TokenKind::CloseParen)) {
    if (!header.parameters.empty() && !state_.accept(TokenKind::Comma)) state_.fail_expecting(msg::comma_or("')'"));
    if (!at_type_name() && !state_.at(TokenKind::Word)) fail_expecting_type(state_);
    if (state_.lost()) break;
    const bool has_type = at_type_name() || at_unknown_type(state_);
    if (!at_type_name() && !std::exchange(has_missed_type, true))
      report_unknown_type(state_, msg::for_example("function greet(String name, Number count)"));
    tree::Expression type = has_type ? parse_type_name(state_.take()) : missing_type();
    declare(header.parameters.emplace_back(std::move(type), parse_new_name()).second);
    // Python's `n: int = 5`.
    while (!has_type && !state_.at(TokenKind::Comma) && !state_.at(TokenKind::CloseParen) &&
           !state_.current().starts_line && !at_block_start() && !at_block_end())
      state_.take();
  }
  // The parameters that are left would be taken for declarations.
  while (state_.lost() && !at_block_start() && !at_block_end() && !state_.current().starts_line) state_.take();
}

tree::Return StatementParser::parse_return(const Token& word) {
  if (is_in_foreign_function_ && (state_.current().starts_line || at_block_end())) return {};
  if (gives_value_.value_or(false)) return {boxed(parse_expression(state_))};
  const Token next = state_.current();
  const bool is_literal = next.kind >= TokenKind::Integer && next.kind <= TokenKind::TemplateStart;
  const bool is_variable = next.is_name() && state_.is_variable(next) && !state_.at_assignment();
  const bool has_value =
      !next.starts_line && (is_literal || is_variable || state_.at(Keyword::True) || state_.at(Keyword::False));
  if (!gives_value_) {
    const bool is_excused = state_.has_labels || is_in_block_after_call_;
    if (!is_excused) state_.report(word.span, msg::return_outside_function());
    if (is_excused && !has_value) state_.skip_line();
  } else if (has_value && is_in_handler_) {
    state_.report(next.span, msg::handler_gives_no_value());
  } else if (has_value) {
    state_.report(next.span, msg::return_takes_no_value(), msg::give_function_a_type());
  }
  if (has_value) parse_expression(state_);
  return {};
}

StatementParser::Node StatementParser::parse_test() {
  if (state_.at(TokenKind::Text)) return tree::Test{.name = boxed(parse_postfixed(state_)), .body = parse_body()};
  state_.fail_expecting(msg::a_quoted_text());
  return tree::Broken{};
}

tree::Include StatementParser::parse_include() {
  tree::Include include;
  if (!state_.at(TokenKind::Text)) {
    state_.fail_expecting(msg::a_quoted_text());
    return include;
  }
  const Token path = state_.take();
  const Source::File* file = nullptr;
  try {
    file = find_include_(text_of_literal(state_.text(path)), path.span);
  } catch (const Failure& failure) {
    state_.report(path.span, failure.message(), failure.hint());
  }
  if (file == nullptr) return include;
  state_.inside(*file, [&] {
    const Nesting nesting(state_, Nest::Statement);
    include.included = parse_file();
  });
  std::erase_if(include.included.statements,
                [](const tree::Statement& statement) { return !tree::is_definition(statement); });
  return include;
}

}  // namespace sindarin
