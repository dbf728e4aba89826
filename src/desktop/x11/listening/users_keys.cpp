#include "desktop/x11/listening/users_keys.hpp"

#include <xkbcommon/xkbcommon-keysyms.h>

#include <algorithm>

#include "base/text/text.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/typing/wine_pace.hpp"
#include "desktop/x11/windows/window_tree.hpp"
#include "desktop/xkb/keysyms.hpp"

namespace sindarin::x11 {

UsersKeys::UsersKeys(Connection& connection, Claim claim)
    : connection_(connection),
      claim_(std::move(claim)),
      windows_([&connection]() -> Connection& { return connection; }),
      unmapped_(connection.create_hidden_window()),
      spare_keys_(connection) {}

bool UsersKeys::read_layout(const DeviceFamily& keyboards) {
  Keymap keymap = users_keymap(connection_, keyboards);
  if (layout_ && keymap == layout_->keymap()) return false;
  layout_.emplace(std::move(keymap));
  return true;
}

std::optional<Spelling> UsersKeys::spell(Key key) {
  if (is_on_mouse(key)) return Spelling{.keys = {first_button + button_number(key)}};
  return xkb::spell_on(*layout_, key);
}

std::optional<Spelling> UsersKeys::spell_stand_in(Key key) {
  constexpr std::size_t most_bindings_a_second = 10;
  std::optional<Spelling> spelling = spell(key);
  if (is_modifier(key) || is_on_mouse(key) || (spelling && !spare_keys_.codes()[spelling->keys.front()]))
    return spelling;

  const xcb_keysym_t plain = xkb::keysyms_of(key).front();
  const xcb_keysym_t shifted = is_character(key) ? xkb::keysym_of(upper_case(static_cast<char32_t>(key))) : plain;
  if (!spelling) {
    // Some desktops put their own keymap back at every change.
    std::vector<Duration>& times = bound_at_[key];
    std::erase_if(times, [this](Duration time) { return now() - time > std::chrono::seconds(1); });
    if (times.size() == most_bindings_a_second) return std::nullopt;
    times.push_back(now());
  }
  const std::optional<xcb_keycode_t> code = spare_keys_.bind_pair(plain, shifted, WinePace::unheard_codes());
  return code ? std::optional(Spelling{.keys = {*code}}) : spelling;
}

KeySource::Nature UsersKeys::nature_of(KeyId key) {
  constexpr KeyId first_of_wheel = first_button + 4;
  constexpr KeyId last_of_wheel = first_button + 7;
  if (key >= first_button) return key >= first_of_wheel && key <= last_of_wheel ? Nature::Wheel : Nature::Button;
  return keymap().meaning(static_cast<xcb_keycode_t>(key), {}).held != 0 ? Nature::Modifier : Nature::Key;
}

Typed UsersKeys::typed_as(const KeyMeaning& meaning) {
  constexpr xcb_keysym_t number_pad_offset = XKB_KEY_KP_0 - '0';
  const xcb_keysym_t keysym = meaning.keysym;
  if (meaning.action != KeyMeaning::Action::None) return {.kind = Typed::Kind::Nothing};
  if (keysym == XKB_KEY_BackSpace) return {.kind = Typed::Kind::Backspace};
  const bool is_on_number_pad = keysym >= XKB_KEY_KP_Multiply && keysym <= XKB_KEY_KP_9;
  const char32_t character = is_on_number_pad ? keysym - number_pad_offset : xkb::character_of(keysym);
  if (is_control(character)) return {};
  const bool is_dead = xkb::is_function_keysym(keysym) && !is_on_number_pad;
  return {.kind = is_dead ? Typed::Kind::Accent : Typed::Kind::Character, .character = character};
}

Typed UsersKeys::typed_by(KeyId key, const KeyIds& modifiers) {
  constexpr Modifiers of_shortcuts = XCB_MOD_MASK_CONTROL | XCB_MOD_MASK_1 | XCB_MOD_MASK_4;
  KeyState state = locks_;
  for (const KeyId code : modifiers) state.modifiers |= keymap().meaning(static_cast<xcb_keycode_t>(code), {}).held;
  const Typed typed = typed_as(keymap().meaning(static_cast<xcb_keycode_t>(key), state));
  return typed.kind != Typed::Kind::Nothing && (state.modifiers & of_shortcuts) != 0 ? Typed{} : typed;
}

Duration UsersKeys::repeat_delay() {
  const auto controls =
      connection_.reply(xcb_xkb_get_controls_reply, xcb_xkb_get_controls(connection_.get(), XCB_XKB_ID_USE_CORE_KBD));
  const bool repeats = (controls->enabledControls & XCB_XKB_BOOL_CTRL_REPEAT_KEYS) != 0;
  return repeats ? std::chrono::milliseconds(controls->repeatDelay) : forever;
}

Duration UsersKeys::now() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

// Or a launcher is open: it has the keyboard, and shows over the window that has the focus.
bool UsersKeys::is_screen_locked() {
  if (is_locked_) return *is_locked_;
  const auto probe =
      xcb_grab_keyboard(connection_.get(), 0, unmapped_, XCB_CURRENT_TIME, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC);
  if (connection_.reply(xcb_grab_keyboard_reply, probe)->status != XCB_GRAB_STATUS_ALREADY_GRABBED)
    return is_locked_.emplace(false);
  const xcb_window_t focus = find_focus(connection_).window;
  return is_locked_.emplace(focus == XCB_NONE || focus == connection_.root() || is_below_a_popup(connection_, focus));
}

WindowId UsersKeys::focus() {
  const auto listen = [this](std::uint32_t events) {
    for (const xcb_window_t window : watched_)
      connection_.ignore_error(
          xcb_change_window_attributes_checked(connection_.get(), window, XCB_CW_EVENT_MASK, &events));
  };
  // It may move on before it is listened to.
  while (true) {
    const Focus focus = find_focus(connection_);
    is_focus_watched_ = !focus.follows_pointer;
    if (std::exchange(watched_focus_, focus.window) == focus.window) return focus.window;
    listen(XCB_EVENT_MASK_NO_EVENT);
    watched_ = with_ancestors(connection_, focus.window);
    listen(XCB_EVENT_MASK_FOCUS_CHANGE | XCB_EVENT_MASK_PROPERTY_CHANGE);
  }
}

}  // namespace sindarin::x11
