#pragma once

#include "desktop/driver.hpp"
#include "system/win32/process/console_stop.hpp"

namespace sindarin::win32 {

// As DesktopDriver::record.
std::vector<UserEvent> record_user(ConsoleStop& stop, const RecordingChoice& choice,
                                   const DesktopDriver::OnRecording& on_ready);

}  // namespace sindarin::win32
