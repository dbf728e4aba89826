#include "desktop/wayland/kwin/keys.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {

KeyPort::State Keys::state() {
  given_ = {.keymap = keyboard_.keymap(), .locked = keyboard_.locked()};
  return given_;
}

bool Keys::bind(const xkb::Spares& spares) {
  std::string names;
  for (const auto& [code, keysym] : spares) {
    const char32_t character = xkb::character_of(keysym);
    const std::optional<Key> key = xkb::key_of(keysym);
    add_to_list(names, in_quotes(xkb::is_function_keysym(keysym) && key ? key_name(*key)
                                                                        : to_utf8(std::u32string(1, character))));
  }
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
    deliver(strokes.first(lifting), false);
    if (!may_send(demands.unwanted)) return lifting;
  }
  const Time start = std::chrono::steady_clock::now();
  deliver(strokes.subspan(lifting), demands.is_text);
  if (demands.is_text) bursts_.note_sent(strokes.size());
  // The user's stop key goes unheard while the macro's own is let through, so that is a small share of the time.
  constexpr int times_as_long = 20;
  const Time end = std::chrono::steady_clock::now();
  if (has_stop_key)
    next_own_stop_key_ = end + std::min<Time::duration>((end - start) * times_as_long, std::chrono::seconds(1));
  return strokes.size();
}

void Keys::deliver(std::span<const Keystroke> strokes, bool is_text) {
  const std::shared_ptr<xkb::CompiledKeymap> keymap = keyboard_.keymap();
  std::vector<FakeInput::Change> changes;
  for (const Keystroke& stroke : strokes) {
    for (const auto& [code, is_down] : stroke) {
      // KWin drops the press of a key that the user is holding, and the release of one that is up.
      if (is_text && is_down && keymap->layout().keymap().meaning(code, {}).held == 0)
        changes.push_back({code - xkb_offset, false});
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
