#include "desktop/x11/listening/hotkeys.hpp"

#include <sys/socket.h>
#include <xcb/xinput.h>

#include <algorithm>
#include <ranges>

#include "base/failure.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/connection/own_input.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {

Hotkeys::Hotkeys(const DisplayAddress& display, Stop& news) : connection_(display), news_(news) {
  connection_.ignore_freezes();
  connection_.watch_raw_events(XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS | XCB_INPUT_XI_EVENT_MASK_RAW_KEY_RELEASE |
                               XCB_INPUT_XI_EVENT_MASK_RAW_BUTTON_PRESS | XCB_INPUT_XI_EVENT_MASK_HIERARCHY);
  connection_.watch_keymaps();
  connection_.watch_locks();
  const auto state =
      connection_.reply(xcb_xkb_get_state_reply, xcb_xkb_get_state(connection_.get(), XCB_XKB_ID_USE_CORE_KBD));
  locks_ = {.group = state->lockedGroup, .modifiers = state->lockedMods};
  read_devices();
  read_layout();
  thread_ = std::thread(&Hotkeys::listen, this);
}

Hotkeys::~Hotkeys() {
  shutdown(xcb_get_file_descriptor(connection_.get()), SHUT_RDWR);
  thread_.join();
}

std::unique_lock<std::mutex> Hotkeys::lock() {
  require_server_free();
  return std::unique_lock(mutex_);
}

// A keyboard that is unplugged or turned off lets go of its keys without a raw event.
void Hotkeys::read_devices() {
  keyboards_ = find_keyboards(connection_);
  pointers_ = find_pointers(connection_);
  down_.clear();
  for (const DeviceId device : keyboards_.physical) down_[device] = down_on(connection_, device);
}

void Hotkeys::read_layout() {
  layout_.emplace(users_keymap(connection_, keyboards_));
  keys_.clear();
  for (const Hotkey& hotkey : hotkeys_) keys_.emplace_back(hotkey, *layout_);
}

std::vector<Modifiers> Hotkeys::with_any_locks(Modifiers modifiers) const {
  const auto with_caps = static_cast<Modifiers>(modifiers | XCB_MOD_MASK_LOCK);
  const Modifiers num_lock = layout_->keymap().num_lock();
  return {modifiers, with_caps, static_cast<Modifiers>(modifiers | num_lock),
          static_cast<Modifiers>(with_caps | num_lock)};
}

// Core and XInput 2 grabs do not see each other, so both kinds are tried.
bool Hotkeys::is_taken(Combination combination) const {
  xcb_connection_t* const server = connection_.get();
  const auto [code, modifiers] = combination;
  const Reply<xcb_generic_error_t> refusal(xcb_request_check(
      server,
      xcb_grab_key_checked(server, 0, connection_.root(), modifiers, code, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_SYNC)));
  if (refusal) return true;
  const std::uint32_t events = XCB_INPUT_XI_EVENT_MASK_KEY_PRESS;
  const std::uint32_t wide_modifiers = modifiers;
  const auto cookie =
      xcb_input_xi_passive_grab_device(server, XCB_CURRENT_TIME, connection_.root(), XCB_NONE, code, keyboards_.master,
                                       1, 1, XCB_INPUT_GRAB_TYPE_KEYCODE, XCB_INPUT_GRAB_MODE_22_ASYNC,
                                       XCB_INPUT_GRAB_MODE_22_ASYNC, 0, &events, &wide_modifiers);
  xcb_input_xi_passive_ungrab_device(server, connection_.root(), code, keyboards_.master, 1,
                                     XCB_INPUT_GRAB_TYPE_KEYCODE, &wide_modifiers);
  const bool is_refused = connection_.reply(xcb_input_xi_passive_grab_device_reply, cookie)->num_modifiers > 0;
  if (is_refused) xcb_ungrab_key(server, code, connection_.root(), modifiers);
  return is_refused;
}

void Hotkeys::add(const Hotkey& hotkey) {
  const auto locked = lock();
  const xkb::HotkeyKeys keys(hotkey, *layout_);
  const std::string name = to_text(hotkey.modifiers + Chord(hotkey.trigger));
  if (!keys.is_on_layout()) throw Failure(msg::hotkey_absent(name));
  for (const xcb_keycode_t code : keys.triggers()) {
    const Combination combination(code, keys.modifiers());
    if (is_taken(combination)) throw Failure(msg::hotkey_taken(name), msg::choose_another_hotkey());
    if (!grabs_.contains(combination)) xcb_ungrab_key(connection_.get(), code, connection_.root(), keys.modifiers());
  }
  hotkeys_.push_back(hotkey);
  keys_.push_back(keys);
  update_grabs();
  connection_.sync();
}

