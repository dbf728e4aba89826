#pragma once

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

std::unique_ptr<CompositorKind> make_kind();

}  // namespace sindarin::wayland::gnome
