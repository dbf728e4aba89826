#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/values/chord.hpp"
#include "base/values/color.hpp"
#include "base/values/geometry.hpp"
#include "language/types/type.hpp"

namespace sindarin {

// A literal, a constant or an argument, on its way into the machine.
using Value = std::variant<std::int64_t, std::string, Point, Color, Chord, Region>;

Type type_of(const Value& value);

struct Constant {
  std::string_view name;
  Value value;
};
std::span<const Constant> built_in_constants();

}  // namespace sindarin
