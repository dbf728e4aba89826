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
  // Those that anyone holds, AltGr included, as of the last answer from KWin. KWin 5 does not tell. For any thread.
  [[nodiscard]] std::optional<xkb::Modifiers> held() const {
    return tells_modifiers_ ? std::optional(held_.load()) : std::nullopt;
  }

 private:
  void note_state(std::uint32_t key, bool is_on);

  wire::Display& display_;
  KwinBus& bus_;
  std::optional<std::string> new_keymap_;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  std::atomic<bool> has_caps_lock_ = false;
  std::atomic<bool> has_num_lock_ = false;
  std::atomic<xkb::Modifiers> held_ = 0;
  bool tells_modifiers_;
  wire::Seat seat_;
  wire::Proxy locks_;
};

}  // namespace sindarin::wayland::kwin
