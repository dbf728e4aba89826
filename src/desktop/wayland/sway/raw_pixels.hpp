// A monitor's pixels as the compositor keeps them, against the upright ones that a script sees.
#pragma once

#include "base/values/image.hpp"
#include "desktop/wayland/wire/outputs.hpp"
#include "desktop/wayland/wire/shared_memory.hpp"

namespace sindarin::wayland::sway {

Region to_upright(const Region& raw, const wire::OutputFacts& output);

struct RawPixels {
  const wire::SharedBuffer& buffer;
  Point corner;  // Of the buffer, among the monitor's raw pixels.
  bool is_upside_down = false;
};

// The view is of the buffer itself if that can be, and otherwise of `scratch`. Throws a Failure for an unknown format.
ImageView upright_view(const RawPixels& raw, const wire::OutputFacts& output, const Region& region, Image& scratch);

}  // namespace sindarin::wayland::sway
