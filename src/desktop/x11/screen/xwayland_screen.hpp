#pragma once

#include <memory>

#include "desktop/screen.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// Xwayland's root window has no pixels, so there the screen is made of what each X11 window holds. Between them it is
// black, and a read that touches none throws a Failure.
std::unique_ptr<Screen> open_screen(Connection& connection, bool is_xwayland);

}  // namespace sindarin::x11
