#include "language/types/type.hpp"

#include "language/types/messages.hpp"

namespace sindarin {

Type type_named(tree::TypeName name) {
  static_assert(static_cast<int>(Keyword::Macrokey) - static_cast<int>(Keyword::Number) ==
                static_cast<int>(Type::Macrokey));
  if (name.keyword == Keyword::None) return Type::Nothing;
  Type type = name.keyword == Keyword::Image ? Type::Image : Type::Region;
  if (is_type_name(name.keyword))
    type = static_cast<Type>(static_cast<int>(name.keyword) - static_cast<int>(Keyword::Number));
  return name.is_list ? list_of(type) : type;
}

std::string type_name(Type type) {
  if (is_list(type)) return type_name(item_of(type)) + "[]";
  return std::array{"Number", "String", "Location", "Color", "Macrokey", "Image", "Region"}.at(
      static_cast<std::size_t>(type));
}

Message describe(Type type) {
  if (type == Type::AnyList) return msg::any_list();
  if (is_list(type)) return msg::a_list_of(type_name(item_of(type)));
  if (type == Type::Image) return msg::an_image();
  return type < Type::Unknown ? msg::a_type(type_name(type)) : msg::any_value();
}

std::vector<std::string_view> component_names(Type type) {
  if (type == Type::Location) return {"x", "y"};
  if (type == Type::Color) return {"r", "g", "b"};
  if (type == Type::Region) return {"x", "y", "width", "height"};
  return {};
}

std::optional<Type> result_type(tree::Operator op, Type left, Type right) {
  using tree::Operator;
  const bool has_string = left == Type::String || right == Type::String;
  const auto has_no_sums = [](Type type) { return type == Type::Image || type == Type::Region || is_list(type); };
  const bool can_sum = fits(left, right) && !has_no_sums(left) && !has_no_sums(right);
  switch (op) {
    case Operator::Equal:
    case Operator::NotEqual: return Type::Number;
    case Operator::Add:
      if (has_string) return Type::String;
      if (!can_sum) return std::nullopt;
      return left == right ? left : Type::Unknown;  // The unknown side may be a String.
    case Operator::Subtract:
      if (has_string || !can_sum) return std::nullopt;
      return left == Type::Unknown ? right : left;
    default:
      if (!fits(left, Type::Number) || !fits(right, Type::Number)) return std::nullopt;
      return Type::Number;
  }
}

}  // namespace sindarin
