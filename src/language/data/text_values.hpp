// Values as they stand in the files that people keep: in a cell, or as a key in JSON.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/values/decimal.hpp"
#include "language/types/registers.hpp"

namespace sindarin {

// "12.345.678", and not "1.5" or "0.125", whose point can only be a decimal one.
bool is_in_thousands(std::string_view digits);
// Of digits as decimal_of takes them. Nothing unless they make just a whole number, such as 5.0 or 1e15.
std::optional<std::int64_t> whole_number_of(std::string_view digits);
// In digits as decimal_of takes them. Nothing if it is no number. Before a decimal comma, points may mark the
// thousands.
std::optional<std::string> plain_digits_of(std::string_view text, bool has_decimal_comma);
// The value of those. Throws a Failure.
Decimal read_decimal(std::string_view text, bool has_decimal_comma);

// A Number, String, Location, Region, Color, Macrokey or Moment, as it prints. The brackets, the quotes, a Moment's
// seconds and its whole time may be left out. False if the text is no such value.
bool read_printed(std::string_view text, Type type, Registers place);
// From the components of a Location, a Region or a Color. False if they are not those of one.
bool read_components(std::span<const std::int64_t> numbers, Type type, Registers place);

}  // namespace sindarin
