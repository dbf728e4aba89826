#include "desktop/wayland/kwin/keyboard_state.hpp"

#include "desktop/wayland/kwin/protocol.hpp"
#include "desktop/wayland/kwin/qt_keys.hpp"

namespace sindarin::wayland::kwin {

KeyboardState::KeyboardState(wire::Display& display, KwinBus& bus)
    : display_(display),
      bus_(bus),
      tells_modifiers_(!display.globals(protocol::full_key_state()).empty()),
      seat_(display, [this](std::string text) { new_keymap_ = std::move(text); }) {
  locks_ = display.bind(tells_modifiers_ ? protocol::full_key_state() : protocol::key_state(),
                        [this](const wire::Event& event) { note_state(event.values[0].u, event.values[1].u != 0); });
  locks_.send("fetchStates");
  display.sync();
}

void KeyboardState::note_state(std::uint32_t key, bool is_on) {
  constexpr std::uint32_t caps_lock = 0;
  constexpr std::uint32_t num_lock = 1;
  constexpr std::uint32_t first_modifier = 3;
  constexpr std::array masks = {xkb::alt_mask, xkb::control_mask, xkb::shift_mask, super_mask, alt_gr_mask};
  if (key == caps_lock) has_caps_lock_ = is_on;
  if (key == num_lock) has_num_lock_ = is_on;
  if (key < first_modifier || key - first_modifier >= masks.size()) return;
  const xkb::Modifiers mask = masks.at(key - first_modifier);
  held_ = static_cast<xkb::Modifiers>(is_on ? held_ | mask : held_ & ~mask);
}

std::shared_ptr<xkb::CompiledKeymap> KeyboardState::keymap() {
  if (!keymap_) display_.await([this] { return new_keymap_.has_value(); });
  wire::Display::Lock lock = display_.lock();
  const std::optional<std::string> text = std::exchange(new_keymap_, std::nullopt);
  lock.unlock();
  if (text) keymap_ = std::make_shared<xkb::CompiledKeymap>(*text);
  return keymap_;
}

xkb::KeyState KeyboardState::locked() {
  const xkb::Keymap& map = keymap()->layout().keymap();
  xkb::KeyState state;
  if (has_caps_lock_) state.modifiers |= caps_lock_mask;
  if (has_num_lock_) state.modifiers |= map.num_lock();
  // KWin has that object only while there are several layouts.
  if (map.group_count() > 1) {
    const Ticket asked = bus_.start({kwin_service, "/Layouts", "org.kde.KeyboardLayouts", "getLayout"});
    const Incoming& layout = bus_.outcome_of(asked);
    if (layout.error.empty())
      state.group = static_cast<std::uint8_t>(to_number(layout.values.at(0)) % xkb::most_groups);
  }
  return state;
}

}  // namespace sindarin::wayland::kwin
