// Editors count in UTF-16 units, and Sindarin in the bytes of UTF-8.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/text/text.hpp"

namespace sindarin::assist {

inline std::uint32_t units_in(std::string_view text) {
  std::uint32_t units = 0;
  for (std::size_t offset = 0; offset < text.size();) units += next_character(text, offset) > 0xFFFF ? 2U : 1U;
  return units;
}

// Of the whole characters that begin within that many units.
inline std::size_t bytes_of_units(std::string_view text, std::size_t units) {
  std::size_t offset = 0;
  for (std::size_t passed = 0; passed < units && offset < text.size();)
    passed += next_character(text, offset) > 0xFFFF ? 2U : 1U;
  return offset;
}

}  // namespace sindarin::assist
