// The server's keyboards. Programs see the master, which merges the events of its slaves: the user's real keyboards,
// and the XTEST one that all faked input comes from. Each has its own keymap and its own idea of what is down.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include "backends/x11/connection.hpp"

namespace sindarin::x11 {

using DeviceId = std::uint16_t;
using KeyCodes = std::bitset<256>;

struct Keyboards {
  DeviceId master = 0;
  DeviceId xtest = 0;
  std::vector<DeviceId> physical;
};

Keyboards find_keyboards(const Connection& connection);
// None if the device has been unplugged.
KeyCodes keys_down_on(const Connection& connection, DeviceId device);
KeyCodes to_key_codes(std::span<const std::uint8_t, 32> bits);

// From the XTEST keyboard.
void fake_key(const Connection& connection, xcb_keycode_t code, bool down);
// As if from that device.
void fake_key(const Connection& connection, DeviceId device, xcb_keycode_t code, bool down);

}  // namespace sindarin::x11
