// Variables and functions that are declared as in another language. Each gives one error, and is still declared.
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {

tree::Expression StatementParser::missing_type() {
  const std::uint32_t here = state_.current().span.begin;
  return state_.make({here, here}, tree::TypeName{.word = {here, here}});
}

tree::Declaration StatementParser::declare_without_type(const Token& name) {
  tree::Declaration declaration{.type = boxed(missing_type())};
  declaration.type->span = std::get<tree::TypeName>(declaration.type->node).word = {name.span.begin, name.span.begin};
  tree::Declarator& declarator =
      declaration.declarators.emplace_back(tree::Declarator{.name = state_.make(name.span, tree::Name{})});
  declarator.name.span = name.span;
  declare(declarator.name);
  return declaration;
}

// The `const` of `const Number x`, or the `global` of `global x = 5` where x is declared already.
bool StatementParser::reject_modifier(const Token& word) {
  const auto is_word_next = [this] {
    return state_.following().kind == TokenKind::Word && !state_.following().starts_line;
  };
  if (!state_.at(TokenKind::Word) || state_.current().starts_line) return false;
  while (is_foreign_modifier(state_.text(state_.current())) && is_word_next()) state_.take();
  const Token first = state_.current();
  const ForeignWord* const foreign = find_foreign_word(state_.text(first));
  const bool is_type = at_type_name() || state_.at(Keyword::Function) ||
                       (foreign != nullptr &&
                        (foreign->role == ForeignWord::Role::Type || foreign->role == ForeignWord::Role::Definition));
  const bool assigns = fold_case(state_.text(word)) == "global" && state_.is_variable(first) &&
                       (state_.at_assignment() || state_.following().kind == TokenKind::Colon);
  if (!assigns && (!is_type || (!is_word_next() && !state_.are_type_brackets_next()))) return false;
  state_.report(word.span, msg::foreign_word(spelling(word)),
                {msg::word_is_not_needed(), Replacement{{word.span.begin, first.span.begin}, ""}});
  return true;
}

std::optional<StatementParser::Node> StatementParser::parse_foreign_declaration(const Token& word,
                                                                                const ForeignWord& foreign) {
  const bool is_modifier = is_foreign_modifier(state_.text(word));
  if (is_modifier && reject_modifier(word)) {
    const Nesting nesting(state_, Nest::Statement);
    return parse_node();
  }
  if (state_.current().starts_line || (!state_.at(TokenKind::Word) && !state_.at(TokenKind::OpenBracket)))
    return std::nullopt;
  const ForeignWord* meant = &foreign;
  // Python's `global x` declares nothing, but AutoHotkey's `global x := 5` does.
  const TokenKind next = state_.following().kind;
  if (is_modifier && (next == TokenKind::Assign || next == TokenKind::Colon)) meant = find_foreign_word("var");
  if (meant->role == ForeignWord::Role::Type && state_.at_function_header()) meant = find_foreign_word("def");
  if (meant->role != ForeignWord::Role::Type && meant->role != ForeignWord::Role::Definition) return std::nullopt;
  state_.report(word.span, msg::foreign_word(spelling(word)), hint_for_foreign(*meant, word.span));
  if (meant->role == ForeignWord::Role::Definition) return parse_function(true);
  return parse_declaration(word);
}

StatementParser::Node StatementParser::parse_after_type(const Token& word) {
  tree::Expression type = parse_type_name(word);
  if (!state_.at_function_header()) return parse_declarators(word, std::move(type));
  const std::string start = "function " + std::string(state_.text(type.span));
  state_.report(state_.current().span, msg::function_needs_its_word(),
                {write_it_as(start + " " + std::string(state_.text(state_.current())) + "(...) { ... }"),
                 Replacement{type.span, start}});
  return parse_from_function_name(boxed(std::move(type)), false);
}

}  // namespace sindarin
