#pragma once

#include "desktop/wayland/kwin/kwin_bus.hpp"
#include "desktop/wayland/wire/seat.hpp"
#include "desktop/xkb/compiled_keymap.hpp"

namespace sindarin::wayland::kwin {

// The keymap, the layout and the locks, which the user and every macro share.
class KeyboardState {
 public:
  KeyboardState(wire::Display& display, KwinBus& bus);

  [[nodiscard]] const wire::Seat& seat() const { return seat_; }
  // The same one until it changes.
  std::shared_ptr<xkb::CompiledKeymap> keymap();
  xkb::KeyState locked();

 private:
  wire::Display& display_;
  KwinBus& bus_;
  std::optional<std::string> new_keymap_;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  std::atomic<bool> has_caps_lock_ = false;
  std::atomic<bool> has_num_lock_ = false;
  wire::Seat seat_;
  wire::Proxy locks_;
};

}  // namespace sindarin::wayland::kwin
