#include "desktop/wayland/sway/virtual_keyboard.hpp"

#include "desktop/wayland/sway/protocol.hpp"
#include "desktop/wayland/sway/user_keymap.hpp"
#include "desktop/wayland/wire/shared_memory.hpp"
#include "desktop/xkb/xkbcommon.hpp"

namespace sindarin::wayland::sway {

VirtualKeyboard::VirtualKeyboard(wire::Display& display, const wire::Seat& seat)
    : display_(display),
      device_(display.bind(protocol::keyboard_manager())
                  .make(protocol::keyboard(), "create_virtual_keyboard", {seat.proxy(), wire::NewObject{}})) {}

void VirtualKeyboard::set_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares) {
  constexpr std::uint32_t xkb_text = 1;
  const std::string text = marked_keymap(keymap, spares) + '\0';
  device_.send("keymap", {xkb_text, wire::file_in_memory(text).get(), text.size()});

  const xkb::KeyState before = locked();
  state_.reset(SINDARIN_XKB(state_new)(keymap.get()), SINDARIN_XKB(state_unref));
  for (unsigned code = 0; code < down_.size(); ++code) {
    if (down_[code]) SINDARIN_XKB(state_update_key)(state_.get(), code, XKB_KEY_DOWN);
  }
  SINDARIN_XKB(state_update_mask)(state_.get(), masks()[0], 0, before.modifiers, 0, 0, before.group);
  // Programs forget the modifiers at a new keymap, and sway tells them only of a change.
  send_masks({});
  send_masks(masks());
}

void VirtualKeyboard::set_group(std::uint8_t group) {
  const Masks now = masks();
  SINDARIN_XKB(state_update_mask)(state_.get(), now[0], now[1], now[2], 0, 0, group);
  send_masks(masks());
}

// sway heeds only a change, so one is made and undone, of a modifier that layouts hardly use.
void VirtualKeyboard::take_seat() const {
  constexpr std::uint32_t mod3 = 1U << 5U;
  Masks changed = masks();
  changed[0] ^= mod3;
  send_masks(changed);
  send_masks(masks());
}

VirtualKeyboard::Masks VirtualKeyboard::masks() const {
  if (!state_) return {};
  const auto modifiers = [this](xkb_state_component part) {
    return SINDARIN_XKB(state_serialize_mods)(state_.get(), part);
  };
  return {modifiers(XKB_STATE_MODS_DEPRESSED), modifiers(XKB_STATE_MODS_LATCHED), modifiers(XKB_STATE_MODS_LOCKED),
          SINDARIN_XKB(state_serialize_layout)(state_.get(), XKB_STATE_LAYOUT_EFFECTIVE)};
}

xkb::KeyState VirtualKeyboard::locked() const {
  const Masks now = masks();
  return {.group = static_cast<std::uint8_t>(now[3]), .modifiers = static_cast<xkb::Modifiers>(now[2])};
}

void VirtualKeyboard::send_masks(const Masks& masks) const {
  device_.send("modifiers", {masks[0], masks[1], masks[2], masks[3]});
}

void VirtualKeyboard::send(std::span<const Keystroke> strokes, Bindings& bindings) {
  struct Step {
    KeyChange change;
    std::optional<Masks> new_masks;
  };
  std::vector<Step> steps;
  std::set<KeyPress> presses;
  for (const Keystroke& stroke : strokes) {
    for (const KeyChange& change : stroke) {
      if (down_[change.code] == change.is_down) continue;
      down_[change.code] = change.is_down;
      const Masks before = masks();
      if (change.is_down) presses.insert({change.code, static_cast<xkb::Modifiers>(before[0] | before[1])});
      SINDARIN_XKB(state_update_key)(state_.get(), change.code, change.is_down ? XKB_KEY_DOWN : XKB_KEY_UP);
      steps.push_back({change, masks() == before ? std::nullopt : std::optional(masks())});
    }
  }
  const auto send_steps = [&] {
    constexpr int kernels_offset = 8;
    const std::int64_t time = protocol::time_now();
    for (const auto& [change, new_masks] : steps) {
      device_.send("key", {time, change.code - kernels_offset, change.is_down});
      if (new_masks) send_masks(*new_masks);
    }
    display_.try_to_sync();
  };
  // A release waits for nothing.
  if (presses.empty()) {
    send_steps();
  } else {
    bindings.let_through(presses, send_steps);
  }
}

}  // namespace sindarin::wayland::sway
