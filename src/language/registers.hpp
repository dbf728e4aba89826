#pragma once

#include <cstdint>
#include <string>

#include "language/bytecode.hpp"
#include "language/value.hpp"

namespace sindarin {

// A view of both banks of a frame, from some register on.
struct Registers {
  std::int64_t* numbers = nullptr;
  Shared* objects = nullptr;

  [[nodiscard]] Registers from(Register first) const {
    return is_object(first.type) ? Registers{.objects = objects + first.index}
                                 : Registers{.numbers = numbers + first.index};
  }

  // These use the first register of the bank that the type lives in.
  [[nodiscard]] Value read(Type type) const;
  void write(const Value& value) const;
  void copy_from(Registers source, Type type) const;
};

// A command's operands, to be taken in the order of its declaration.
class Operands {
 public:
  Operands() = default;
  explicit Operands(Registers first) : next_(first), next_result_(first.numbers) {}

  std::int64_t number() { return *next_.numbers++; }
  Point location() { return {.x = number(), .y = number()}; }
  Button button() { return static_cast<Button>(number()); }
  Duration duration() { return Duration(number()); }
  const std::string& text() { return (next_.objects++)->as<std::string>(); }
  const Chord& keys() { return (next_.objects++)->as<Chord>(); }

  // Results overwrite the operands, so take those first.
  void give(std::int64_t number) { *next_result_++ = number; }
  void give(Color color) { give(color.packed()); }

 private:
  Registers next_;
  std::int64_t* next_result_ = nullptr;
};

}  // namespace sindarin
