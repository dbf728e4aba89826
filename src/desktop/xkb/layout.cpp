#include "desktop/xkb/layout.hpp"

#include <xkbcommon/xkbcommon-keysyms.h>

#include <array>
#include <tuple>

#include "desktop/xkb/keysyms.hpp"

namespace sindarin::xkb {
namespace {

using Action = KeyMeaning::Action;

// Shift goes down last: some options make Shift and then AltGr the Compose key.
constexpr std::array<Keysym, 3> level_choosers = {XKB_KEY_ISO_Level5_Shift, XKB_KEY_ISO_Level3_Shift, XKB_KEY_Shift_L};

// xterm takes Shift with a key that has one of these on any level for its own shortcut, as with Q on the Neo layout.
constexpr std::array<Keysym, 5> shifted_shortcuts = {XKB_KEY_KP_Add, XKB_KEY_KP_Subtract, XKB_KEY_Insert, XKB_KEY_Prior,
                                                     XKB_KEY_Next};

auto awkwardness(const Stroke& stroke) {
  return std::tuple(is_rare(stroke.code), stroke.modifiers.size());
}

bool is_dead_keysym(Keysym keysym) {
  return keysym >= XKB_KEY_dead_grave && keysym <= XKB_KEY_dead_greek;
}

bool is_modifier_keysym(Keysym keysym) {
  return (keysym >= XKB_KEY_Shift_L && keysym <= XKB_KEY_Hyper_R) || keysym == XKB_KEY_ISO_Level3_Shift ||
         keysym == XKB_KEY_Num_Lock || keysym == XKB_KEY_Scroll_Lock;
}

Spelling::Choice choice_of(KeyId first, const KeyCodes& others) {
  Spelling::Choice choice = {first};
  for (KeyId code = 0; code < others.size(); ++code) {
    if (others[code] && code != first) choice.push_back(code);
  }
  return choice;
}

}  // namespace

const Stroke* Layout::find(Keysym keysym, KeyState locked) {
  for (std::uint8_t tried = 0; tried < keymap_.group_count(); ++tried) {
    const auto group = static_cast<std::uint8_t>((locked.group + tried) % keymap_.group_count());
    const Strokes& strokes = strokes_under({.group = group, .modifiers = locked.modifiers});
    if (const auto found = strokes.find(keysym); found != strokes.end()) return &found->second;
  }
  return nullptr;
}

void Layout::leave_out(const KeyCodes& codes) {
  if (std::exchange(left_out_, codes) != codes) strokes_.clear();
}

// Goes by what the key really does: an option may have made it switch groups, say.
std::optional<KeyCode> Layout::find_modifier(Keysym keysym, KeyState state) const {
  std::optional<KeyCode> best;
  for (const KeyCode code : keymap_.codes()) {
    const KeyMeaning meaning = keymap_.meaning(code, state);
    const bool same = meaning.keysym == keysym || (keysym == XKB_KEY_Shift_L && meaning.keysym == XKB_KEY_Shift_R);
    const bool only_chooses = meaning.held != 0 && (meaning.held & (control_mask | alt_mask)) == 0;
    if (same && only_chooses && (!best || (is_rare(*best) && !is_rare(code)))) best = code;
  }
  return best;
}

const Layout::Strokes& Layout::strokes_under(KeyState locked) {
  const auto [entry, is_new] = strokes_.try_emplace(locked);
  for (unsigned chosen = 0; is_new && chosen < (1U << level_choosers.size()); ++chosen) {
    Stroke held{.locked = locked};
    KeyState state = locked;
    bool reachable = true;
    for (std::size_t i = 0; i < level_choosers.size(); ++i) {
      if ((chosen & (1U << (level_choosers.size() - 1 - i))) == 0) continue;
      const std::optional<KeyCode> code = find_modifier(level_choosers.at(i), state);
      reachable = reachable && code;
      if (!code) break;
      held.modifiers.push_back(*code);
      state.modifiers |= keymap_.meaning(*code, state).held;
    }
    if (reachable) add_strokes(entry->second, held, state.modifiers);
  }
  return entry->second;
}

void Layout::add_strokes(Strokes& strokes, const Stroke& held, Modifiers modifiers) const {
  for (const KeyCode code : keymap_.codes()) {
    const KeyMeaning meaning = keymap_.meaning(code, {.group = held.locked.group, .modifiers = modifiers});
    if (meaning.keysym == no_symbol || (left_out_[code] && !is_function_keysym(meaning.keysym))) continue;
    if (meaning.action != Action::None && !is_modifier_keysym(meaning.keysym)) continue;
    // A program would take Shift+End for more than End.
    if (!held.modifiers.empty() && is_function_keysym(meaning.keysym) && !is_dead_keysym(meaning.keysym)) continue;
    if ((modifiers & shift_mask) != 0 && keymap_.gives(code, shifted_shortcuts)) continue;
    Stroke stroke = held;
    stroke.code = code;
    const auto [known, is_new] = strokes.try_emplace(meaning.keysym, stroke);
    if (!is_new && awkwardness(stroke) < awkwardness(known->second)) known->second = stroke;
  }
}

const Stroke* find_key_on(Layout& layout, Key key, KeyState locked) {
  const Modifiers num_lock = layout.keymap().num_lock();
  locked.modifiers = is_keypad(key) ? num_lock : locked.modifiers & num_lock;
  for (const Keysym keysym : keysyms_of(key)) {
    if (const Stroke* stroke = layout.find(keysym, locked)) return stroke;
  }
  return nullptr;
}

std::optional<Spelling> spell_on(Layout& layout, Key key) {
  const Keymap& keymap = layout.keymap();
  const Stroke* stroke = find_key_on(layout, key, {.modifiers = keymap.num_lock()});
  if (stroke == nullptr) return std::nullopt;
  if (is_modifier(key)) return Spelling{.keys = choice_of(stroke->code, modifier_codes(layout, key))};
  Spelling spelling{.keys = {stroke->code}};
  for (const KeyCode code : stroke->modifiers)
    spelling.modifiers.push_back(choice_of(code, keymap.codes_holding(keymap.meaning(code, {}).held)));
  return spelling;
}

KeyCodes modifier_codes(Layout& layout, Key modifier) {
  const Stroke* stroke = find_key_on(layout, modifier, {});
  if (stroke == nullptr) return {};
  const Modifiers held = layout.keymap().meaning(stroke->code, {}).held;
  return (either_side(modifier) == modifier ? layout.keymap().codes_holding(held) : KeyCodes()).set(stroke->code);
}

}  // namespace sindarin::xkb
