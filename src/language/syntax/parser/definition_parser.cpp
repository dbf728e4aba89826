// The statements that declare something: variables, records, functions, tests and includes.
#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

void fail_expecting_type(ParseState& state, Message hint = {}) {
  NearestWord nearest(state.text(state.current()));
  for (const Type type : basic_types()) nearest.consider(type->name);
  for (const std::string& record : state.records.all()) nearest.consider(record);
  state.fail_expecting(msg::a_type_name(), {std::move(hint), state.respelling(nearest)});
}

}  // namespace

void StatementParser::report_reserved_name(const Token& word) {
  const bool is_command = word.command != nullptr;
  state_.report(word.span, (is_command ? msg::command_as_name : msg::keyword_as_name)(spelling(word)),
                msg::rename_variable(state_.text(word)));
}

void StatementParser::require_top_level(const Token& word) {
  if (open_bodies_ > 0) state_.report(word.span, msg::top_level_only(spelling(word)));
}

// A reserved word on the next line is more likely the next statement than an attempt at a name.
bool StatementParser::at_name_to_declare() const {
  const Token& word = state_.current();
  const bool meant_as_name = !word.starts_line || state_.following().kind == TokenKind::Assign;
  return word.is_name() || (word.is_reserved_word() && meant_as_name && !at_block_end());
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
    if (!is_of_list && state_.after_following().kind != TokenKind::CloseBracket) break;
    if (key.kind == TokenKind::Integer) {
      state_.report(key.span, msg::list_has_no_size(), msg::for_example(std::string(state_.text(word)) + "[] items"));
    } else if (!is_of_list && !can_be_key(key.type)) {
      state_.report(key.span, msg::no_such_key_type(spelling(key)), msg::types_of_keys());
    }
    type.keys.push_back(is_of_list || key.kind == TokenKind::Integer ? Type::Nothing : key.type);
    for (int taken = is_of_list ? 1 : 0; taken < 3; ++taken) state_.take();
  }
  return state_.make(word.span, std::move(type));
}

tree::Expression StatementParser::parse_new_name() {
  const Token name = state_.current();
  if (!at_name_to_declare()) {
    state_.fail_expecting(msg::a_variable_name(), state_.at(TokenKind::Integer) ? msg::names_start_with() : Message{});
    return state_.make(name.span, tree::Broken{});
  }
  if (name.is_reserved_word()) report_reserved_name(name);
  return state_.make(state_.take().span, tree::Name{});
}

void StatementParser::declare(const tree::Expression& name) {
  if (tree::as<tree::Name>(name) != nullptr) state_.variables().declare(state_.text(name.span));
}

tree::Declaration StatementParser::parse_declaration(const Token& word) {
  tree::Declaration declaration{.type = boxed(parse_type_name(word))};
  while (true) {
    tree::Declarator declarator{.name = parse_new_name()};
    if (tree::as<tree::Broken>(declarator.name) != nullptr) break;
    if (state_.accept(TokenKind::Assign)) declarator.value = boxed(parse_expression(state_));
    declare(declarator.name);
    declaration.declarators.push_back(std::move(declarator));
    if (!state_.accept(TokenKind::Comma)) break;
  }
  return declaration;
}

