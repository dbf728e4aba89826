#pragma once

#include "tooling/steps/term.hpp"

namespace sindarin::steps {

struct Piece {
  enum class Kind : std::uint8_t {
    Words,
    Value,
    Text,  // Without its quotes.
    Name,
    Keys,
    Swatch,
    Picture,  // The path as it is written.
    Code,
    Blank,  // The label of what is still to be given.
    Note,
  };

  Kind kind = Kind::Words;
  std::string text;
  std::optional<Value> value;  // Of keys and of a swatch.
};
using Sentence = std::vector<Piece>;

// In small letters, as inside another. `slot` is where it stands, if it is a value.
Sentence sentence_of(const Term& term, Language language, const Slot* slot = nullptr);
Sentence with_capital(Sentence sentence);
std::string in_plain_text(const Sentence& sentence);

}  // namespace sindarin::steps
