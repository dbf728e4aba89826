#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "language/library.hpp"

namespace sindarin {

// A place where a script names a file.
struct NamedPath {
  enum class Kind : std::uint8_t {
    Called,
    Included,
    Loaded,  // A picture, a sound or a room.
    Read,
    Written,
    GivenToProgram,  // The program itself, or an argument, which may well be no file.
  };

  Kind kind;
  Span span;
  bool is_literal = false;
  std::string text;  // If it is not literal, as much of its end as is.
  FileCheck check_file = nullptr;
};

// In the order of the text, with those in tests and in included files. The script must have no errors.
std::vector<NamedPath> paths_named_in(const Script& script);

bool needs_tesseract(const Script& script);

}  // namespace sindarin
