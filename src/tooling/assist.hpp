// What an editor needs to know about a script's text, so that it holds no rules of the language itself.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "language/library.hpp"
#include "wired/check/room.hpp"

namespace sindarin {

struct Highlight {
  enum class Style : std::uint8_t { Keyword, Type, Command, Function, Number, Text, Key, Comment, Swatch };

  Style style;
  Span span;    // In the line.
  Color color;  // Of a swatch, which spans a whole Color literal.
};

struct LineHighlights {
  std::vector<Highlight> highlights;
  bool ends_in_comment = false;
  bool has_statement = false;  // More than comments, the ends of blocks and `else`.
  int blocks_opened = 0;       // And still open at its end.
};

LineHighlights highlight_line(std::string_view line, bool starts_in_comment, bool is_room);

// What a script declares, as far as it can be made out.
struct Outline {
  std::vector<std::string> top_level_variables;
  std::set<std::string> names;  // Of all its variables and functions.
  std::optional<std::string> attaches_to;
};

Outline outline_of(const Script& script);
// A room's names include the words of its format.
Outline outline_of(const wired::Room& room);
// Empty if a variable can be called that, beside those.
Message fault_of_name(const std::string& name, const std::vector<std::string>& taken);

}  // namespace sindarin
