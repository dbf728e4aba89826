#pragma once

#include <cstdint>

namespace sindarin {

// Of Sindarin's own windows.
enum class Palette : std::uint8_t { System, Light, Dark };

}  // namespace sindarin