void Hotkeys::update_grabs() {
  std::set<Combination> wanted;
  for (const xkb::HotkeyKeys& keys : keys_) {
    for (const xcb_keycode_t code : keys.triggers()) {
      if (!is_enabled_ || script_.down[code]) continue;
      wanted.emplace(code, static_cast<Modifiers>((keys.modifiers() & ~script_.lifting) | script_.holding));
      wanted.emplace(code, static_cast<Modifiers>((keys.modifiers() | script_.holding) & ~script_.lifting));
      // The script's modifiers may not be down yet, or any more.
      wanted.emplace(code, keys.modifiers());
    }
  }
  if (wanted == grabs_) return;
  xcb_connection_t* const server = connection_.get();
  for (const Combination& combination : grabs_) {
    if (wanted.contains(combination)) continue;
    for (const Modifiers modifiers : with_any_locks(combination.second))
      xcb_ungrab_key(server, combination.first, connection_.root(), modifiers);
  }
  for (const Combination& combination : wanted) {
    if (grabs_.contains(combination)) continue;
    for (const Modifiers modifiers : with_any_locks(combination.second)) {
      xcb_grab_key(server, 0, connection_.root(), modifiers, combination.first, XCB_GRAB_MODE_ASYNC,
                   XCB_GRAB_MODE_SYNC);
    }
  }
  grabs_ = std::move(wanted);
  connection_.sync();
}

void Hotkeys::enable(bool enabled) {
  const auto locked = lock();
  is_enabled_ = enabled;
  if (!enabled) fired_.clear();
  update_grabs();
}

void Hotkeys::allow_for(const ScriptKeys& keys) {
  const auto locked = lock();
  if (std::exchange(script_, keys) != keys) update_grabs();
}

KeyCodes Hotkeys::taken_keys() {
  const auto locked = lock();
  return taken_;
}

std::optional<std::size_t> Hotkeys::take() {
  const auto locked = lock();
  if (fired_.empty()) return std::nullopt;
  const std::size_t hotkey = fired_.front();
  fired_.pop_front();
  return hotkey;
}

// Keyboards of different layouts bring a change of the keymap at every switch between them. Reading it for each would
// fall ever further behind, so it is read once for all the events that have come together.
void Hotkeys::listen() {
  const auto attempt = [this](const auto& step) {
    const auto locked = lock();
    try {
      step();
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): another program has one of the further combinations.
    }
  };
  while (Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())}) {
    const std::uint64_t changes = connection_.keymap_changes();
    for (; event; event.reset(xcb_poll_for_queued_event(connection_.get()))) attempt([&] { handle(*event); });
    if (connection_.keymap_changes() == changes) continue;
    attempt([this] {
      read_layout();
      update_grabs();
    });
  }
}

void Hotkeys::handle(const xcb_generic_event_t& event) {
  connection_.note(event);
  if (kind_of(event) == XCB_KEY_PRESS || kind_of(event) == XCB_KEY_RELEASE) {
    handle_grabbed(reinterpret_cast<const xcb_key_press_event_t&>(event));
  } else if (kind_of(event) == XCB_CLIENT_MESSAGE) {
    is_inside_own_input_ = OwnInput::begins(event);
  } else if (kind_of(event) == XCB_GE_GENERIC) {
    handle_raw(event);
  } else if (connection_.is_lock_change(event)) {
    const auto& state = reinterpret_cast<const xcb_xkb_state_notify_event_t&>(event);
    locks_ = {.group = state.lockedGroup, .modifiers = state.lockedMods};
  }
}

void Hotkeys::handle_raw(const xcb_generic_event_t& event) {
  // The raw events of keys and of buttons are laid out alike.
  const auto& raw = reinterpret_cast<const xcb_input_raw_key_press_event_t&>(event);
  if (raw.event_type == XCB_INPUT_HIERARCHY) {
    read_devices();
    return;
  }
  const DeviceId source = raw.sourceid;
  const bool may_be_own = source == keyboards_.xtest || source == keyboards_.master || source == pointers_.xtest;
  // Each comes twice: from its device, and again from the master.
  if (raw.deviceid != source || raw.detail >= KeyCodes().size() || (may_be_own && is_inside_own_input_)) return;
  const auto code = static_cast<std::uint8_t>(raw.detail);
  if (raw.event_type == XCB_INPUT_RAW_KEY_PRESS) handle_press(code, source);
  if (raw.event_type == XCB_INPUT_RAW_KEY_RELEASE) handle_release(code, source);
  if (raw.event_type != XCB_INPUT_RAW_BUTTON_PRESS) return;
  fire(set_off([&](std::size_t i) {
    const Key trigger = hotkeys_[i].trigger;
    return is_mouse_button(trigger) && button_number(trigger) == button_as_seen(connection_, source, code);
  }));
}

