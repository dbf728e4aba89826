// Values that are written out, and so known before the run.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "language/syntax/tree.hpp"
#include "language/types/value.hpp"

namespace sindarin {

// Empty unless each component is a number.
std::vector<std::int64_t> literal_numbers(const tree::Tuple& tuple);
// Of 1.5, -1.5 or 2, perhaps in brackets. Nothing for any other expression, or if it is too large.
std::optional<Decimal> literal_decimal(const tree::Expression& expression, const Source& source);
// The keys of 'a' or 'a' + 'b'; nothing for any other expression.
std::optional<Chord> literal_chord(const tree::Expression& expression);

// A command-line argument: the value of which it is a literal, otherwise a String.
Value value_of_argument(std::string_view argument);

}  // namespace sindarin
