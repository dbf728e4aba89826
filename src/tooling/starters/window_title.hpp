#pragma once

#include <string>
#include <vector>

#include "desktop/windows.hpp"

namespace sindarin::starters {

// The part of its title that is likely to stay as the game goes on, without scores, versions and levels, and that
// matches no other of the open windows. Failing that, the whole title. `program` is the name of its program's file.
std::string lasting_title(const WindowInfo& window, std::string_view program, const std::vector<WindowInfo>& open);

}  // namespace sindarin::starters
