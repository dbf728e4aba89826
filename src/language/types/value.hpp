#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/values/chord.hpp"
#include "base/values/color.hpp"
#include "base/values/geometry.hpp"
#include "base/values/image.hpp"
#include "language/types/type.hpp"

namespace sindarin {

// A constant or an argument, on its way into the machine. The alternatives are in the order of Type.
using Value = std::variant<std::int64_t, std::string, Point, Color, Chord, SharedImage>;

inline Type type_of(const Value& value) {
  return static_cast<Type>(value.index());
}
Value default_value(Type type);
// The keys of 'a' or 'a' + 'b'; nothing for any other expression.
std::optional<Chord> literal_chord(const tree::Expression& expression);

// A command-line argument: the value of which it is a literal, otherwise a String.
Value value_of_argument(std::string_view argument);

struct Constant {
  std::string_view name;
  Value value;
};
std::span<const Constant> built_in_constants();

}  // namespace sindarin
