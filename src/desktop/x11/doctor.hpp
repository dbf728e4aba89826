#pragma once

#include <vector>

#include "base/values/key.hpp"
#include "desktop/x11/connection/display.hpp"
#include "system/programs/finding.hpp"

namespace sindarin::x11 {

// The programs are those of a private desktop.
std::vector<system::Finding> examine_display_and_programs(const DisplayAddress& display, Key stop_key,
                                                          bool is_under_wayland);

}  // namespace sindarin::x11
