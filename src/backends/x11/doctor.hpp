#pragma once

#include <cstdint>
#include <vector>

#include "backends/x11/display.hpp"
#include "base/key.hpp"
#include "base/message.hpp"

namespace sindarin::x11 {

struct Finding {
  enum class Verdict : std::uint8_t {
    Fine,
    Limited,  // Some things will not work.
    Broken,   // No macro can run on this desktop.
  };
  Verdict verdict = Verdict::Fine;
  Message subject;
  Message fact;
  Message advice;
};

// Looks at the desktop and the helper programs. It sends no input and changes nothing.
std::vector<Finding> examine(const DisplayAddress& display, Key stop_key);

// Whether the environment says that the user's desktop is Wayland, where X11 reaches only some programs.
bool is_wayland_desktop();

}  // namespace sindarin::x11
