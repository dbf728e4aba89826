#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "desktop/filter/key_source.hpp"
#include "desktop/xkb/keymap.hpp"

namespace sindarin::xkb {

// Keys that most keyboards lack. Games that go by key position know them least.
constexpr bool is_rare(KeyCode code) {
  constexpr KeyCode last_of_main_block = 65;
  constexpr KeyCode right_alt = 108;
  return code > last_of_main_block && code != right_alt;
}

// One way to get a keysym: hold the modifiers, in that order, and press the key.
struct Stroke {
  KeyCode code = 0;
  std::vector<KeyCode> modifiers;
  KeyState locked;  // The group and locks that it counts on.
};

// A keymap turned round: from keysyms to strokes.
class Layout {
 public:
  explicit Layout(Keymap keymap) : keymap_(std::move(keymap)) {}

  [[nodiscard]] const Keymap& keymap() const { return keymap_; }
  // The plainest stroke under those locks, in that group if it can be and otherwise in another. Null if there is none.
  const Stroke* find(Keysym keysym, KeyState locked);
  // From now on no character is sought on these keys.
  void leave_out(const KeyCodes& codes);

 private:
  using Strokes = std::unordered_map<Keysym, Stroke>;

  const Strokes& strokes_under(KeyState locked);
  void add_strokes(Strokes& strokes, const Stroke& held, Modifiers modifiers) const;
  [[nodiscard]] std::optional<KeyCode> find_modifier(Keysym keysym, KeyState state) const;

  Keymap keymap_;
  KeyCodes left_out_;
  std::map<KeyState, Strokes> strokes_;
};

// The keys that the name of a modifier stands for: 'shift' is either Shift, but 'rshift' only the right one.
KeyCodes modifier_codes(Layout& layout, Key modifier);
// The stroke for a script's key, which unlike text is left to the user's Caps Lock. Null if the layout lacks it.
const Stroke* find_key_on(Layout& layout, Key key, KeyState locked);
// As KeySource::spell, for a key of the keyboard.
std::optional<Spelling> spell_on(Layout& layout, Key key);

}  // namespace sindarin::xkb
