#pragma once

#include <cstdint>
#include <optional>

#include "base/message.hpp"
#include "syntax/tree.hpp"

namespace sindarin {

enum class Type : std::uint8_t {
  Number,
  String,
  Location,
  Color,
  Macrokey,
  // A fault that is already reported, or a parameter whose caller is not known yet. It fits anywhere.
  Unknown,
};

Type type_named(Keyword keyword);
// "a Number"
Message describe(Type type);

constexpr bool fits(Type given, Type wanted) {
  return given == wanted || given == Type::Unknown || wanted == Type::Unknown;
}

// Nothing if the operator does not take those types.
std::optional<Type> result_type(tree::Operator op, Type left, Type right);

}  // namespace sindarin
