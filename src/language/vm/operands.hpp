#pragma once

#include <cstdint>
#include <string_view>

#include "base/values/color.hpp"
#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"
#include "language/types/registers.hpp"

namespace sindarin {

// The operands of a command or a request, to be taken in order.
class Operands {
 public:
  Operands() = default;
  explicit Operands(Registers first) : next_(first), next_result_(first.numbers) {}

  std::int64_t number() { return *next_.numbers++; }
  Point location() { return {.x = number(), .y = number()}; }
  Region region() { return {.x = number(), .y = number(), .width = number(), .height = number()}; }
  Button button() { return static_cast<Button>(number()); }
  Duration duration() { return Duration(number()); }
  std::string_view text() { return (next_.objects++)->text(); }
  const Chord& keys() { return (next_.objects++)->chord(); }
  const WindowValue& window() { return (next_.objects++)->window(); }

  // Results overwrite the operands, so take those first.
  void give(std::int64_t number) { *next_result_++ = number; }
  void give(std::string_view text) { (next_.objects++)->set_text(text); }
  void give(Color color) { give(color.packed()); }

 private:
  Registers next_;
  std::int64_t* next_result_ = nullptr;
};

}  // namespace sindarin
