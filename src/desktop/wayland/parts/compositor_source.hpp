#pragma once

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland {

// For the parts that send no input, and so need no stop key.
class CompositorSource {
 public:
  virtual ~CompositorSource() = default;
  // Throws DesktopUnavailable.
  virtual Compositor& compositor() = 0;
};

}  // namespace sindarin::wayland
