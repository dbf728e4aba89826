#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sindarin::espacios {

// Of a deal that is proved winnable.
enum class Grade : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> grade_names = {"easy", "medium", "hard"};

// A date, as days since 1 January 1970.
using Day = std::int64_t;

}  // namespace sindarin::espacios
