#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/chord.hpp"
#include "base/color.hpp"
#include "base/geometry.hpp"
#include "language/type.hpp"

namespace sindarin {

// A value outside the machine, whose own registers carry no type. The alternatives are in the order of Type.
using Value = std::variant<std::int64_t, std::string, Point, Color, Chord>;

inline Type type_of(const Value& value) {
  return static_cast<Type>(value.index());
}
Value default_value(Type type);
// As `print` shows it.
std::string printed(const Value& value);

// A command-line argument: the value of which it is a literal, otherwise a String.
Value value_of_argument(std::string_view argument);

struct Constant {
  std::string_view name;
  Value value;
};
std::span<const Constant> built_in_constants();

}  // namespace sindarin
