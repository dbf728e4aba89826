#include "desktop/x11/input/keyboard.hpp"

#include <algorithm>
#include <mutex>
#include <ranges>

#include "base/diagnostics/audience.hpp"
#include "base/failure.hpp"
#include "desktop/x11/connection/interception.hpp"
#include "desktop/x11/connection/own_input.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/input/messages.hpp"
#include "desktop/xkb/keysyms.hpp"

namespace sindarin::x11 {
namespace {

using Action = KeyMeaning::Action;

// Small enough that the user's hands and a stop are noticed between batches.
constexpr std::size_t characters_per_batch = 64;

KeyCodes codes_in(const Stroke& stroke) {
  KeyCodes codes;
  for (const xcb_keycode_t modifier : stroke.modifiers) codes.set(modifier);
  return codes.set(stroke.code);
}

}  // namespace

Keyboard::Keyboard(const DisplayAddress& display, Connection& connection, ServerHold& hold, Watchdog& watchdog,
                   OwnPressMarker marker)
    : connection_(connection),
      hold_(hold),
      watchdog_(watchdog),
      marker_(std::move(marker)),
      keyboards_(find_keyboards(connection)),
      sender_(connection, keyboards_.master),
      finder_(display, connection, hold, keyboards_.master),
      input_method_(display, connection, watchdog) {
  watchdog_.get_ready();
  connection_.watch_keymaps();
}

Keyboard::State Keyboard::read_state() {
  const auto state_cookie = xcb_xkb_get_state(connection_.get(), XCB_XKB_ID_USE_CORE_KBD);
  const auto keys_cookie = xcb_query_keymap(connection_.get());
  const auto controls_cookie = xcb_xkb_get_controls(connection_.get(), keyboards_.master);
  const bool is_intercepted =
      listener_ != nullptr ||
      interception::is_there(connection_, interception::ask(connection_), interception::of_keys);
  const auto state = connection_.reply(xcb_xkb_get_state_reply, state_cookie);
  const auto keys = connection_.reply(xcb_query_keymap_reply, keys_cookie);
  const auto controls = connection_.reply(xcb_xkb_get_controls_reply, controls_cookie);
  connection_.note_events();
  if (std::exchange(keymap_changes_seen_, connection_.keymap_changes()) != connection_.keymap_changes())
    has_own_keymap_ = keymap() != read_keymap(connection_, keyboards_.xtest);
  sender_.use_master(has_own_keymap_ || is_intercepted);
  return {.locked = {.group = state->lockedGroup, .modifiers = state->lockedMods},
          .down = to_key_codes(keys->keys),
          .has_latches = state->latchedMods != 0 || state->latchedGroup != 0,
          .drops_quick_keys = drops_quick_keys(controls->enabledControls)};
}

Keyboard::State Keyboard::read_state_to_press() {
  const State state = read_state();
  if (state.drops_quick_keys)
    throw Failure(msg::keys_are_filtered(),
                  by_audience(msg::turn_off_key_filters(), msg::turn_off_key_filters_in_terminal()));
  return state;
}

KeyCodes Keyboard::held_codes() const {
  KeyCodes codes;
  for (const Stroke& stroke : held_ | std::views::values) codes |= codes_in(stroke);
  return codes;
}

KeyCodes Keyboard::held_by_user(const std::function<void()>& next) {
  const auto [withheld, added] = listener_ != nullptr ? listener_->difference() : KeyListener::Difference();
  return ((users_keyboards_.down_before(next) & ~withheld) | added) & ~aside_;
}

KeyCodes Keyboard::modifiers_down(const State& state, bool with_locks) {
  KeyCodes codes;
  if (state.down.none()) return codes;
  for (const xcb_keycode_t code : keymap().codes()) {
    const Action action =
        state.down[code] ? keymap().meaning(code, {.group = state.locked.group}).action : Action::None;
    codes[code] = action != Action::None && (with_locks || action != Action::Other);
  }
  return codes;
}

void Keyboard::inform(KeyListener& listener) {
  listener_ = &listener;
  announce(held_codes());
}

void Keyboard::announce(const KeyCodes& down) {
  watchdog_.set_keys(down);
  if (listener_ == nullptr) return;
  listener_->allow_for(
      {.holding = keymap().modifiers_held_by(held_codes()), .lifting = keymap().modifiers_held_by(lifted_ | aside_)});
}

bool Keyboard::send_batch(const KeyCodes& to_press, const Gate& gate, const std::function<void()>& send) {
  announce(held_codes() | to_press);
  const bool is_sent = gate([&] {
    const OwnInput own(connection_, listener_ != nullptr ? listener_->window() : XCB_NONE);
    send();
  });
  connection_.sync();
  pressed_in_batch_.reset();
  announce(held_codes());
  watchdog_.set_locks(std::nullopt);
  return is_sent;
}

void Keyboard::send_batch(const KeyCodes& to_press, const std::function<void()>& send) {
  const auto always = [](const std::function<void()>& go) {
    go();
    return true;
  };
  send_batch(to_press, always, send);
}

// The server drops a press of a key that the master or the XTEST keyboard takes to be down, and a release of one that
// is up reaches no program. So a release goes before a key's first press in a batch.
//
// A press on the master alone leaves no keyboard holding the key once the user lets go of it. The master counts such a
// press apart, and drops the next unless it has had a release of its own.
void Keyboard::send_press(xcb_keycode_t code, bool on_master) {
  if (!pressed_in_batch_[code]) sender_.release(code);
  pressed_in_batch_.set(code);
  marker_.around_press(connection_, keymap(), code, [&] {
    if (on_master) {
      fake_key(connection_, keyboards_.master, code, false);
      fake_key(connection_, keyboards_.master, code, true);
    } else {
      sender_.press(code);
    }
  });
}

void Keyboard::send_releases(const KeyCodes& codes) {
  if (codes.none()) return;
  for (const xcb_keycode_t code : keymap().codes()) {
    if (codes[code]) sender_.release(code);
  }
}

void Keyboard::send_locks(KeyState from, KeyState to, const State& users) const {
  if (from == to) return;
  watchdog_.set_locks(users.locked);
  const auto changed = static_cast<Modifiers>(from.modifiers ^ to.modifiers);
  xcb_xkb_latch_lock_state(connection_.get(), XCB_XKB_ID_USE_CORE_KBD, changed, to.modifiers & changed,
                           from.group != to.group ? 1 : 0, to.group, 0, 0, 0);
}

bool Keyboard::press(Key key, const Gate& gate) {
  const State state = read_state_to_press();
  const std::optional<Stroke> stroke = finder_.find(key, state.locked, state.down | held_codes());
  if (!stroke) return false;

  // A key, unlike text, is left to the user's Caps Lock.
  const KeyState wanted{.group = stroke->locked.group,
                        .modifiers = static_cast<Modifiers>(state.locked.modifiers | stroke->locked.modifiers)};
  const KeyCodes ours = held_codes() & state.down;
  const bool is_shared = state.down[stroke->code] && held_by_user()[stroke->code];
  held_.insert_or_assign(key, *stroke);
  const bool is_sent = send_batch({}, gate, [&] {
    finder_.note_sending(1);
    send_locks(state.locked, wanted, state);
    for (const xcb_keycode_t modifier : stroke->modifiers) {
      if (!ours[modifier]) send_press(modifier);
    }
    send_press(stroke->code, is_shared);
    send_locks(wanted, state.locked, state);
  });
  shared_[stroke->code] = is_shared;
  finder_.rest();
  if (is_sent) return true;
  held_.erase(key);
  announce(held_codes());
  return false;
}

void Keyboard::release(Key key) {
  if (!held_.contains(key)) return;
  State state;
  const KeyCodes users = held_by_user([&] { state = read_state(); });
  const Stroke stroke = held_.extract(key).mapped();
  const KeyCodes going = codes_in(stroke) & ~held_codes();
  // To release it and press it again for the user would type it once more.
  const KeyCodes staying = going & users & shared_ & state.down;
  shared_ &= ~going;

  // The same group and Num Lock as for the press, so that programs see the same key come up.
  KeyState wanted = state.locked;
  if (is_character(key)) wanted.group = stroke.locked.group;
  if (xkb::is_keypad(key)) wanted.modifiers |= stroke.locked.modifiers;
  send_batch(going, [&] {
    const auto let_go = [&](xcb_keycode_t code) {
      if (going[code] && !staying[code]) sender_.release(code);
    };
    send_locks(state.locked, wanted, state);
    let_go(stroke.code);
    std::ranges::for_each(stroke.modifiers | std::views::reverse, let_go);
    send_locks(wanted, state.locked, state);
  });
  release_what_user_let_go(staying);
  give_back(going & users & ~staying);
}

bool Keyboard::holds(Key key) {
  const auto held = held_.find(key);
  return held != held_.end() && read_state().down[held->second.code];
}

std::size_t Keyboard::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  if (!input_method_.set_aside()) return 0;
  const State state = read_state_to_press();
  const std::vector<Stroke> strokes =
      finder_.find(text, std::min(most, characters_per_batch), state.locked, state.down | held_codes());
  if (strokes.empty()) return 0;

