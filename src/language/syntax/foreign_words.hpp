// The words that people bring from AutoHotkey, Python and Spanish, and how Sindarin says each. They are looked up only
// once a script is at fault, so none is reserved.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/message.hpp"

namespace sindarin {

struct ForeignWord {
  // What the parser takes it for, so that the lines round it give no more errors.
  enum class Role : std::uint8_t {
    Command,  // Or a function.
    Value,
    Joiner,  // It stands in the middle of a line.
    Type,
    If,
    Else,
    Loop,
    For,
    Definition,
    Catch,
  };

  // How what was written becomes `form`, if that leaves no doubt.
  enum class Rewrite : std::uint8_t {
    None,
    Word,    // In place of the word alone.
    Values,  // What follows the word goes in the form's @.
    Text,    // The same, and AutoHotkey 1 writes it with no quotes.
    Sleep,
    Send,
    Loop,
  };

  std::string_view spellings;  // With spaces between, and no capitals or accents. ".pop" is one after a dot.
  Role role;
  std::string_view example;
  Rewrite rewrite = Rewrite::None;
  std::string_view form;
  const Phrase<0>* advice = nullptr;  // In place of an example.
};

std::span<const ForeignWord> all_foreign_words();
// Null if it is none of them.
const ForeignWord* find_foreign_word(std::string_view word);
// Built-ins that do what a method of that name does elsewhere, when they are given its owner first.
struct PlainFunction {
  std::string_view names;  // With spaces between.
  std::size_t count;       // Of their arguments.
};
std::span<const PlainFunction> all_plain_functions();
bool is_plain_function(std::string_view name, std::size_t count);
// Whether it may stand before a type, as `const` does.
bool is_foreign_modifier(std::string_view word);
// Whether a brace after it opens a list, as in `para x en {1, 2}`.
bool comes_before_list(std::string_view word);
// Whether Python has functions after it, as in `time.sleep`.
bool is_foreign_module(std::string_view word);

}  // namespace sindarin
