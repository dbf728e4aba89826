#include "language/syntax/parser/expression_parser.hpp"

#include <optional>

#include "base/text/text.hpp"
#include "language/syntax/foreign_words.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_hints.hpp"
#include "language/syntax/parser/literal_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/method_slips.hpp"
#include "language/syntax/parser/sign_slips.hpp"

namespace sindarin {
namespace {

using tree::Expression;
using tree::Operator;

// Loosest first.
enum class Level : std::uint8_t { None, Or, And, Not, Comparison, Sum, Product, Unary };

struct BinaryOperator {
  Operator op = Operator::None;
  Level level = Level::None;
};

BinaryOperator binary_operator(const Token& token) {
  if (token.kind == TokenKind::Or || token.keyword == Keyword::Or) return {Operator::Or, Level::Or};
  if (token.kind == TokenKind::And || token.keyword == Keyword::And) return {Operator::And, Level::And};
  switch (token.kind) {
    case TokenKind::Assign:
    case TokenKind::Equal: return {Operator::Equal, Level::Comparison};
    case TokenKind::NotEqual: return {Operator::NotEqual, Level::Comparison};
    case TokenKind::Less: return {Operator::Less, Level::Comparison};
    case TokenKind::LessOrEqual: return {Operator::LessOrEqual, Level::Comparison};
    case TokenKind::Greater: return {Operator::Greater, Level::Comparison};
    case TokenKind::GreaterOrEqual: return {Operator::GreaterOrEqual, Level::Comparison};
    case TokenKind::Plus: return {Operator::Add, Level::Sum};
    case TokenKind::Minus: return {Operator::Subtract, Level::Sum};
    case TokenKind::Star: return {Operator::Multiply, Level::Product};
    case TokenKind::Slash: return {Operator::Divide, Level::Product};
    case TokenKind::Percent: return {Operator::Remainder, Level::Product};
    default: return {};
  }
}

class InsideBrackets {
 public:
  explicit InsideBrackets(ParseState& state)
      : state_(state),
        nesting_(state, Nest::Bracket),
        were_adjacent_(std::exchange(state.operands_are_adjacent, false)) {}
  ~InsideBrackets() { state_.operands_are_adjacent = were_adjacent_; }
  InsideBrackets(const InsideBrackets&) = delete;
  InsideBrackets& operator=(const InsideBrackets&) = delete;

