#include "desktop/wayland/parts/keyboard.hpp"

#include <algorithm>
#include <ranges>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/parts/dead_keys.hpp"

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

// In what Wine goes by, from the plain keys of the layout.
bool differs(const KeyPort::State& state, const Stroke& stroke) {
  return state.spares.contains(stroke.code) || std::ranges::any_of(stroke.modifiers, [&](KeyCode code) {
           return state.keymap->layout().keymap().meaning(code, {}).held != xkb::shift_mask;
         });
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

// Empty if it needs a spare key. Those are surer than dead keys, which a program may not know.
std::vector<Stroke> strokes_on_layout(const KeyPort::State& state, char32_t character) {
  if (const Stroke* const stroke = on_layout(state, character)) return {*stroke};
  return state.can_bind ? std::vector<Stroke>() : with_dead_key(state.keymap->layout(), state.locked, character);
}

std::vector<Keysym> missing_from_layout(const KeyPort::State& state, std::u32string_view text) {
  std::vector<Keysym> missing;
  for (const char32_t character : text) {
    const Keysym keysym = xkb::keysym_of(character);
    if (strokes_on_layout(state, character).empty() && std::ranges::count(missing, keysym) == 0)
      missing.push_back(keysym);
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

std::optional<Stroke> Keyboard::spare_stroke(const KeyPort::State& state, Keysym keysym) {
  for (const KeyCode code : receiver_.heard_among(state.keymap->spare_codes())) {
    if (state.spares.contains(code) && state.spares.at(code) == keysym) return Stroke{.code = code};
  }
  return std::nullopt;
}

bool Keyboard::bind(KeyPort::State& state, std::vector<Keysym> wanted, const std::string& first) {
  std::vector<KeyCode> room = receiver_.heard_among(state.keymap->spare_codes());
  std::erase_if(room, [held = held_codes()](KeyCode code) { return held[code]; });
  if (room.empty()) throw Failure(msg::no_spare_key(in_quotes(first)));
  wanted.resize(std::min(wanted.size(), room.size()));
  xkb::Spares spares = state.spares;
  std::erase_if(room, [&](KeyCode code) { return spares.contains(code) && std::erase(wanted, spares.at(code)) > 0; });
  // Another meaning for a key has to wait for programs to read the old one, so free keys go first.
  std::ranges::stable_partition(room, [&](KeyCode code) { return !spares.contains(code); });
  for (std::size_t index = 0; index < wanted.size(); ++index) spares[room[index]] = wanted[index];
  if (!receiver_.may_send(true) || !port_.bind(spares)) return false;
  receiver_.note_sent(2, false);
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
  if ((state.in_the_way & demands.unwanted) != 0 || !receiver_.has_taken_focus()) return false;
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
  const bool is_unusual = differs(state, *stroke);
  if (!receiver_.may_send(is_unusual) || send(std::array{with_num_lock(state, key, changes)}, demands, gate) == 0)
    return false;
  receiver_.note_sent(1, is_unusual);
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
  if (state.in_the_way != 0 || !receiver_.has_taken_focus()) return 0;
  most = std::min(most, characters_per_batch);
  receiver_.require_readable(std::ranges::max(text.substr(0, most)));
  const auto strokes_of = [&](char32_t character) {
    std::vector<Stroke> known = strokes_on_layout(state, character);
    if (!known.empty()) return known;
    const std::optional<Stroke> spare = spare_stroke(state, xkb::keysym_of(character));
    return spare ? std::vector{*spare} : known;
  };
  if (strokes_of(text.front()).empty() && !bind(state, missing_from_layout(state, text), to_utf8(text.substr(0, 1))))
    return 0;

  const xkb::Keymap& keymap = state.keymap->layout().keymap();
  const KeyCodes held = held_codes();
  std::vector<KeyCode> lifting;
  std::ranges::copy_if(keymap.codes(), std::back_inserter(lifting),
                       [&](KeyCode code) { return held[code] && keymap.meaning(code, {}).held != 0; });
  std::vector<Keystroke> strokes;
  if (!lifting.empty()) strokes.emplace_back();
  for (const KeyCode code : lifting) strokes.front().push_back({code, false});
  const std::size_t before_text = strokes.size();
  bool is_alone = false;
  for (const char32_t character : text.substr(0, most)) {
    const std::vector<Stroke> parts = strokes_of(character);
    if (parts.empty()) break;
    // Wine has room for one accented letter, which the next overwrites unless the program has read it.
    const bool goes_alone = (parts.size() > 1 || differs(state, parts.front())) && receiver_.is_wine();
    if (goes_alone && strokes.size() > before_text) break;
    strokes.emplace_back();
    for (const Stroke& part : parts) add_character(strokes.back(), part, held[part.code]);
    is_alone = goes_alone;
    if (is_alone) break;
  }
  if (!receiver_.may_send(is_alone)) return 0;
  const std::size_t sent = send(strokes, {.unwanted = all_modifiers, .is_text = true}, gate);
  if (sent == 0) return 0;
  receiver_.note_sent(sent, is_alone);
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