StatementParser::Node StatementParser::parse_persistent() {
  if (!at_type_name()) {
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
  if (!at_type_name()) {
    fail_expecting_type(state_, example);
    return tree::Broken{};
  }
  tree::Declaration declaration{.type = boxed(parse_type_name(state_.take())),
                                .setting = std::make_unique<tree::Declaration::Setting>()};
  tree::Declarator declarator{.name = parse_new_name()};
  if (tree::as<tree::Broken>(declarator.name) != nullptr) return tree::Broken{};
  if (!state_.accept(TokenKind::Assign)) state_.fail_expecting(to_message("'='"), example);
  declarator.value = boxed(parse_expression(state_));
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

StatementParser::Node StatementParser::parse_record() {
  const Token name = state_.current();
  if (name.kind != TokenKind::Word || at_block_start()) {
    state_.fail_expecting(msg::a_record_name(), msg::for_example("record Flask { Macrokey button  Number lasts = 5 }"));
    return tree::Broken{};
  }
  const bool is_grammar = name.command != nullptr || can_start_statement(name.keyword) ||
                          starts_statement_unless_function(name.keyword) || name.keyword == Keyword::Not;
  if (name.is_reserved_word() || is_type_name(name.keyword) ||
      (is_grammar && fold_case(state_.text(name)) == state_.text(name)))
    state_.report(name.span, msg::word_as_record(spelling(name)));
  state_.records.declare(state_.text(name));
  tree::Record record{.name = boxed(state_.make(state_.take().span, tree::Name{}))};
  if (!at_block_start()) {
    state_.fail_expecting(to_message("'{'"));
    return record;
  }
  const Token opening = state_.take();
  while (!at_block_end()) {
    if (state_.accept(TokenKind::Semicolon) || state_.accept(TokenKind::Comma)) continue;
    if (at_type_name()) {
      record.body.statements.push_back(parse_fields());
    } else {
      fail_expecting_type(state_, msg::fields_look_like());
      state_.take();
    }
    while (state_.lost() && !at_block_end() && !state_.current().starts_line && !at_type_name()) state_.take();
    state_.regain_track();
  }
  close_block(opening, record.body);
  return record;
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

StatementParser::Node StatementParser::parse_function() {
  std::unique_ptr<tree::Expression> result = at_type_name() ? boxed(parse_type_name(state_.take())) : nullptr;
  const Token name = state_.current();
  if (name.kind != TokenKind::Word) {
    state_.fail_expecting(msg::a_function_name());
    return tree::Broken{};
  }
  const bool starts_a_statement = can_start_statement(name.keyword) && name.keyword != Keyword::LaterType;
  const bool is_a_command = name.command != nullptr && !name.command->yields_to_function;
  if (name.is_reserved_word() || is_a_command || starts_a_statement || name.keyword == Keyword::Not) {
    state_.report(name.span, msg::word_as_function(spelling(name)));
  }
  state_.functions.declared.insert(fold_case(state_.text(name)));
  tree::Function function{.header = std::make_unique<tree::Function::Header>(tree::Function::Header{
                              .name = state_.make(state_.take().span, tree::Name{}), .result = std::move(result)})};
  state_.variables().open_block();
  parse_parameters(*function.header);
  const std::optional<bool> outer = std::exchange(gives_value_, function.header->result != nullptr);
  function.body = parse_body();
  gives_value_ = outer;
  state_.variables().close_block();
  return function;
}

void StatementParser::parse_parameters(tree::Function::Header& header) {
  if (!state_.accept(TokenKind::OpenParen)) state_.fail_expecting(to_message("'('"));
  while (!state_.lost() && !state_.accept(TokenKind::CloseParen)) {
    if (!header.parameters.empty() && !state_.accept(TokenKind::Comma)) state_.fail_expecting(msg::comma_or("')'"));
    if (!at_type_name()) fail_expecting_type(state_);
    if (state_.lost()) break;
    tree::Expression type = parse_type_name(state_.take());
    declare(header.parameters.emplace_back(std::move(type), parse_new_name()).second);
  }
  // The parameters that are left would be taken for declarations.
  while (state_.lost() && !at_block_start() && !at_block_end() && !state_.current().starts_line) state_.take();
}

tree::Return StatementParser::parse_return(const Token& word) {
  if (gives_value_.value_or(false)) return {boxed(parse_expression(state_))};
  const Token next = state_.current();
  const bool is_literal = next.kind >= TokenKind::Integer && next.kind <= TokenKind::TemplateStart;
  const bool is_variable = next.is_name() && state_.is_variable(next) && !state_.at_assignment();
  const bool has_value =
      !next.starts_line && (is_literal || is_variable || state_.at(Keyword::True) || state_.at(Keyword::False));
  if (!gives_value_) {
    state_.report(word.span, msg::return_outside_function());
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
