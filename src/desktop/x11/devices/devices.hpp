// The server's keyboards. Programs see the master, which merges the events of its slaves: the user's real keyboards,
// and the XTEST one that all faked input comes from. Each has its own keymap and its own idea of what is down.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "base/values/geometry.hpp"
#include "desktop/x11/connection/connection.hpp"
#include "desktop/xkb/layout.hpp"

namespace sindarin::x11 {

using xkb::KeyCodes;
using xkb::Keymap;
using xkb::KeyMeaning;
using xkb::KeyState;
using xkb::Layout;
using xkb::Modifiers;
using xkb::Stroke;

using DeviceId = std::uint16_t;

struct DeviceFamily {
  DeviceId master = 0;
  DeviceId xtest = 0;
  std::vector<DeviceId> physical;
  // Of all these, those that are apart from the master: for a moment, while a macro has captured them, or for good.
  std::vector<DeviceId> floating;
  bool is_of_xwayland = false;
};

DeviceFamily find_keyboards(const Connection& connection);
DeviceFamily find_pointers(const Connection& connection);
// Its keys, or its buttons. None if the device has been unplugged.
KeyCodes down_on(const Connection& connection, DeviceId device, bool buttons = false);
KeyCodes to_key_codes(std::span<const std::uint8_t, 32> bits);

// Asks the user's own keyboards, or mice, what is down. The answers can come with those to later requests.
class UsersDevices {
 public:
  UsersDevices(const Connection& connection, bool are_mice) : connection_(connection), are_mice_(are_mice) {}

  // As of a second ago at most.
  const DeviceFamily& family();
  // As of the moment before whatever `next` sends. `seen_as` may renumber what one device has down.
  KeyCodes down_before(const std::function<void()>& next,
                       const std::function<KeyCodes(DeviceId, const KeyCodes&)>& seen_as = {});

 private:
  const Connection& connection_;
  bool are_mice_;
  DeviceFamily family_;
  std::chrono::steady_clock::time_point listed_at_;
};

// From the XTEST keyboard.
void fake_key(const Connection& connection, xcb_keycode_t code, bool down);
// As if from that device.
xcb_void_cookie_t fake_key(const Connection& connection, DeviceId device, xcb_keycode_t code, bool down);
void fake_button(const Connection& connection, std::uint8_t number, bool down);
xcb_void_cookie_t fake_button(const Connection& connection, DeviceId device, std::uint8_t number, bool down);
// One event that carries its own place, so that no motion of the user's can come between the two.
void fake_button(const Connection& connection, DeviceId device, std::uint8_t number, bool down, Point at);

// Keys normally come from the XTEST keyboard. But the master takes on the keymap of whichever slave spoke last, so
// where XTEST's is not the user's, its keys would change the layout under the receiver and lose the user's group. Then
// they are sent on the master itself, as they are where a macro would take those of XTEST for a remote user's.
class KeySender {
 public:
  KeySender(const Connection& connection, DeviceId master) : connection_(connection), master_(master) {}

  void use_master(bool use) { uses_master_ = use; }
  void press(xcb_keycode_t code);
  void release(xcb_keycode_t code);

 private:
  const Connection& connection_;
  DeviceId master_;
  bool uses_master_ = false;
  KeyCodes down_on_xtest_;
};

// Whether a keyboard with these XKB controls has Slow Keys or Bounce Keys on, which discard presses that come quickly.
bool drops_quick_keys(std::uint32_t enabled_controls);

}  // namespace sindarin::x11
