#pragma once

#include "tooling/assist/checked_text.hpp"
#include "tooling/reference.hpp"

namespace sindarin::assist {

// What a word of a script or a room stands for. A component of one of the language's types has both.
struct Meaning {
  std::string declaration;  // Of the script's own name.
  std::optional<Topic> topic;
};

// Of the word that touches the cursor. A word in prose stands for nothing.
Meaning meaning_at(const CheckedText& text, const Cursor& cursor);

}  // namespace sindarin::assist
