#pragma once

#include "language/types/value.hpp"
#include "tooling/forms/form.hpp"

namespace sindarin::steps {

// A value, or a step without its block, as a form holds it.
struct Term {
  enum class Kind : std::uint8_t {
    Absent,
    Choice,
    Literal,  // Its code is empty until the user has given it.
    Name,     // Its only part, if it has one, is the value that it always has.
    Fresh,    // The name of a variable that is yet to be declared, with its first value as its part.
    Formed,
    Code,
    Note,
  };

  Kind kind = Kind::Absent;
  // As it is written. A Formed one has it only while nothing in it has changed.
  std::string code;
  Type type = Type::Unknown;
  std::optional<Value> value;  // Of a Literal, unless it has decimals.
  const Form* form = nullptr;
  std::vector<Term> parts;
  Tightness tightness = Tightness::Whole;

  [[nodiscard]] bool is_given() const { return kind == Kind::Formed || !code.empty(); }
  // The path, if it is a picture that is loaded from a file that is written out.
  [[nodiscard]] std::optional<std::string> picture() const;
};

Term literal_term(const Value& value);
// As code that users can read. Every slot that needs it must have been given.
std::string code_of(const Term& term);

}  // namespace sindarin::steps
