#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace sindarin {

// How a value is held: in some numbers in a row, or as one counted object.
struct Layout {
  std::uint8_t width : 7 = 1;
  bool is_object : 1 = false;
};

struct TypeDefinition;

// Each type exists once, so two are the same if they point to one definition.
class Type {
 public:
  // NOLINTBEGIN(readability-identifier-naming): as scripts spell them.
  static const Type Number;
  static const Type String;
  static const Type Location;
  static const Type Color;
  static const Type Macrokey;
  static const Type Region;
  static const Type Image;
  static const Type Font;
  static const Type Window;
  static const Type Decimal;
  static const Type Moment;

  // No value has any of the rest.
  // A fault that is already reported, or a parameter whose caller is not known yet. It fits anywhere.
  static const Type Unknown;
  static const Type Nothing;  // What a function without a type gives.
  // Only in the declarations of built-in functions.
  static const Type AnyList;
  static const Type AnyMap;
  static const Type AnyRecord;
  static const Type AnyItem;  // These three: of the list or the map that is the first argument.
  static const Type AnyKey;
  static const Type AnyKeys;
  static const Type AnyValue;
  static const Type TaskName;
  // NOLINTEND(readability-identifier-naming)

  constexpr explicit Type(const TypeDefinition& definition) : definition_(&definition) {}
  const TypeDefinition* operator->() const { return definition_; }
  friend auto operator<=>(Type, Type) = default;

 private:
  const TypeDefinition* definition_;
};

struct Registers;
struct RecordDefinition;

// All that the parser, the checker, the machine and `help` know of a type.
struct TypeDefinition {
  std::string_view name;  // Empty if no value has it.
  Layout layout{};
  // Numbers that a script reads as `value.name`. Each is the register at its position, unless the compiler says
  // otherwise.
  std::span<const std::string_view> components;
  // Adds its printed form. Throws a Failure if that is too long for a String.
  void (*print)(std::string& text, Registers value) = nullptr;

  // These two are for objects, the first only if it holds no others. Numbers start as zeros, and are compared one by
  // one.
  void (*make_first_value)(Registers place) = nullptr;
  bool (*equals)(Registers left, Registers right, Stint& stint) = nullptr;

  Phrase<0> help;
  std::string_view example;
  // It is or holds an Image, a Font or a Window, which cannot be written down.
  bool is_fleeting = false;

  const TypeDefinition* item = nullptr;  // Of a list.
  const TypeDefinition* key = nullptr;   // These two: of a map.
  const TypeDefinition* value = nullptr;
  const RecordDefinition* record = nullptr;
  std::size_t depth = 0;  // How many lists, maps and records lie round its innermost part.
};

// Those that a script names by one word.
std::span<const Type> basic_types();

inline bool has_values(Type type) {
  return !type->name.empty();
}
inline bool is_list(Type type) {
  return type->item != nullptr;
}

inline bool is_map(Type type) {
  return type->key != nullptr;
}
inline bool is_record(Type type) {
  return type->record != nullptr;
}
inline bool is_numeric(Type type) {
  return type == Type::Number || type == Type::Decimal;
}
bool can_be_key(Type type);

// These give Unknown where there is no such type, as past the limit of depth. Any thread may call them.
Type list_of(Type item);
Type map_of(Type key, Type value);
inline Type key_of(Type map) {
  return is_map(map) ? Type(*map->key) : Type::Unknown;
}
inline Type value_of(Type map) {
  return is_map(map) ? Type(*map->value) : Type::Unknown;
}
inline Type item_of(Type list) {
  return is_list(list) ? Type(*list->item) : Type::Unknown;
}

inline bool is_object(Type type) {
  return type->layout.is_object;
}
inline std::int32_t width_of(Type type) {
  return type->layout.width;
}

inline bool is_one_number(Type type) {
  return !is_object(type) && width_of(type) == 1;
}

// "Number[]"
inline std::string type_name(Type type) {
  return std::string(type->name);
}
// The reverse, given the records that there are. Unknown if there is no such type.
Type type_called(std::string_view name, std::span<const Type> records = {});

// "a Number"
Message describe(Type type);

inline bool fits(Type given, Type wanted) {
  return given == wanted || given == Type::Unknown || wanted == Type::Unknown;
}

}  // namespace sindarin
