#pragma once

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

// `shell` is its process.
std::unique_ptr<CompositorKind> make_kind(std::uint32_t shell);

}  // namespace sindarin::wayland::gnome
