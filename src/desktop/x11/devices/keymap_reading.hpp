#pragma once

#include "desktop/x11/devices/devices.hpp"

namespace sindarin::x11 {

// Those of characters can be made canonical only with a library. All others are so already.
enum class Keysyms : std::uint8_t { Canonical, AsGiven };

Keymap read_keymap(const Connection& connection, DeviceId keyboard, Keysyms keysyms = Keysyms::Canonical);

// From the `state` of a key's event.
inline KeyState state_in_event(std::uint32_t state) {
  return {.group = static_cast<std::uint8_t>((state >> 13U) & 3U), .modifiers = static_cast<Modifiers>(state)};
}

}  // namespace sindarin::x11
