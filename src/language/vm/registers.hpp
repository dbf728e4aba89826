#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/types/value.hpp"
#include "language/vm/object.hpp"

namespace sindarin {

struct Register {
  Type type = Type::Unknown;
  std::int32_t index = 0;

  friend bool operator==(Register, Register) = default;
};

struct RegisterCounts {
  std::int32_t numbers = 0;
  std::int32_t objects = 0;
};

// A view of both banks of a frame, from some register on.
struct Registers {
  std::int64_t* numbers = nullptr;
  Shared* objects = nullptr;

  [[nodiscard]] Registers from(Register first) const {
    return is_object(first.type) ? Registers{.objects = objects + first.index}
                                 : Registers{.numbers = numbers + first.index};
  }

  // These use the first register of the bank that the type lives in.
  void write(const Value& value) const;
  void copy_from(Registers source, Type type) const;
  [[nodiscard]] bool equals(Registers other, Type type, Stint& stint) const;
  // Adds its printed form. Throws a Failure if that is too long for a String.
  void print(std::string& text, Type type) const;
};

inline Registers item_at(const ListObject& list, std::size_t index) {
  const Type item = item_of(list.type);
  return is_object(item) ? Registers{.objects = list.objects() + index}
                         : Registers{.numbers = list.numbers() + (index * static_cast<std::size_t>(width_of(item)))};
}
// What it costs, for a Stint, to visit an item.
inline constexpr std::size_t bytes_per_item = 16;

void print_items(std::string& text, const ListObject& list, std::string_view separator);
void append_item(ListObject& list, Registers item);

// A command's operands, to be taken in the order of its declaration.
class Operands {
 public:
  Operands() = default;
  explicit Operands(Registers first) : next_(first), next_result_(first.numbers) {}

  std::int64_t number() { return *next_.numbers++; }
  Point location() { return {.x = number(), .y = number()}; }
  Button button() { return static_cast<Button>(number()); }
  Duration duration() { return Duration(number()); }
  std::string_view text() { return (next_.objects++)->text(); }
  const Chord& keys() { return (next_.objects++)->chord(); }

  // Results overwrite the operands, so take those first.
  void give(std::int64_t number) { *next_result_++ = number; }
  void give(Color color) { give(color.packed()); }

 private:
  Registers next_;
  std::int64_t* next_result_ = nullptr;
};

}  // namespace sindarin
