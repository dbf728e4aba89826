#pragma once

#include "desktop/wayland/sway/ipc.hpp"
#include "desktop/wayland/wire/display.hpp"

namespace sindarin::wayland::sway {

struct UserKeyboard {
  std::string identifier;
  std::vector<std::string> layouts;  // "Spanish", "Russian"
  std::uint8_t group = 0;
};

// The likeliest to be typed on first. A virtual one counts only where there is no other, as over VNC.
std::vector<UserKeyboard> users_keyboards(Ipc& ipc);

// When a virtual keyboard goes, sway's seat is left with none until the user next presses a key. Meanwhile programs
// keep its keymap and modifiers, and new ones get no keymap. This gives it the user's, if it has none.
void give_seat_a_keyboard(wire::Display& display, Ipc& ipc);

}  // namespace sindarin::wayland::sway
