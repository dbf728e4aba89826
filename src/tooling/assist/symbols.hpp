// What a text declares at its top level, for an outline of it.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

struct Symbol {
  enum class Kind : std::uint8_t { Variable, Setting, Function, Task, Record, Field, Handler, Test, Furni, Stack };

  Kind kind;
  std::string name;           // Of a handler, its head: "on key 'F5'".
  std::string declaration;    // "Number[] scores". May be empty.
  Span name_span;             // It lies within the next.
  Span span;                  // All of it.
  std::vector<Symbol> parts;  // A record's fields.
};

// In the order of the text, and without those of included files.
std::vector<Symbol> symbols_of(const CheckedText& text);

}  // namespace sindarin::assist
