#pragma once

#include <array>
#include <cstdint>

#include "base/message.hpp"

namespace sindarin::starters {

enum class Starter : std::uint8_t { Clicker, Timer, Healer, Picture, Spreadsheet, Shortcuts };

inline constexpr std::array all_starters = {Starter::Clicker, Starter::Timer,       Starter::Healer,
                                            Starter::Picture, Starter::Spreadsheet, Starter::Shortcuts};

// What its macro is called. It is fit for a file's name on any system.
Message macro_name(Starter starter);

}  // namespace sindarin::starters
