#pragma once

#include <array>
#include <cstdint>

namespace sindarin::starters {

enum class Starter : std::uint8_t { Clicker, Timer, Healer, Picture, Spreadsheet, Shortcuts };

inline constexpr std::array all_starters = {Starter::Clicker, Starter::Timer,       Starter::Healer,
                                            Starter::Picture, Starter::Spreadsheet, Starter::Shortcuts};

}  // namespace sindarin::starters
