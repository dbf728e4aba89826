#include "language/types/value.hpp"

#include <array>
#include <vector>

namespace sindarin {

Type type_of(const Value& value) {
  return std::array{Type::Number, Type::String, Type::Location, Type::Color, Type::Macrokey, Type::Region}.at(
      value.index());
}

std::span<const Constant> built_in_constants() {
  static const std::vector<Constant> constants = {{.name = "sindarin_version", .value = std::int64_t{100}},
                                                  {.name = "newline", .value = std::string("\n")},
                                                  {.name = "nowhere", .value = nowhere}};
  return constants;
}

}  // namespace sindarin