  KeyCodes to_press;
  for (const Stroke& stroke : strokes) to_press |= codes_in(stroke);
  const KeyCodes already_down = to_press & state.down & ~modifiers_down(state, true);
  const KeyCodes users = already_down.any() ? already_down & held_by_user() & ~held_codes() : KeyCodes();
  // A lock key is never given back, since it would toggle.
  const KeyCodes lifted_before = std::exchange(lifted_, lifted_ | modifiers_down(state, false));
  const bool is_sent = send_batch(to_press, gate, [&] {
    finder_.note_sending(strokes.size());
    send_text(strokes, state, users);
  });
  if (!is_sent) lifted_ = lifted_before;
  release_what_user_let_go(users);
  return is_sent ? strokes.size() : 0;
}

// A key that was down comes up to be typed, and stays down after its last press.
void Keyboard::send_text(std::span<const Stroke> strokes, const State& state, const KeyCodes& users) {
  KeyCodes staying;
  for (const Stroke& stroke : strokes) staying[stroke.code] = state.down[stroke.code];
  // The rest are held through XTEST, as by a remote user, who must not let go between our look and our press.
  std::unique_lock alone(hold_, std::defer_lock);
  if (const KeyCodes known = users | held_codes(); (staying & ~known).any()) {
    alone.lock();
    staying &= known | down_on(connection_, keyboards_.xtest);
  }

  send_releases(modifiers_down(state, true));
  if (state.has_latches) xcb_xkb_latch_lock_state(connection_.get(), XCB_XKB_ID_USE_CORE_KBD, 0, 0, 0, 0, 0xFF, 1, 0);
  KeyState locked = state.locked;
  for (const Stroke& stroke : strokes) {
    send_locks(std::exchange(locked, stroke.locked), stroke.locked, state);
    for (const xcb_keycode_t modifier : stroke.modifiers) send_press(modifier);
    if (staying[stroke.code]) pressed_in_batch_.reset(stroke.code);
    send_press(stroke.code, users[stroke.code]);
    if (!staying[stroke.code]) sender_.release(stroke.code);
    for (const xcb_keycode_t modifier : stroke.modifiers | std::views::reverse) sender_.release(modifier);
  }
  send_locks(locked, state.locked, state);
}

