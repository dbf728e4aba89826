// What can be told from one line of a script or a room. It needs no check, so it keeps up with every key.
#pragma once

#include <string>
#include <vector>

#include "base/values/color.hpp"
#include "language/syntax/lexer.hpp"

namespace sindarin::assist {

enum class Dialect : std::uint8_t { Script, Room };

struct Line {
  std::string text;
  Dialect dialect = Dialect::Script;
  bool starts_in_comment = false;
};

struct Highlight {
  enum class Style : std::uint8_t { Keyword, Type, Command, Function, Number, Text, Key, Comment, Swatch };

  Style style;
  Span span;    // In the line.
  Color color;  // Of a swatch, which spans a whole Color literal.
};

struct LineFacts {
  std::vector<Highlight> highlights;  // A swatch goes over the numbers in it, and so comes after them.
  bool ends_in_comment = false;
  bool has_statement = false;  // More than comments, the ends of blocks and `else`.
  int blocks_opened = 0;       // And still open at its end.
};

LineFacts read_line(const Line& line);

// Columns are in bytes, from 0.
// Whether that column is inside a comment or a String. What stands in the braces of a $"…" is code.
bool is_prose(const Line& line, std::size_t column);
// The word that touches that column. Empty if there is none.
Span word_at(const Line& line, std::size_t column);

inline constexpr std::string_view one_indent = "  ";
std::string_view indent_of(std::string_view line);
// Of the line that follows, if this one is broken at that column.
std::string indent_after(const Line& line, std::size_t column);
// Whether typing that takes the line back by one indent.
bool takes_indent_back(const Line& line, std::string_view typed);
// Whether nothing may go above a file's first line.
bool must_stay_first(const Line& line);

}  // namespace sindarin::assist
