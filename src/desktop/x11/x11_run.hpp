#pragma once

#include "desktop/driver.hpp"
#include "system/posix/process/posix_process.hpp"

namespace sindarin::x11 {

// `on_first_use` is called if the script comes to need the desktop.
std::unique_ptr<RunDesktop> run_on_users_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                 TextSink& prompts, std::function<void()> on_first_use);

// The stop key is heard on the user's own desktop too, whatever kind that is.
std::unique_ptr<RunDesktop> run_on_private_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                   DesktopDriver& users_desktop, TextSink& prompts,
                                                   const DesktopDriver::Report& report);

}  // namespace sindarin::x11
