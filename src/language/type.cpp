#include "language/type.hpp"

#include "base/catalogue/language.hpp"

namespace sindarin {

Type type_named(Keyword keyword) {
  switch (keyword) {
    case Keyword::Number: return Type::Number;
    case Keyword::String: return Type::String;
    case Keyword::Location: return Type::Location;
    case Keyword::Color: return Type::Color;
    case Keyword::Macrokey: return Type::Macrokey;
    default: return Type::Unknown;
  }
}

Message describe(Type type) {
  switch (type) {
    case Type::Number: return msg::a_type("Number");
    case Type::String: return msg::a_type("String");
    case Type::Location: return msg::a_type("Location");
    case Type::Color: return msg::a_type("Color");
    case Type::Macrokey: return msg::a_type("Macrokey");
    case Type::Unknown: break;
  }
  return msg::any_value();
}

std::optional<Type> result_type(tree::Operator op, Type left, Type right) {
  using tree::Operator;
  const bool has_string = left == Type::String || right == Type::String;
  switch (op) {
    case Operator::Equal:
    case Operator::NotEqual: return Type::Number;
    case Operator::Add:
      if (has_string) return Type::String;
      if (!fits(left, right)) return std::nullopt;
      return left == right ? left : Type::Unknown;  // The unknown side may be a String.
    case Operator::Subtract:
      if (has_string || !fits(left, right)) return std::nullopt;
      return left == Type::Unknown ? right : left;
    default:
      if (!fits(left, Type::Number) || !fits(right, Type::Number)) return std::nullopt;
      return Type::Number;
  }
}

}  // namespace sindarin
