#pragma once

#include <vector>

#include "base/values/key.hpp"
#include "desktop/x11/connection/display.hpp"
#include "system/programs/finding.hpp"

namespace sindarin::x11 {

// The programs are those of a private desktop.
std::vector<system::Finding> examine_display_and_programs(const DisplayAddress& display, Key stop_key);
// These are parts of that, which hold on Wayland too.
std::vector<system::Finding> missing_libraries();
std::vector<system::Finding> examine_private_desktop();

}  // namespace sindarin::x11
