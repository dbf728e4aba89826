#pragma once

#include "desktop/driver.hpp"
#include "system/win32/process/console_stop.hpp"

namespace sindarin::win32 {

// As DesktopDriver::pick.
std::optional<Picked> pick_a_point(ConsoleStop& stop, Key stop_key, const std::function<void()>& on_ready);

}  // namespace sindarin::win32
