#include "language/check/setting.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/syntax/parser/parser.hpp"
#include "language/types/registers.hpp"

namespace sindarin {
namespace {

std::optional<Value> written_tuple(const tree::Tuple& tuple) {
  const std::vector<std::int64_t> parts = literal_numbers(tuple);
  const auto is_channel = [](std::int64_t part) { return part >= 0 && part <= UINT8_MAX; };
  if (parts.size() == 2) return Point{.x = parts[0], .y = parts[1]};
  if (parts.size() == 3 && std::ranges::all_of(parts, is_channel)) return Color::clamped(parts[0], parts[1], parts[2]);
  if (parts.size() == 4) return Region{.x = parts[0], .y = parts[1], .width = parts[2], .height = parts[3]};
  return std::nullopt;
}

std::optional<Value> written_value(std::string text) {
  const Source source("", std::move(text));
  const std::optional<tree::Expression> expression = parse_lone_expression(source);
  return expression ? written_value(*expression, source) : std::nullopt;
}

std::optional<Value> users_value(Type type, std::string_view text) {
  if (type == Type::String) return std::string(text);
  text = trim(text);
  if (std::optional<Value> value = written_value(std::string(text)); value && type_of(*value) == type) return value;
  if (type != Type::Macrokey) return written_value("[" + std::string(text) + "]");
  // A shell takes away the quotes that a script would have.
  return text.empty() ? std::nullopt : parse_chord(text);
}

}  // namespace

std::optional<Value> written_value(const tree::Expression& expression, const Source& source) {
  if (const auto* number = tree::as<tree::NumberLiteral>(expression)) return number->value;
  if (const auto* text = tree::as<tree::TextLiteral>(expression)) return text->value;
  if (const auto* tuple = tree::as<tree::Tuple>(expression)) return written_tuple(*tuple);
  if (fold_case(source.text(expression.span)) == "nowhere") return nowhere;
  return literal_chord(expression);
}

void Setting::require_fit(const Value& value) const {
  if (type_of(value) != type_of(first))
    throw Failure(msg::setting_needs(in_quotes(name), describe(type_of(first)), describe(type_of(value))));
  const auto* number = std::get_if<std::int64_t>(&value);
  if (number == nullptr || (*number >= least && *number <= most)) return;
  throw Failure(is_check_box ? msg::setting_needs(in_quotes(name), msg::true_or_false(), *number)
                             : msg::setting_out_of_range(in_quotes(name), least, most, *number));
}

Value Setting::read(std::string_view text) const {
  const std::optional<Value> value = users_value(type_of(first), text);
  if (!value || type_of(*value) != type_of(first)) {
    throw Failure(msg::setting_needs(in_quotes(name), is_check_box ? msg::true_or_false() : describe(type_of(first)),
                                     in_quotes(text)),
                  msg::setting_is_like(printable(setting_text(first))));
  }
  require_fit(*value);
  return *value;
}

std::string setting_text(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  Variable variable(type_of(value));
  variable.place().write(value);
  std::string text;
  variable.place().print(text, variable.type);
  return text;
}

}  // namespace sindarin