 private:
  ParseState& state_;
  Nesting nesting_;
  bool were_adjacent_;
};

// A reserved word that was declared all the same has had its error there.
bool is_read_as_name(const ParseState& state, const Token& word) {
  return word.is_name() || state.is_variable(word) || state.is_misused(Naming::Task, word) ||
         (state.following().kind == TokenKind::Dot && is_foreign_module(state.text(word)));
}

Expression parse_word(ParseState& state) {
  const Token word = state.current();
  if ((state.at(Keyword::True) || state.at(Keyword::False)) && (state.misused.empty() || !is_read_as_name(state, word)))
    return state.make(state.take().span, tree::NumberLiteral{word.keyword == Keyword::True ? 1 : 0});
  const TokenKind next = state.following().kind;
  if (word.is_name() && next == TokenKind::OpenParen && !(state.operands_are_adjacent && state.is_variable(word))) {
    return state.make(word.span, tree::Call{.name = state.take().span, .arguments = parse_arguments(state)});
  }
  const bool may_be_prefix = next == TokenKind::Text || next == TokenKind::Key || next == TokenKind::OpenBrace;
  if (may_be_prefix && reject_foreign_prefix(state)) return state.make(word.span, tree::Broken{});
  if (is_read_as_name(state, word)) return state.make(state.take().span, tree::Name{});
  return reject_as_value(state);
}

// `parse_item` adds one item or more.
template <typename ParseItem>
std::vector<Expression> parse_bracketed(ParseState& state, TokenKind closing, std::string_view closing_spelling,
                                        const ParseItem& parse_item) {
  const InsideBrackets inside(state);
  const Span opening = state.take().span;
  std::vector<Expression> items;
  if (state.accept(closing)) return items;
  do {
    parse_item(items);
  } while (!state.lost() && state.accept(TokenKind::Comma));
  if (!state.accept(closing)) fail_to_close(state, closing_spelling, opening, items.back());
  return items;
}

Expression parse_named(ParseState& state) {
  const Span name = state.take().span;
  state.take();
  return state.make(name, tree::Named{.name = name, .value = boxed(parse_expression(state))});
}

Expression parse_template(ParseState& state) {
  const InsideBrackets inside(state);
  const Span first = state.current().span;
  tree::Template text;
  while (true) {
    const TokenKind kind = state.current().kind;
    text.pieces.push_back({.text = text_of_template(state.text(state.take()), state.text(first))});
    if (kind == TokenKind::TemplateEnd) return state.make(first, std::move(text));
    text.pieces.back().value = boxed(parse_expression(state));
    if (!state.lost() && (state.at(TokenKind::TemplateMiddle) || state.at(TokenKind::TemplateEnd))) continue;
    fail_to_close_hole(state);
    return state.make(first, tree::Broken{});
  }
}

Expression parse_tuple(ParseState& state) {
  const Span first = state.current().span;
  tree::Tuple tuple{parse_bracketed(state, TokenKind::CloseBracket, "']'", [&state](std::vector<Expression>& items) {
    items.push_back(parse_expression(state));
  })};
  return state.lost() ? state.make(first, tree::Broken{}) : state.make(first, std::move(tuple));
}

Expression parse_group(ParseState& state) {
  const Span first = state.current().span;
  const InsideBrackets inside(state);
  state.take();
  tree::Group group{boxed(parse_expression(state))};
  if (state.accept(TokenKind::CloseParen)) return state.make(first, std::move(group));
  fail_to_close_group(state, first, *group.inner);
  return state.make(first, tree::Broken{});
}

Expression parse_list(ParseState& state) {
  const Token opening = state.current();
  // More likely a body whose condition is missing.
  const Token& first = state.following();
  if ((first.is_reserved_command() || (starts_statement(first.keyword) && first.keyword != Keyword::Color)) &&
      !state.is_misused(Naming::Variable, first) && !state.is_misused(Naming::Function, first) &&
      !state.is_misused(Naming::Record, first)) {
    state.fail_expecting(msg::a_value());
    return state.make(opening.span, tree::Broken{});
  }
  bool has_keys = false;
  std::vector<Expression> parts =
      parse_bracketed(state, TokenKind::CloseBrace, "'}'", [&](std::vector<Expression>& items) {
        items.push_back(parse_expression(state));
        if (items.size() == 1) has_keys = !state.lost() && state.at(TokenKind::Colon);
        if (!has_keys) return;
        if (!state.accept(TokenKind::Colon)) fail_to_find_colon(state);
        items.push_back(parse_expression(state));
      });
  if (state.lost()) return state.make(opening.span, tree::Broken{});
  if (has_keys) return state.make(opening.span, tree::MapLiteral{std::move(parts)});
  return state.make(opening.span, tree::ListLiteral{std::move(parts)});
}

Expression parse_primary(ParseState& state) {
  const Token token = state.current();
  switch (token.kind) {
    case TokenKind::Integer:
    case TokenKind::Decimal: return parse_number(state);
    case TokenKind::Text: return state.make(token.span, tree::TextLiteral{text_of_literal(state.text(state.take()))});
    case TokenKind::Template:
      return state.make(token.span, tree::TextLiteral{text_of_template(state.text(token), state.text(state.take()))});
    case TokenKind::TemplateStart: return parse_template(state);
    case TokenKind::Key: return parse_key(state);
    case TokenKind::Parameter: return parse_parameter(state);
    case TokenKind::Word: return parse_word(state);
    case TokenKind::OpenBracket: return parse_tuple(state);
    case TokenKind::OpenParen: return parse_group(state);
    case TokenKind::OpenBrace: return parse_list(state);
    default: return reject_as_value(state);
  }
}

Expression parse_index(ParseState& state, Expression list) {
  const Span first = list.span;
  const InsideBrackets inside(state);
  const Span opening = state.take().span;
  tree::Index index{.list = boxed(std::move(list)), .index = boxed(parse_expression(state))};
  if (state.accept(TokenKind::CloseBracket)) return state.make(first, std::move(index));
  fail_to_close_index(state, opening, *index.index);
  if (state.at(TokenKind::Colon)) return state.make(first, tree::Broken{});
  return state.make(first, std::move(index));
}

Expression parse_method(ParseState& state, const Expression& whole) {
  const Span name = state.take().span;
  const std::size_t count = parse_arguments(state).size();
  return reject_method(state, whole, name, count);
}

Expression parse_suffixes(ParseState& state, Expression value) {
  const Span first = value.span;
  const bool is_index = state.at(TokenKind::OpenBracket) && !(state.operands_are_adjacent && state.at_tuple());
  if (state.lost() || (!is_index && !state.at(TokenKind::Dot)) || state.at_pair(TokenKind::Dot, TokenKind::Assign))
    return value;
  // Each suffix makes the tree one level deeper.
  const Nesting nesting(state, Nest::Suffix);
  if (is_index) return parse_suffixes(state, parse_index(state, std::move(value)));
  state.take();
  if (state.at(TokenKind::Word) && state.following().kind == TokenKind::OpenParen && !state.operands_are_adjacent)
    return parse_suffixes(state, parse_method(state, value));
  if (state.at(TokenKind::Word)) {
    tree::Component component{.whole = boxed(std::move(value)), .name = state.take().span};
    return parse_suffixes(state, state.make(first, std::move(component)));
  }
  reject_lone_dot(state);
  return value;
}

Expression parse_from_level(ParseState& state, Level loosest);

Expression parse_prefixed(ParseState& state, Operator op, Level operand_level) {
  const Span first = state.current().span;
  const Nesting nesting(state, Nest::UnaryOperator);
  state.take();
  return state.make(first, tree::Unary{op, boxed(parse_from_level(state, operand_level))});
}

Expression parse_operand(ParseState& state, Level loosest) {
  if (state.at(Keyword::Not) && !state.is_variable(state.current())) {
    if (loosest > Level::Not) state.report(state.current().span, msg::not_needs_brackets());
    return parse_prefixed(state, Operator::Not, Level::Not);
  }
  if (state.at(TokenKind::Minus)) {
    if (state.following().kind == TokenKind::Integer) return parse_number(state);
    return parse_prefixed(state, Operator::Negate, Level::Unary);
  }
  if (state.at(TokenKind::Bang)) return parse_prefixed(state, Operator::Not, Level::Unary);
  if (state.at(Keyword::Color) && !state.is_misused(Naming::Task, state.current()) &&
      (!state.is_variable(state.current()) || state.is_tuple_next())) {
    return parse_prefixed(state, Operator::ReadColor, Level::Unary);
  }
  return parse_postfixed(state);
}

Expression parse_chain(ParseState& state, Expression first_operand, Level level) {
  const Span first = first_operand.span;
  const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
  tree::Chain chain;
  chain.links.reserve(2);
  chain.links.push_back({.operand = std::move(first_operand)});
  while (!state.lost() && binary_operator(state.current()).level == level) {
    const Token token = state.take();
    chain.links.push_back(
        {.op = binary_operator(token).op, .op_span = token.span, .operand = parse_from_level(state, tighter)});
  }
  return state.make(first, std::move(chain));
}

Expression parse_from_level(ParseState& state, Level loosest) {
  Expression expression = parse_operand(state, loosest);
  while (!state.lost() && binary_operator(state.current()).level >= loosest) {
    expression = parse_chain(state, std::move(expression), binary_operator(state.current()).level);
  }
  return expression;
}

}  // namespace

Expression parse_expression(ParseState& state) {
  if (state.lost()) return state.make(state.current().span, tree::Broken{});
  return parse_from_level(state, Level::Or);
}

Expression parse_adjacent_operand(ParseState& state) {
  state.operands_are_adjacent = true;
  Expression operand = parse_expression(state);
  state.operands_are_adjacent = false;
  return operand;
}

Expression parse_postfixed(ParseState& state) {
  return parse_suffixes(state, parse_primary(state));
}

std::vector<Expression> parse_arguments(ParseState& state) {
  const Awaiting awaiting(state, Awaited::Anything);
  return parse_bracketed(state, TokenKind::CloseParen, "')'", [&state](std::vector<Expression>& items) {
    const bool is_named = state.at(TokenKind::Word) && state.following().kind == TokenKind::Colon;
    items.push_back(is_named ? parse_named(state) : parse_expression(state));
  });
}

}  // namespace sindarin