// They may have let go just before our press on the master.
void Keyboard::release_what_user_let_go(const KeyCodes& codes) {
  const KeyCodes let_go = codes.any() ? codes & ~held_by_user() : codes;
  if (let_go.any()) send_batch(let_go, [&] { send_releases(let_go); });
}

// Our release lifts a key under the user's finger, though their own keyboard still knows the truth.
void Keyboard::give_back(KeyCodes codes) {
  if (codes.any()) codes &= held_by_user();
  if (codes.none()) return;
  send_batch(codes, [&] {
    for (const xcb_keycode_t code : keymap().codes()) {
      if (codes[code] && keymap().meaning(code, {}).action != Action::Other) send_press(code, true);
    }
  });
  release_what_user_let_go(codes);
}

void Keyboard::set_aside(const Chord& modifiers) {
  const State state = read_state();
  KeyCodes named;
  for (const Key key : modifiers.keys()) named |= xkb::modifier_codes(finder_.layout(), key);
  const KeyCodes in_the_way = named & state.down & ~held_codes();
  const KeyCodes earlier = std::exchange(aside_, (aside_ & named) | in_the_way);
  if (in_the_way.any() || aside_ != earlier) send_batch({}, [&] { send_releases(in_the_way); });
  give_back(earlier & ~named);
}

void Keyboard::end_typing() {
  finder_.rest();
  const KeyCodes lifted = std::exchange(lifted_, {});
  const KeyCodes ours = held_codes() & lifted;
  if (lifted.any()) {
    send_batch({}, [&] {
      for (const xcb_keycode_t code : keymap().codes()) {
        if (ours[code]) send_press(code);
      }
    });
    shared_ &= ~ours;
    give_back(lifted & ~ours);
  }
  input_method_.bring_back();
}

}  // namespace sindarin::x11
