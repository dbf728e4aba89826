// A room file as it is written.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"

namespace sindarin::wired {

struct Value {
  enum class Kind : std::uint8_t { Broken, Integer, Duration, Name, Text, Braces, Brackets };

  Kind kind = Kind::Broken;
  Span span;
  std::int64_t number = 0;  // A duration's is in microseconds.
  std::string text;
  std::vector<Value> items;
};

struct Argument {
  std::string name;
  Span name_span;
  Value value;
};

// A box, or the head of an item.
struct Call {
  std::string name;  // A box's has its kind: "effect.change_var".
  Span name_span;
  Span span;  // All of it.
  std::vector<Argument> arguments;

  // Null if it has none. Case is ignored.
  [[nodiscard]] const Value* find(std::string_view argument) const;
};

struct Item : Call {
  enum class Kind : std::uint8_t { Variable, Furni, Stack };

  Kind kind = Kind::Variable;
  std::vector<Argument> values;  // Of a furni.
  std::vector<Call> boxes;       // Of a stack.
};

// Reports every error of syntax, and leaves out what has one.
std::vector<Item> parse_room(const Source& source, FaultList& errors);
// Only white space changes. There must be no error of syntax.
std::string format_room(const Source& source, const std::vector<Item>& items);

}  // namespace sindarin::wired
