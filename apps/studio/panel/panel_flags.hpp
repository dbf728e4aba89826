#pragma once

#include <string_view>

namespace sindarin::studio {

// Before the macro's file.
inline constexpr std::string_view panel_flag = "--panel";
// The panel starts hidden, if there is a tray.
inline constexpr std::string_view tray_flag = "--tray";

}  // namespace sindarin::studio
