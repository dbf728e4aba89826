#pragma once

#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/wayland/sway/ipc.hpp"

namespace sindarin::wayland::sway {

struct TreeWindow {
  WindowFacts facts;  // Its serial is the id of sway's container.
  Box monitor;
  bool is_floating = false;
  bool is_fullscreen = false;
};

// From sway's tree, the top one first. sway has no maximised or minimised windows, so one that is fullscreen counts as
// the first, and one that is hidden in the scratchpad as the second.
std::vector<TreeWindow> windows_in(const Json& tree);

Box box_of(const Json& node, const char* name);

}  // namespace sindarin::wayland::sway
