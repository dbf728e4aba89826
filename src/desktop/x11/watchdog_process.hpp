#pragma once

#include "desktop/x11/watchdog/watchdog.hpp"

namespace sindarin::x11 {

// The far side of a Watchdog.
void be_watchdog(const posix::Channel& owner, posix::Descriptor memory);

}  // namespace sindarin::x11
