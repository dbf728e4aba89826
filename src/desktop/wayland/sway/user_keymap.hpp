#pragma once

#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/wire/seat.hpp"
#include "desktop/xkb/compiled_keymap.hpp"

namespace sindarin::wayland::sway {

// When a virtual keyboard goes, sway's seat is left with none until the user next presses a key. Meanwhile programs
// keep its keymap and modifiers, and new ones get no keymap. This makes sway choose a keyboard, if it has none.
void give_seat_a_keyboard(Ipc& ipc);

// The user's keymap with those keys added, and marked so that no macro takes it for the user's.
std::string marked_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares);

// The seat, and the user's keymap and group. sway gives programs the keymap of whichever keyboard was used last.
class UserKeymap {
 public:
  UserKeymap(wire::Display& display, Ipc& ipc, const Changes& changes);

  [[nodiscard]] const wire::Seat& seat() const { return seat_; }
  // The same one until it changes.
  std::shared_ptr<xkb::CompiledKeymap> keymap();
  std::uint8_t group();

 private:
  void note(std::string text);
  std::optional<std::string> take_news();

  wire::Display& display_;
  Ipc& ipc_;
  const Changes& changes_;
  std::string text_;
  bool is_text_new_ = false;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  std::uint8_t group_ = 0;
  std::optional<std::uint64_t> group_read_at_;
  wire::Seat seat_;
};

}  // namespace sindarin::wayland::sway
