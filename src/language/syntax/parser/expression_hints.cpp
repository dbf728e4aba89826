#include "language/syntax/parser/expression_hints.hpp"

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

// From ctrl+c to 'ctrl' + 'c'.
std::optional<Replacement> with_each_key_quoted(Span span, std::string_view names) {
  std::string keys;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t plus = std::min(names.find('+', start + 1), names.size());
    const std::string name(trim(names.substr(start, plus - start)));
    if (!find_key(name)) return std::nullopt;
    add_to_list(keys, "'" + name + "'", " + ");
    start = plus + 1;
  }
  return Replacement{span, keys};
}

// These two are asked where the bracket that closes `opening` should be.
Hint hint_for_unclosed(const ParseState& state, Span opening, const tree::Expression& last_item) {
  const bool is_at_end =
      state.current().starts_line || state.at(TokenKind::EndOfFile) || state.at(TokenKind::OpenBrace);
  if (!is_at_end || !state.would_show(opening)) return {};
  const Span all = state.span_from(opening);
  const std::string_view written = state.text(all);
  // It could close before an operator, and a bracket inside could have taken its end.
  const bool has_other_places =
      tree::as<tree::Chain>(last_item) != nullptr || written.find(written.front(), 1) != std::string_view::npos;
  if (has_other_places) return {};
  constexpr std::string_view pairs = "()[]{}";
  const char closing = pairs[pairs.find(written.front()) + 1];
  // Then it is a comma that is missing.
  if (const std::optional<Token> ahead = state.closing_ahead(); ahead && state.text(*ahead).front() == closing)
    return {};
  return {{}, Replacement{all, std::string(written) + closing}};
}

Hint hint_for_round_tuple(const ParseState& state, Span opening) {
  Hint hint = msg::locations_use_square_brackets();
  const std::optional<Token> closing = state.would_show(opening) ? state.closing_ahead() : std::nullopt;
  if (closing && closing->kind != TokenKind::CloseBrace) {
    hint.replacement = {{opening.begin, closing->span.end},
                        "[" + std::string(state.text(Span{opening.end, closing->span.begin})) + "]"};
  }
  return hint;
}

}  // namespace

Hint hint_for_unknown_key(const ParseState& state, const Token& key) {
  if (!state.would_show(key.span)) return {};
  const std::string_view name = name_of_key_literal(state.text(key));
  const std::size_t plus = name.find('+');
  if (plus != std::string_view::npos && find_key(name.substr(0, plus)) && state.awaited != Awaited::Text)
    return {msg::one_key_per_quote(), with_each_key_quoted(key.span, name)};
  std::optional<Replacement> near_key = nearest_key_name(name).replacement(key.span);
  if (state.awaited == Awaited::Keys || (state.awaited == Awaited::Anything && near_key)) {
    if (near_key) near_key->text = "'" + near_key->text + "'";
    return {hint_for_key(name), near_key};
  }
  if (state.at(TokenKind::Word) && state.current().span.begin == key.span.end) return msg::text_goes_in_quotes();
  const std::string text = in_double_quotes(name);
  return {msg::single_quotes_are_for_keys(printable(clipped(text, 80))),
          near_key ? std::nullopt : std::optional(Replacement{key.span, text})};
}

void fail_to_close(ParseState& state, std::string_view closing, Span opening, const tree::Expression& last_item) {
  state.fail_expecting(msg::comma_or(closing), state.at(TokenKind::Colon)
                                                   ? msg::where_colons_go()
                                                   : hint_for_unclosed(state, opening, last_item));
  if (closing == "'}'") ++state.braces_left_open;
}

void fail_to_close_group(ParseState& state, Span opening, const tree::Expression& inner) {
  Hint hint = hint_for_unclosed(state, opening, inner);
  if (state.at(TokenKind::Comma))
    hint = state.awaited == Awaited::Text ? msg::join_the_values() : hint_for_round_tuple(state, opening);
  state.fail_expecting(to_message("')'"), hint);
}

void fail_to_close_index(ParseState& state, Span opening, const tree::Expression& index) {
  Hint hint = hint_for_unclosed(state, opening, index);
  if (state.at(TokenKind::Colon)) hint = msg::there_are_no_slices();
  if (state.at(TokenKind::Comma)) hint = msg::one_index_per_bracket();
  state.fail_expecting(to_message("']'"), hint);
}

void fail_to_close_hole(ParseState& state) {
  state.fail_expecting(to_message("'}'"),
                       state.at(TokenKind::Colon) ? msg::format_in_a_text() : msg::double_the_brace());
}

void fail_to_find_colon(ParseState& state) {
  state.fail_expecting(to_message("':'"), msg::for_example(R"({"ore": 1, "wood": 3})"));
}

}  // namespace sindarin
