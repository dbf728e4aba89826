#pragma once

#include "desktop/driver.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/private_desktop/private_desktop.hpp"
#include "system/posix/process/posix_process.hpp"

namespace sindarin::x11 {

// If that is Xwayland's, the run may only look at X11 programs, and `refusal` says why.
std::unique_ptr<RunDesktop> run_on_users_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                 TextSink& prompts, const DesktopDriver::Report& report,
                                                 std::optional<DesktopUnavailable> refusal = {});

// Gives one whose server has started its window manager and its programs, and hands it over.
void furnish(PrivateDesktop& desktop, const std::vector<std::vector<std::string>>& launches,
             const DesktopDriver::Report& report);

// The listener is that of the user's own desktop, whatever kind that is. It is null if there is none.
std::unique_ptr<RunDesktop> run_on_private_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                   std::unique_ptr<StopListener> users_stop_key, TextSink& prompts,
                                                   const DesktopDriver::Report& report);

}  // namespace sindarin::x11
