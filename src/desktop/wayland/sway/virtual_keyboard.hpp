#pragma once

#include "desktop/wayland/sway/bindings.hpp"
#include "desktop/wayland/wire/seat.hpp"

struct xkb_state;

namespace sindarin::wayland::sway {

// A keyboard of the run's own. sway leaves it to work out its own modifiers and locks, which the user's do not touch.
class VirtualKeyboard {
 public:
  VirtualKeyboard(wire::Display& display, const wire::Seat& seat);

  // The keys that are down stay down, and the locks stay as they are.
  void set_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares);
  void set_group(std::uint8_t group);
  // So that programs have its keymap again.
  void take_seat() const;
  [[nodiscard]] xkb::KeyState locked() const;
  [[nodiscard]] const xkb::KeyCodes& down() const { return down_; }
  // Returns once sway has dealt with them, unless there is no time to wait.
  void send(std::span<const Keystroke> strokes, Bindings& bindings);

 private:
  // Depressed, latched and locked modifiers, and the group.
  using Masks = std::array<std::uint32_t, 4>;

  [[nodiscard]] Masks masks() const;
  void send_masks(const Masks& masks) const;

  wire::Display& display_;
  wire::Proxy device_;
  std::shared_ptr<xkb_state> state_;
  xkb::KeyCodes down_;
};

}  // namespace sindarin::wayland::sway
