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

  // A name may be written in quotes.
  [[nodiscard]] bool is_name() const { return kind == Kind::Name || kind == Kind::Text; }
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
  // The floor has no name of its own, and goes by its word, "room".
  enum class Kind : std::uint8_t { Floor, Variable, Furni, Stack };

  Kind kind = Kind::Variable;
  std::vector<Argument> values;  // Of a furni.
  std::vector<Call> boxes;       // Of a stack.
};

// As it is if it is one word, and otherwise in quotes.
std::string written_name(std::string_view name);

// Reports every error of syntax, and leaves out what has one.
std::vector<Item> parse_room(const Source& source, FaultList& errors);
// Only white space changes. There must be no error of syntax.
std::string format_room(const Source& source, const std::vector<Item>& items);

}  // namespace sindarin::wired
