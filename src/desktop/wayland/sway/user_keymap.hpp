#pragma once

#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/user_keyboards.hpp"
#include "desktop/wayland/wire/seat.hpp"
#include "desktop/xkb/compiled_keymap.hpp"

namespace sindarin::wayland::sway {

// The user's keymap with those keys added, and marked so that no macro takes it for the user's.
std::string marked_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares);

// The seat, and the user's keymap and group. sway gives programs the keymap of whichever keyboard was used last,
// or has just been added, so a new one is believed only if it has the layouts of a keyboard of the user's.
class UserKeymap {
 public:
  using Time = std::chrono::steady_clock::time_point;

  UserKeymap(wire::Display& display, Ipc& ipc, const Changes& changes);

  [[nodiscard]] const wire::Seat& seat() const { return seat_; }
  // The same one until it changes.
  std::shared_ptr<xkb::CompiledKeymap> keymap();
  std::uint8_t group();
  // When programs were last given one which is no macro's, as they are when the user types after a macro has.
  [[nodiscard]] Time last_return() const { return last_return_; }

 private:
  void note(std::string text);
  std::optional<std::string> take_news();
  void catch_up();

  wire::Display& display_;
  Ipc& ipc_;
  const Changes& changes_;
  std::string text_;
  bool is_text_new_ = false;
  std::atomic<Time> last_return_;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  std::vector<UserKeyboard> keyboards_;
  std::optional<std::uint64_t> keyboards_read_at_;
  wire::Seat seat_;
};

}  // namespace sindarin::wayland::sway