KeyCodes Hotkeys::down_by_user() const {
  KeyCodes all;
  for (const KeyCodes& down : down_ | std::views::values) all |= down;
  return all;
}

// Or a launcher is open: it has the keyboard, and shows over the window that has the focus.
bool Hotkeys::is_screen_locked() const {
  const auto probe =
      xcb_grab_keyboard(connection_.get(), 0, window_, XCB_CURRENT_TIME, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC);
  if (connection_.reply(xcb_grab_keyboard_reply, probe)->status != XCB_GRAB_STATUS_ALREADY_GRABBED) return false;
  const xcb_window_t focus = find_focus(connection_).window;
  return focus == XCB_NONE || focus == connection_.root() || is_below_a_popup(connection_, focus);
}

std::vector<std::size_t> Hotkeys::set_off(const std::function<bool(std::size_t)>& meant) const {
  std::vector<std::size_t> hotkeys;
  const KeyCodes down = down_by_user();
  for (std::size_t i = 0; is_enabled_ && i < hotkeys_.size(); ++i) {
    if (keys_[i].suits(down) && meant(i)) hotkeys.push_back(i);
  }
  return hotkeys;
}

void Hotkeys::fire(const std::vector<std::size_t>& hotkeys) {
  if (hotkeys.empty()) return;
  fired_.insert(fired_.end(), hotkeys.begin(), hotkeys.end());
  news_.ring();
}

// The server works a lock key before any grab sees it, at its press and at its release, and applies it while it is
// down.
void Hotkeys::keep_locks_from(xcb_keycode_t code, KeyState locks) const {
  if (layout_->keymap().meaning(code, {}).action != KeyMeaning::Action::Other) return;
  fake_key(connection_, keyboards_.master, code, false);
  xcb_xkb_latch_lock_state(connection_.get(), XCB_XKB_ID_USE_CORE_KBD, 0xFF, locks.modifiers, 1, locks.group, 0, 0, 0);
  connection_.sync();
}

void Hotkeys::handle_press(xcb_keycode_t code, DeviceId source) {
  // It is a repeat, or another macro is giving the user's key back.
  if (down_by_user()[code] && (down_[source][code] || source == keyboards_.master)) return;
  const std::vector<std::size_t> hotkeys =
      set_off([&](std::size_t i) { return std::ranges::count(keys_[i].triggers(), code) > 0; });
  down_[source].set(code);
  taken_[code] = !hotkeys.empty() && !is_screen_locked();
  if (!taken_[code]) return;
  keep_locks_from(code, locks_before_hotkey_ = locks_);
  fire(hotkeys);
}

void Hotkeys::handle_release(xcb_keycode_t code, DeviceId source) {
  if (down_[source][code] && taken_[code] && source != keyboards_.master) keep_locks_from(code, locks_);
  down_[source].reset(code);
  down_[keyboards_.master].reset(code);
}

void Hotkeys::handle_grabbed(const xcb_key_press_event_t& event) {
  const bool is_press = kind_of(reinterpret_cast<const xcb_generic_event_t&>(event)) == XCB_KEY_PRESS;
  if (is_press && taken_[event.detail]) {
    swallowing_ = event.detail;
    fake_key(connection_, keyboards_.master, event.detail, false);
    xcb_allow_events(connection_.get(), XCB_ALLOW_SYNC_KEYBOARD, event.time);
    keep_locks_from(event.detail, locks_before_hotkey_);
  } else if (!is_press && event.detail == swallowing_) {
    xcb_ungrab_keyboard(connection_.get(), event.time);
  } else {
    // It had the other side's modifier, or slipped in before the release: it goes on to its program, which ends the
    // grab.
    xcb_allow_events(connection_.get(), XCB_ALLOW_REPLAY_KEYBOARD, XCB_CURRENT_TIME);
  }
  connection_.flush();
}

}  // namespace sindarin::x11
