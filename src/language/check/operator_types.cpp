#include "language/check/operator_types.hpp"

namespace sindarin {
namespace {

bool has_sums(Type type) {
  return is_numeric(type) || type == Type::Location || type == Type::Color || type == Type::Macrokey ||
         type == Type::Unknown;
}

}  // namespace

std::optional<Type> result_type(tree::Operator op, Type left, Type right) {
  using tree::Operator;
  const auto is_amount = [](Type type) { return is_numeric(type) || type == Type::Unknown; };
  const bool has_decimal = left == Type::Decimal || right == Type::Decimal;
  if (tree::is_comparison(op) && (fits(left, Type::Moment) && fits(right, Type::Moment))) return Type::Number;
  if (has_decimal && is_amount(left) && is_amount(right)) {
    if (tree::is_comparison(op)) return Type::Number;
    if (op != Operator::Add || (left != Type::Unknown && right != Type::Unknown)) return Type::Decimal;
  }
  const bool can_sum = fits(left, right) && has_sums(left) && has_sums(right);
  switch (op) {
    case Operator::Equal:
    case Operator::NotEqual: return Type::Number;
    case Operator::Add:
      if (left == Type::String || right == Type::String) return Type::String;
      if (!can_sum) return std::nullopt;
      return left == right ? left : Type::Unknown;  // The unknown side may be a String.
    case Operator::Subtract:
      if (!can_sum) return std::nullopt;
      return left == Type::Unknown ? right : left;
    case Operator::Multiply:
    case Operator::Divide:
      if (!fits(right, Type::Number) || (left != Type::Location && !fits(left, Type::Number))) return std::nullopt;
      return left;
    default:
      if (!fits(left, Type::Number) || !fits(right, Type::Number)) return std::nullopt;
      return Type::Number;
  }
}

}  // namespace sindarin
