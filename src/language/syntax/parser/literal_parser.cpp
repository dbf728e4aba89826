#include "language/syntax/parser/literal_parser.hpp"

#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_hints.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/sign_slips.hpp"

namespace sindarin {

// The sign is part of the literal, since the lowest Number has no positive twin.
tree::Expression parse_number(ParseState& state) {
  const Span first = state.current().span;
  const std::string sign = state.accept(TokenKind::Minus) ? "-" : "";
  const Token digits = state.take();
  if (state.at(TokenKind::Word) && reject_hexadecimal(state, digits.span)) return state.make(first, tree::Broken{});
  const auto value = parse_whole<std::int64_t>(sign + std::string(state.text(digits)));
  if (digits.kind == TokenKind::Decimal || !value) return state.make(first, tree::LooseNumber{});
  return state.make(first, tree::NumberLiteral{*value});
}

tree::Expression parse_key(ParseState& state) {
  const Token token = state.take();
  const std::string_view name = name_of_key_literal(state.text(token));
  if (const std::optional<Key> key = find_key(name)) return state.make(token.span, tree::KeyLiteral{*key});

  state.report(token.span, msg::unknown_key(in_quotes(name)), hint_for_unknown_key(state, token));
  // It ended at an apostrophe, as in 'it's late'.
  if (state.at(TokenKind::Word) && state.current().span.begin == token.span.end) state.skip_line();
  return state.make(token.span, tree::Broken{});
}

tree::Expression parse_parameter(ParseState& state) {
  const Token token = state.take();
  const auto number = parse_whole<std::uint32_t>(state.text(token).substr(1));
  if (number && *number > 0) return state.make(token.span, tree::Parameter{*number});
  state.report(token.span, msg::bad_parameter(in_quotes(state.text(token))), msg::parameters_look_like());
  return state.make(token.span, tree::Broken{});
}

}  // namespace sindarin
