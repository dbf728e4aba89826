#pragma once

#include "tooling/forms/form.hpp"

namespace sindarin::steps {

struct WordedBuiltin {
  enum class Gives : std::uint8_t { Value, Truth };

  std::string_view name;
  Wording sentence;
  Gives gives = Gives::Value;
  std::vector<std::string_view> roles;  // Where the names of its parameters would not do as those of its slots.
};

// Null if it has no sentence.
const WordedBuiltin* wording_of(const Builtin& builtin);

}  // namespace sindarin::steps
