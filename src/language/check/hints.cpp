// The part of the expression checker that says what to do about a wrong name or type.
#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/messages.hpp"
#include "language/types/value.hpp"

namespace sindarin {
namespace {

Message advice_for_plain_type(const tree::Expression& given, Type type, Type wanted) {
  if (wanted == Type::Image) return type == Type::String ? msg::load_it_with_image() : Message{};
  if (wanted == Type::Moment) return msg::moments_come_from();
  if (wanted == Type::Macrokey) return msg::keys_go_in_quotes();
  if (wanted == Type::Location) return msg::locations_look_like();
  if (wanted == Type::Window) return type == Type::String ? msg::find_window_with() : Message{};
  if (wanted == Type::Color) return type == Type::Location ? msg::read_color_with() : msg::colors_look_like();
  if (wanted == Type::String) return type == Type::Macrokey ? msg::text_goes_in_quotes() : msg::make_text_with();
  return tree::as<tree::TextLiteral>(given) != nullptr ? msg::numbers_have_no_quotes() : Message{};
}

Message advice_for_mismatch(const tree::Expression& given, Type type, Type wanted) {
  if (tree::as<tree::Parameter>(given) != nullptr)
    return by_audience(msg::check_what_is_passed(), msg::check_what_is_passed_in_terminal());
  if (wanted == Type::AnyList) return type == Type::String ? msg::use_substring() : Message{};
  if (has_values(wanted) && wanted->name == type->name) return msg::two_records_of_one_name();
  if (wanted == Type::Number && type == Type::Decimal) return msg::round_the_decimal();
  if (is_numeric(wanted) && (is_list(type) || tree::as<tree::Tuple>(given) != nullptr) && type != Type::Location)
    return msg::lists_are_declared_so();
  if (is_map(wanted)) return is_map(type) ? Message{} : msg::maps_look_like();
  if (is_list(wanted)) return is_map(type) ? msg::maps_look_like() : Message{};
  if (is_record(wanted)) return write_it_as(std::string(wanted->name) + "(...)");
  return advice_for_plain_type(given, type, wanted);
}

// The Location at which a picture or a Region is. Empty for anything else.
std::string place_of_thing(const tree::Expression& given, Type type, const std::string& spelling) {
  if (type == Type::Image || item_of(type) == Type::Image) return "find(" + spelling + ")";
  if (type == Type::Region) return "center(" + spelling + ")";
  const auto* text = tree::as<tree::TextLiteral>(given);
  return text != nullptr && fold_case(text->value).ends_with(".png") ? "find(image(" + spelling + "))" : "";
}

std::string text_rewritten_as(Type wanted, const std::string& text, const std::string& spelling) {
  if (wanted == Type::Macrokey && find_key(text)) return "'" + text + "'";
  if (wanted == Type::Number && parse_whole<std::int64_t>(text)) return text;
  if (wanted == Type::Window) return "window(" + spelling + ")";
  if (wanted == Type::Image) return "image(" + spelling + ")";
  return wanted == Type::Color && text.starts_with('#') ? color_of_hex(text.substr(1)) : "";
}

// Empty unless the value is plain, and only written in the wrong way.
std::string rewritten_as(Type wanted, const tree::Expression& given, Type type, const std::string& spelling) {
  if (const auto* text = tree::as<tree::TextLiteral>(given)) return text_rewritten_as(wanted, text->value, spelling);
  const auto* list = tree::as<tree::ListLiteral>(given);
  if (list != nullptr &&
      ((wanted == Type::Location && list->items.size() == 2) || (wanted == Type::Color && list->items.size() == 3)))
    return "[" + spelling.substr(1, spelling.size() - 2) + "]";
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
  const tree::Expression& inner = tree::without_brackets(given);
  if ((is_list(wanted) || wanted == Type::AnyList) && tree::as<tree::Tuple>(inner) != nullptr)
    return hint_for_square_list(inner, wanted);
  Hint hint = advice_for_mismatch(given, type, wanted);
  if (!state_.errors.would_show(given.span)) return hint;
  if (const std::string code = place_of_thing(given, type, std::string(state_.source.text(given.span)));
      !code.empty() && (wanted == Type::Location || (wanted == Type::Number && type == Type::Image))) {
    const Message advice =
        (type == Type::Region ? msg::click_its_centre : msg::find_it_first)(printable(clipped(code, 120)));
    return {advice, Replacement{given.span, code}};
  }
  if (std::string text = rewritten_as(wanted, given, type, std::string(state_.source.text(given.span))); !text.empty())
    hint.replacement = {given.span, std::move(text)};
  return hint;
}

NearestWord ExpressionChecker::nearest_variable(Span name) const {
  NearestWord nearest(state_.source.text(name));
  if (!state_.errors.would_show(name)) return nearest;
  for (const Scopes::Entry& variable : state_.variables.entries()) nearest.consider(variable.spelling);
  for (const Constant& constant : built_in_constants()) nearest.consider(constant.name);
  for (const char* word : {"true", "false", "color"}) nearest.consider(word);
  return nearest;
}

Hint ExpressionChecker::hint_for_name(Span span, Type wanted) const {
  const std::string name(state_.source.text(span));
  if (wanted == Type::Macrokey && find_key(name))
    return {msg::keys_go_in_quotes(), Replacement{span, "'" + name + "'"}};
  const bool is_builtin = std::ranges::count(state_.analysis.builtins, fold_case(name), &Builtin::name) > 0;
  if (is_builtin || state_.functions.find(name) != nullptr)
    return {msg::call_needs_brackets(name), Replacement{span, name + "()"}};
  if (const Scopes::Entry* record = state_.records.find_exact(name)) return write_it_as(record->spelling + "(...)");
  const NearestWord nearest = nearest_variable(span);
  const ForeignWord* const foreign = nearest.replacement(span) ? nullptr : find_foreign_word(name);
  if (foreign != nullptr && foreign->role == ForeignWord::Role::Value) return hint_for_foreign(*foreign, span);
  return {nearest.hint(wanted == Type::String ? msg::text_goes_in_quotes() : msg::declare_it_first()),
          nearest.replacement(span)};
}

}  // namespace sindarin
