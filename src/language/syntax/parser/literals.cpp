#include "language/syntax/parser/literals.hpp"

#include "language/syntax/parser/parser.hpp"

namespace sindarin {
namespace {

std::optional<Value> tuple_literal(const tree::Tuple& tuple) {
  const std::vector<std::int64_t> parts = literal_numbers(tuple);
  if (parts.size() == 2) return Point{.x = parts[0], .y = parts[1]};
  if (parts.size() == 3) return Color::clamped(parts[0], parts[1], parts[2]);
  return std::nullopt;
}

std::optional<Value> literal(const tree::Expression& expression, std::string_view spelling) {
  if (const auto* tuple = tree::as<tree::Tuple>(expression)) return tuple_literal(*tuple);
  if (std::optional<Chord> chord = literal_chord(expression)) return *std::move(chord);
  // A postcode such as 08001 must reach the script whole.
  const auto* number = tree::as<tree::NumberLiteral>(expression);
  if (number != nullptr && std::to_string(number->value) == spelling) return number->value;
  return std::nullopt;
}

}  // namespace

std::vector<std::int64_t> literal_numbers(const tree::Tuple& tuple) {
  std::vector<std::int64_t> numbers;
  for (const tree::Expression& component : tuple.components) {
    const auto* number = tree::as<tree::NumberLiteral>(component);
    if (number == nullptr) return {};
    numbers.push_back(number->value);
  }
  return numbers;
}

std::optional<Decimal> literal_decimal(const tree::Expression& expression, const Source& source) {
  const tree::Expression& inner = tree::without_brackets(expression);
  if (const auto* number = tree::as<tree::NumberLiteral>(inner)) return decimal_of(std::to_string(number->value));
  const auto* unary = tree::as<tree::Unary>(inner);
  const bool is_negated = unary != nullptr && unary->op == tree::Operator::Negate;
  const tree::Expression& digits = is_negated ? *unary->operand : inner;
  const std::string spelling(tree::as<tree::LooseNumber>(digits) != nullptr ? source.text(digits.span) : "");
  if (spelling.find('.') == std::string::npos) return std::nullopt;
  return decimal_of(is_negated ? "-" + spelling : spelling);
}

std::optional<Chord> literal_chord(const tree::Expression& expression) {
  if (const auto* key = tree::as<tree::KeyLiteral>(expression)) return Chord(key->key);
  const auto* chain = tree::as<tree::Chain>(expression);
  if (chain == nullptr) return std::nullopt;
  Chord chord;
  for (const tree::Link& link : chain->links) {
    const auto* key = tree::as<tree::KeyLiteral>(link.operand);
    if (key == nullptr || (link.op != tree::Operator::None && link.op != tree::Operator::Add)) return std::nullopt;
    chord = std::move(chord) + Chord(key->key);
  }
  return chord;
}

Value value_of_argument(std::string_view argument) {
  const std::optional<tree::Expression> expression = parse_lone_expression(Source("", std::string(argument)));
  return (expression ? literal(*expression, argument) : std::nullopt).value_or(std::string(argument));
}

}  // namespace sindarin
