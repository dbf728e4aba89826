#pragma once

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::sway {

// Null unless the compositor with that process has sway's IPC.
std::unique_ptr<CompositorKind> make_kind(std::uint32_t process);

}  // namespace sindarin::wayland::sway
