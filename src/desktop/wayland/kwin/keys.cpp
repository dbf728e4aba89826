#include "desktop/wayland/kwin/keys.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {

KeyPort::State Keys::state() {
  given_ = {.keymap = keyboard_.keymap(), .locked = keyboard_.locked(), .can_bind = false};
  return given_;
}

bool Keys::bind(const xkb::Spares& spares) {
  const xkb::KeyState without_caps_lock{given_.locked.group,
                                        static_cast<xkb::Modifiers>(given_.locked.modifiers & ~caps_lock_mask)};
  const bool is_for_caps_lock =
      without_caps_lock != given_.locked && std::ranges::all_of(spares, [&](const auto& spare) {
        const xkb::Stroke* const stroke = given_.keymap->layout().find(spare.second, without_caps_lock);
        return stroke != nullptr && stroke->locked.group == without_caps_lock.group;
      });
  std::string names;
  for (const auto& [code, keysym] : spares) {
    const char32_t character = xkb::character_of(keysym);
    const std::optional<Key> key = xkb::key_of(keysym);
    add_to_list(names, in_quotes(xkb::is_function_keysym(keysym) && key ? key_name(*key)
                                                                        : to_utf8(std::u32string(1, character))));
  }
  if (is_for_caps_lock) throw Failure(msg::kwin_caps_lock_in_the_way(clipped(names, 40)), msg::kwin_use_paste());
  throw Failure(msg::kwin_outside_layout(clipped(names, 40)), msg::kwin_use_paste());
}

xkb::Modifiers Keys::modifiers_after(std::span<const Keystroke> strokes) {
  xkb::KeyCodes codes;
  for (const std::uint32_t code : input_.held()) {
    if (code + xkb_offset < codes.size()) codes.set(code + xkb_offset);
  }
  for (const Keystroke& stroke : strokes) {
    for (const KeyChange& change : stroke) codes[change.code] = change.is_down;
  }
  return keyboard_.keymap()->layout().keymap().modifiers_held_by(codes);
}

bool Keys::may_send(xkb::Modifiers unwanted) {
  const std::optional<xkb::Modifiers> held = hearing_.check();
  if (!held || (*held & ~own_modifiers() & unwanted) != 0) return false;
  return keyboard_.keymap() == given_.keymap && keyboard_.locked() == given_.locked;
}

QtKeys Keys::shortcuts_in(std::span<const Keystroke> strokes) {
  QtKeys keys;
  for (const Keystroke& stroke : strokes) {
    for (const KeyChange& change : stroke) {
      if (change.is_down) keys.merge(shortcuts_.keys_on(change.code));
    }
  }
  return keys;
}

std::size_t Keys::send(std::span<const Keystroke> strokes, const Demands& demands) {
  if (demands.is_text) strokes = strokes.first(std::min(strokes.size(), bursts_.room()));
  const bool has_stop_key = shortcuts_.is_for_stopping(shortcuts_in(strokes));
  if (has_stop_key && std::chrono::steady_clock::now() < next_own_stop_key_) return 0;
  if (strokes.empty() || !hearing_.may_hold(modifiers_after(strokes)) || !may_send(demands.unwanted)) return 0;

  // The first stroke lifts the run's own modifiers, behind which the user's may have been hidden.
  const std::size_t lifting = demands.is_text && own_modifiers() != 0 ? 1 : 0;
  if (lifting > 0) {
    deliver(strokes.first(lifting));
    if (!may_send(demands.unwanted)) return lifting;
  }
  if (demands.is_text) lift_users_keys(strokes.subspan(lifting));
  const Time start = std::chrono::steady_clock::now();
  global_.in_turn([&] { deliver(strokes.subspan(lifting)); });
  if (demands.is_text) bursts_.note_sent(strokes.size());
  // The user's stop key goes unheard while the macro's own is let through, so that is a small share of the time.
  constexpr int times_as_long = 20;
  const Time end = std::chrono::steady_clock::now();
  if (has_stop_key)
    next_own_stop_key_ = end + std::min<Time::duration>((end - start) * times_as_long, std::chrono::seconds(1));
  return strokes.size();
}

// KWin drops the press of a key that the user is holding, and KWin 5 does not tell of their AltGr.
void Keys::lift_users_keys(std::span<const Keystroke> strokes) {
  const xkb::Keymap& keymap = given_.keymap->layout().keymap();
  Codes codes;
  for (const Keystroke& stroke : strokes) {
    for (const auto& [code, is_down] : stroke) {
      if (is_down && keymap.meaning(code, {}).held == 0 && !input_.held().contains(code - xkb_offset))
        codes.insert(code - xkb_offset);
    }
  }
  if (!input_.is_kwin_6()) {
    // It drops the release of a key that is up.
    for (const xkb::KeyCode code : keymap.codes()) {
      if ((keymap.meaning(code, {}).held & alt_gr_mask) != 0) codes.insert(code - xkb_offset);
    }
    input_.release(codes);
    return;
  }
  // KWin 6 takes a release only after a press, which a shortcut must then keep from the program.
  std::map<std::uint32_t, QtKey> names;
  QtKeys wanted;
  for (const std::uint32_t code : codes) {
    const std::optional<QtKey> name = sure_qt_key(keymap, static_cast<xkb::KeyCode>(code + xkb_offset), given_.locked);
    if (name) wanted.insert(names[code] = *name);
  }
  if (wanted.empty() || hearing_.is_inhibited()) return;
  global_.swallow(wanted, [&](const QtKeys& swallowed) {
    std::vector<FakeInput::Change> taps;
    for (const auto& [code, name] : names) {
      if (swallowed.contains(name)) taps.insert(taps.end(), {{code, true}, {code, false}});
    }
    input_.change(taps);
  });
}

void Keys::deliver(std::span<const Keystroke> strokes) {
  std::vector<FakeInput::Change> changes;
  for (const Keystroke& stroke : strokes) {
    for (const auto& [code, is_down] : stroke) {
      if (is_down && !shortcuts_.keys_on(code).empty()) shortcuts_.discount(code);
      changes.push_back({code - xkb_offset, is_down});
    }
  }
  const QtKeys bound = shortcuts_in(strokes);
  if (bound.empty()) {
    input_.change(changes);
  } else {
    global_.let_through(bound, [&] {
      input_.change(changes);
      // KWin would repeat a key that stays down into its shortcut, but it repeats only the last that was pressed.
      hearing_.check();
    });
  }
  hearing_.note_held(own_modifiers());
}

}  // namespace sindarin::wayland::kwin
