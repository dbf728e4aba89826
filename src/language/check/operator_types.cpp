#include "language/check/operator_types.hpp"

#include "language/check/messages.hpp"

namespace sindarin {
namespace {

bool has_sums(Type type) {
  return is_numeric(type) || type == Type::Location || type == Type::Color || type == Type::Macrokey ||
         type == Type::Unknown;
}

// Nothing unless it is decided by a Decimal or a Moment among them.
std::optional<Type> result_of_amounts(tree::Operator op, Type left, Type right) {
  if (tree::is_comparison(op) && fits(left, Type::Moment) && fits(right, Type::Moment)) return Type::Number;
  const auto is_amount = [](Type type) { return is_numeric(type) || type == Type::Unknown; };
  if ((left != Type::Decimal && right != Type::Decimal) || !is_amount(left) || !is_amount(right)) return std::nullopt;
  if (tree::is_comparison(op)) return Type::Number;
  const bool may_be_text = op == tree::Operator::Add && (left == Type::Unknown || right == Type::Unknown);
  return may_be_text ? Type::Unknown : Type::Decimal;
}

}  // namespace

Message advice_for_operands(tree::Operator op, Type left, Type right) {
  using tree::Operator;
  if (tree::is_comparison(op)) return msg::what_has_an_order();
  if (left == Type::Moment) return msg::sums_with_moments();
  if (left == Type::Location && right == Type::Decimal) return msg::round_the_decimal();
  if (op == Operator::Add) return is_list(left) ? msg::use_append() : msg::sums_need_one_type();
  if (op == Operator::Subtract) return msg::differences_need_one_type();
  return op == Operator::Remainder ? msg::takes_numbers_only() : msg::takes_numbers_or_location();
}

std::optional<Type> result_type(tree::Operator op, Type left, Type right) {
  using tree::Operator;
  if (const std::optional<Type> result = result_of_amounts(op, left, right)) return result;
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
