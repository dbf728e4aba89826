// The part of the expression checker that says what to do about a wrong name or type.
#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/messages.hpp"
#include "language/types/value.hpp"

namespace sindarin {
namespace {

Message advice_for_mismatch(const tree::Expression& given, Type type, Type wanted) {
  if (tree::as<tree::Parameter>(given) != nullptr)
    return by_audience(msg::check_what_is_passed(), msg::check_what_is_passed_in_terminal());
  if (wanted == Type::AnyList) return type == Type::String ? msg::use_substring() : Message{};
  if (has_values(wanted) && wanted->name == type->name) return msg::two_records_of_one_name();
  if (wanted == Type::Number && type == Type::Decimal) return msg::round_the_decimal();
  if (wanted == Type::Moment) return msg::moments_come_from();
  if (wanted == Type::Macrokey) return msg::keys_go_in_quotes();
  if (wanted == Type::Location) return msg::locations_look_like();
  if (wanted == Type::Window) return type == Type::String ? msg::find_window_with() : Message{};
  if (wanted == Type::Color) return type == Type::Location ? msg::read_color_with() : msg::colors_look_like();
  if (wanted == Type::String) return type == Type::Macrokey ? msg::text_goes_in_quotes() : msg::make_text_with();
  return tree::as<tree::TextLiteral>(given) != nullptr ? msg::numbers_have_no_quotes() : Message{};
}

// Empty unless the value is plain, and only written in the wrong way.
std::string rewritten_as(Type wanted, const tree::Expression& given, Type type, const std::string& spelling) {
  if (const auto* text = tree::as<tree::TextLiteral>(given)) {
    if (wanted == Type::Macrokey && find_key(text->value)) return "'" + text->value + "'";
    if (wanted == Type::Number && parse_whole<std::int64_t>(text->value)) return text->value;
    if (wanted == Type::Window) return "window(" + spelling + ")";
  }
  const bool is_digit_key = tree::as<tree::NumberLiteral>(given) != nullptr && spelling.size() == 1;
  if (wanted == Type::Macrokey && is_digit_key) return "'" + spelling + "'";
  if (wanted == Type::String && tree::as<tree::KeyLiteral>(given) != nullptr)
    return '"' + std::string(name_of_key_literal(spelling)) + '"';
  // Two numbers in brackets may as well lack a third.
  if (wanted == Type::Color && type == Type::Location && tree::as<tree::Name>(given) != nullptr)
    return "color " + spelling;
  return {};
}

}  // namespace

Hint ExpressionChecker::hint_for_mismatch(const tree::Expression& given, Type wanted) const {
  const Type type = state_.analysis.of(given).type;
  Hint hint = advice_for_mismatch(given, type, wanted);
  if (!state_.errors.would_show(given.span)) return hint;
  if (std::string text = rewritten_as(wanted, given, type, std::string(state_.source.text(given.span))); !text.empty())
    hint.replacement = {given.span, std::move(text)};
  return hint;
}

Hint ExpressionChecker::hint_for_name(Span span, Type wanted) const {
  const std::string name(state_.source.text(span));
  if (wanted == Type::Macrokey && find_key(name))
    return {msg::keys_go_in_quotes(), Replacement{span, "'" + name + "'"}};
  const bool is_builtin = std::ranges::count(state_.analysis.builtins, fold_case(name), &Builtin::name) > 0;
  if (is_builtin || state_.functions.find(name) != nullptr)
    return {msg::call_needs_brackets(name), Replacement{span, name + "()"}};
  NearestWord nearest(name);
  for (const Scopes::Entry& variable : state_.variables.entries()) nearest.consider(variable.spelling);
  for (const Constant& constant : built_in_constants()) nearest.consider(constant.name);
  for (const char* word : {"true", "false", "color"}) nearest.consider(word);
  return {nearest.hint(wanted == Type::String ? msg::text_goes_in_quotes() : msg::declare_it_first()),
          nearest.replacement(span)};
}

}  // namespace sindarin
