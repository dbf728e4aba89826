#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "language/types/object.hpp"
#include "language/types/value.hpp"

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

  [[nodiscard]] Registers from(std::int32_t first, Layout layout) const {
    return layout.is_object ? Registers{.objects = objects + first} : Registers{.numbers = numbers + first};
  }
  [[nodiscard]] Registers from(Register first) const { return from(first.index, first.type->layout); }

  // These use the first register of the bank that the type lives in.
  void write(const Value& value) const;
  // What a variable holds until it is given something.
  void write_first_value(Type type) const;
  void copy_from(Registers source, Layout layout) const {
    if (layout.is_object) {
      *objects = *source.objects;
    } else {
      for (int i = 0; i < layout.width; ++i) numbers[i] = source.numbers[i];
    }
  }
  [[nodiscard]] bool equals(Registers other, Type type, Stint& stint) const;
  void print(std::string& text, Type type) const { type->print(text, *this); }
};

// Room for one value outside any frame.
struct Variable {
  explicit Variable(Type held);
  Registers place() { return {.numbers = numbers.data(), .objects = &object}; }

  Type type;
  bool is_initialised = false;
  std::vector<std::int64_t> numbers;
  Shared object;
};

// The value that starts at a word of a record or of a map's entry.
inline Registers value_in(std::int64_t* word) {
  return {.numbers = word, .objects = as_object(word)};
}

inline Registers item_at(const ListObject& list, std::size_t index) {
  return list.layout.is_object ? Registers{.objects = list.objects() + index}
                               : Registers{.numbers = list.numbers() + (index * list.layout.width)};
}

// What it costs, for a Stint, to visit an item.
inline constexpr std::size_t bytes_per_item = 16;

void print_items(std::string& text, const ListObject& list, std::string_view separator);
void append_item(ListObject& list, Registers item);
// One level deep.
Shared copy_of_list(const ListObject& list);

}  // namespace sindarin
