#pragma once

#include "desktop/view.hpp"

namespace sindarin::wayland {

// Our own windows are X11 ones, since a Wayland program cannot place its own. This is the view of Xwayland, but its
// labels and frames also keep off what macros read through the compositor.
std::unique_ptr<DesktopView> on_wayland(std::unique_ptr<DesktopView> xwayland);

}  // namespace sindarin::wayland
