#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/values/duration.hpp"
#include "terminal/console.hpp"

namespace sindarin::app {

// One declaration serves parsing, suggestions and help.
struct Flag {
  std::string name;    // "--trace" or "-e".
  Message value_name;  // Empty if it takes no value.
  Message help;
  std::function<void(const std::string& value)> apply;
  bool value_is_optional = false;  // Then it is written after "=", and `apply` may get an empty one.
};

enum class FlagPlace : std::uint8_t { BeforeOperands, Anywhere };

// Thrown at --help or -h.
struct HelpWanted {};

// Applies the flags and gives the operands. Throws a Failure at a bad flag.
std::vector<std::string> parse_flags(Arguments arguments, std::span<const Flag> flags, FlagPlace place,
                                     std::string_view program = "sindarin");

Duration to_duration(std::string_view flag, const std::string& value);
// The flag that "--name" or "--name=value" spells, or null.
const Flag* find_flag(std::span<const Flag> flags, std::string_view argument);

}  // namespace sindarin::app
