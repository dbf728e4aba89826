#pragma once

#include <vector>

#include "desktop/xkb/layout.hpp"

namespace sindarin::wayland {

// An accent's key and then a letter's or Space, as a person types a character that has no key of its own. Only for
// Latin-1, on which every program's table of accents agrees. Empty if there is no such way in that group.
std::vector<xkb::Stroke> with_dead_key(xkb::Layout& layout, xkb::KeyState locked, char32_t character);

}  // namespace sindarin::wayland
