#pragma once

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::kwin {

std::unique_ptr<CompositorKind> make_kind();

}  // namespace sindarin::wayland::kwin
