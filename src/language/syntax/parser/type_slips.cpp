#include "language/syntax/parser/type_slips.hpp"

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

Hint hint_for_type(const ParseState& state, const Message& otherwise) {
  const ForeignWord* const foreign =
      state.at(TokenKind::Word) ? find_foreign_word(state.text(state.current())) : nullptr;
  if (foreign != nullptr && foreign->role == ForeignWord::Role::Type && state.following().kind == TokenKind::Word)
    return hint_for_foreign(*foreign, state.current().span);
  NearestWord nearest(state.text(state.current()));
  for (const Type type : basic_types()) nearest.consider(type->name);
  for (const std::string& record : state.records.all()) nearest.consider(record);
  const bool is_before_name = at_unknown_type(state);
  return {is_before_name ? nearest.hint(otherwise) : otherwise,
          is_before_name ? nearest.replacement(state.current().span) : std::nullopt};
}

}  // namespace

void fail_expecting_type(ParseState& state, const Message& hint) {
  state.fail_expecting(msg::a_type_name(), hint_for_type(state, hint));
}

bool at_unknown_type(const ParseState& state) {
  return state.current().is_name() && !state.following().starts_line &&
         (state.following().kind == TokenKind::Word || state.are_type_brackets_next());
}

void report_unknown_type(ParseState& state, const Message& hint) {
  const Span span = state.current().span;
  if (state.at(TokenKind::Invalid)) return;
  state.report(span, msg::expected_but_found(msg::a_type_name(), in_quotes(state.text(span))),
               hint_for_type(state, hint));
}

void reject_brackets_after_name(ParseState& state, const Token& type, Span name) {
  state.report(state.current().span, msg::brackets_after_name(),
               write_it_as(std::string(state.text(type)) + "[] " + std::string(state.text(name))));
  state.skip_line();
}

void reject_key_type(ParseState& state, const Token& key) {
  NearestWord nearest(state.text(key));
  for (const Type type : basic_types()) {
    if (can_be_key(type)) nearest.consider(type->name);
  }
  state.report(key.span, msg::no_such_key_type(in_quotes(state.text(key))),
               {nearest.hint(msg::types_of_keys()), nearest.replacement(key.span)});
}

}  // namespace sindarin
