#include "desktop/wayland/parts/keyboard.hpp"

#include <algorithm>
#include <ranges>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"

namespace sindarin::wayland {
namespace {

using xkb::KeyCode;
using xkb::KeyCodes;
using xkb::Keysym;
using xkb::Stroke;

// Small enough that a stop is noticed between batches.
constexpr std::size_t characters_per_batch = 64;
constexpr xkb::Modifiers caps_lock_mask = 2;
constexpr xkb::Modifiers all_modifiers = 0xFF;

std::optional<Stroke> spare_stroke(const KeyPort::State& state, Keysym keysym) {
  const auto spare = std::ranges::find(state.spares, keysym, &xkb::Spares::value_type::second);
  return spare == state.spares.end() ? std::nullopt : std::optional(Stroke{.code = spare->first});
}

const Stroke* on_layout(const KeyPort::State& state, char32_t character) {
  // Programs make a capital of it if its key pays no heed to Caps Lock, as those behind AltGr may not.
  if ((state.locked.modifiers & caps_lock_mask) != 0 && character >= 0x80 && upper_case(character) != character)
    return nullptr;
  const Stroke* const stroke = state.keymap->layout().find(xkb::keysym_of(character), state.locked);
  return stroke != nullptr && stroke->locked.group == state.locked.group ? stroke : nullptr;
}

// A Latin letter is taken from another layout, since games and shortcuts go by its place there.
const Stroke* on_layout(const KeyPort::State& state, Key key) {
  const Stroke* const stroke = xkb::find_key_on(state.keymap->layout(), key, state.locked);
  const bool is_latin_letter = key >= Key{U'a'} && key <= Key{U'z'};
  return stroke != nullptr && (is_latin_letter || stroke->locked.group == state.locked.group) ? stroke : nullptr;
}

std::vector<Keysym> missing_from_layout(const KeyPort::State& state, std::u32string_view text) {
  std::vector<Keysym> missing;
  for (const char32_t character : text) {
    const Keysym keysym = xkb::keysym_of(character);
    if (on_layout(state, character) == nullptr && std::ranges::count(missing, keysym) == 0) missing.push_back(keysym);
    if (missing.size() > state.keymap->spare_codes().size()) break;
  }
  return missing;
}

void add_tap(Keystroke& changes, KeyCode code) {
  changes.insert(changes.end(), {{code, true}, {code, false}});
}

// Turns Num Lock on for just those changes, if that key needs it.
Keystroke with_num_lock(const KeyPort::State& state, Key key, const Keystroke& changes) {
  xkb::Layout& layout = state.keymap->layout();
  const Stroke* const lock = xkb::find_key_on(layout, Key::NumLock, {});
  if (!xkb::is_keypad(key) || lock == nullptr || (state.locked.modifiers & layout.keymap().num_lock()) != 0)
    return changes;
  Keystroke whole;
  add_tap(whole, lock->code);
  whole.insert(whole.end(), changes.begin(), changes.end());
  add_tap(whole, lock->code);
  return whole;
}

// A key that the script holds comes up to be typed, and stays down.
void add_character(Keystroke& changes, const Stroke& stroke, bool is_held) {
  if (is_held) changes.push_back({stroke.code, false});
  for (const KeyCode modifier : stroke.modifiers) changes.push_back({modifier, true});
  changes.push_back({stroke.code, true});
  if (!is_held) changes.push_back({stroke.code, false});
  for (const KeyCode modifier : stroke.modifiers | std::views::reverse) changes.push_back({modifier, false});
}

}  // namespace

KeyCodes Keyboard::held_codes() const {
  KeyCodes codes;
  for (const Stroke& stroke : held_ | std::views::values) {
    codes.set(stroke.code);
    for (const KeyCode modifier : stroke.modifiers) codes.set(modifier);
  }
  for (const KeyCode code : lifted_) codes.reset(code);
  return codes;
}

xkb::Modifiers Keyboard::unwanted(const KeyPort::State& state) const {
  xkb::Layout& layout = state.keymap->layout();
  KeyCodes codes;
  for (const Key key : aside_.keys()) codes |= xkb::modifier_codes(layout, key);
  return layout.keymap().modifiers_held_by(codes);
}

bool Keyboard::bind(KeyPort::State& state, const std::vector<Keysym>& wanted, const std::string& first) {
  const KeyCodes held = held_codes();
  xkb::Spares spares = state.spares;
  std::vector<KeyCode> room;
  std::ranges::copy_if(state.keymap->spare_codes(), std::back_inserter(room), [&](KeyCode code) {
    return !held[code] && (!spares.contains(code) || std::ranges::count(wanted, spares.at(code)) == 0);
  });
  // Another meaning for a key has to wait for programs to read the old one, so free keys go first.
  std::ranges::stable_partition(room, [&](KeyCode code) { return !spares.contains(code); });
  if (room.empty()) throw Failure(msg::no_spare_key(in_quotes(first)));
  auto next = room.begin();
  for (const Keysym keysym : wanted) {
    if (next != room.end() && !spare_stroke(state, keysym)) spares[*next++] = keysym;
  }
  if (!port_.bind(spares)) return false;
  state = port_.state();
  return true;
}

std::size_t Keyboard::send(std::span<const Keystroke> strokes, const KeyPort::Demands& demands, const Gate& gate) {
  std::size_t sent = 0;
  gate([&] { sent = port_.send(strokes, demands); });
  return sent;
}

bool Keyboard::press(Key key, const Gate& gate) {
  end_typing();
  KeyPort::State state = port_.state();
  const KeyPort::Demands demands{.unwanted = unwanted(state)};
  if ((state.in_the_way & demands.unwanted) != 0) return false;
  const Stroke* const known = on_layout(state, key);
  if (known == nullptr && is_modifier(key)) throw Failure(msg::no_such_modifier(in_quotes(key_name(key))));
  const Keysym keysym = xkb::keysyms_of(key).front();
  if (known == nullptr && !spare_stroke(state, keysym) && !bind(state, {keysym}, key_name(key))) return false;
  const std::optional<Stroke> stroke = known != nullptr ? *known : spare_stroke(state, keysym);
  if (!stroke) return false;  // Another macro has taken the key.

  const KeyCodes held = held_codes();
  Keystroke changes;
  for (const KeyCode modifier : stroke->modifiers) {
    if (!held[modifier]) changes.push_back({modifier, true});
  }
  if (held[stroke->code]) changes.push_back({stroke->code, false});
  changes.push_back({stroke->code, true});
  if (send(std::array{with_num_lock(state, key, changes)}, demands, gate) == 0) return false;
  held_.insert_or_assign(key, *stroke);
  return true;
}

void Keyboard::release(Key key) {
  if (!held_.contains(key)) return;
  const KeyCodes before = held_codes();
  const Stroke stroke = held_.extract(key).mapped();
  const KeyCodes going = before & ~held_codes();
  Keystroke changes;
  if (going[stroke.code]) changes.push_back({stroke.code, false});
  for (const KeyCode modifier : stroke.modifiers | std::views::reverse) {
    if (going[modifier]) changes.push_back({modifier, false});
  }
  if (!changes.empty()) port_.send_anyway(xkb::is_keypad(key) ? with_num_lock(port_.state(), key, changes) : changes);
}

std::size_t Keyboard::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  KeyPort::State state = port_.state();
  if (state.in_the_way != 0) return 0;
  const auto stroke_of = [&](char32_t character) {
    const Stroke* const known = on_layout(state, character);
    return known != nullptr ? *known : spare_stroke(state, xkb::keysym_of(character));
  };
  if (!stroke_of(text.front())) {
    std::vector<Keysym> wanted = missing_from_layout(state, text);
    // There must be room for the first, whichever of the rest are bound already.
    const std::size_t room = state.keymap->spare_codes().size();
    wanted.resize(std::clamp<std::size_t>(room - std::min(room, held_.size()), 1, wanted.size()));
    if (!bind(state, wanted, to_utf8(text.substr(0, 1)))) return 0;
  }

