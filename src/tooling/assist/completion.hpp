#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

struct Completion {
  std::string word;
  std::string label;              // The word, or a form that starts with it.
  std::string declaration;        // Of the script's own name,
  const Message* help = nullptr;  // or else of the language's word.
  Word::Kind kind = Word::Kind::Keyword;
};

// The words that go on from what is before the cursor, in order: the language's, and the text's own that are in scope.
// After a dot they are components or fields, and where a record is built its fields come first. In a room they are
// what the box takes there.
// Unless they are asked for, there are none before the second letter, and none in prose or in a key's name.
std::vector<Completion> completions_at(const CheckedText& text, const Cursor& cursor, bool is_asked_for);

}  // namespace sindarin::assist
