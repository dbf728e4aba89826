#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/message.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin {

enum class Type : std::uint8_t {
  Number,
  String,
  Location,
  Color,
  Macrokey,
  Image,
  Region,
  // In the same order.
  NumberList,
  StringList,
  LocationList,
  ColorList,
  MacrokeyList,
  ImageList,
  RegionList,

  // A fault that is already reported, or a parameter whose caller is not known yet. It fits anywhere.
  Unknown,
  Nothing,  // What a function without a type gives.

  // Only in the declarations of built-in functions.
  AnyList,
  AnyItem,  // Of the list that is the first argument.
  AnyValue,
  AnyValues,  // The rest of the arguments.
};

constexpr bool is_list(Type type) {
  return type >= Type::NumberList && type < Type::Unknown;
}
// Both give Unknown where there is no such type.
constexpr Type list_of(Type item) {
  return item < Type::NumberList ? static_cast<Type>(static_cast<int>(item) + static_cast<int>(Type::NumberList))
                                 : Type::Unknown;
}
constexpr Type item_of(Type list) {
  return is_list(list) ? static_cast<Type>(static_cast<int>(list) - static_cast<int>(Type::NumberList)) : Type::Unknown;
}

// Whether it lives on the heap.
constexpr bool is_object(Type type) {
  return type == Type::String || type == Type::Macrokey || type == Type::Image || is_list(type);
}
// How many registers it takes.
constexpr std::int32_t width_of(Type type) {
  if (type == Type::Region) return 4;
  return type == Type::Location ? 2 : 1;
}

Type type_named(tree::TypeName name);
// "Number[]"
std::string type_name(Type type);
// "a Number"
Message describe(Type type);

constexpr bool fits(Type given, Type wanted) {
  return given == wanted || given == Type::Unknown || wanted == Type::Unknown;
}

// Nothing if the operator does not take those types.
std::optional<Type> result_type(tree::Operator op, Type left, Type right);
// In order; none if it has no components.
std::vector<std::string_view> component_names(Type type);

}  // namespace sindarin