  const xkb::Keymap& keymap = state.keymap->layout().keymap();
  const KeyCodes held = held_codes();
  std::vector<KeyCode> lifting;
  std::ranges::copy_if(keymap.codes(), std::back_inserter(lifting),
                       [&](KeyCode code) { return held[code] && keymap.meaning(code, {}).held != 0; });
  std::vector<Keystroke> strokes;
  if (!lifting.empty()) strokes.emplace_back();
  for (const KeyCode code : lifting) strokes.front().push_back({code, false});
  const std::size_t before_text = strokes.size();
  for (const char32_t character : text.substr(0, std::min(most, characters_per_batch))) {
    const std::optional<Stroke> stroke = stroke_of(character);
    if (!stroke) break;
    add_character(strokes.emplace_back(), *stroke, held[stroke->code]);
  }
  const std::size_t sent = send(strokes, {.unwanted = all_modifiers, .is_text = true}, gate);
  if (sent == 0) return 0;
  lifted_.insert(lifted_.end(), lifting.begin(), lifting.end());
  return sent - before_text;
}

void Keyboard::end_typing() {
  const std::vector<KeyCode> lifted = std::exchange(lifted_, {});
  const KeyCodes held = held_codes();
  Keystroke changes;
  for (const KeyCode code : lifted) {
    if (held[code]) changes.push_back({code, true});
  }
  if (!changes.empty()) port_.send_anyway(changes);
}

}  // namespace sindarin::wayland
