#pragma once

#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/wayland/sway/ipc.hpp"

namespace sindarin::wayland::sway {

struct TreeWindow {
  WindowFacts facts;  // Its serial is the id of sway's container.
  Box monitor;
  bool is_floating = false;
  bool is_fullscreen = false;
  // sway lists no border, and no width for one, until it has first laid the window out. A config can ask for the same.
  bool may_be_unplaced = false;
};

// From sway's tree, the top one first. sway has no maximised or minimised windows, so one that is fullscreen counts as
// the first, and one that is hidden in the scratchpad as the second.
std::vector<TreeWindow> windows_in(const Json& tree);

// sway does not list bars, but keeps their room out of the workspace. It does not tell whether one is above a window
// that floats there, so all count as that.
std::vector<WindowFacts> bars_in(const Json& tree, std::span<const TreeWindow> windows);

Box box_of(const Json& node, const char* name);

}  // namespace sindarin::wayland::sway
