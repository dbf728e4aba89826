#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "desktop/x11/keymap.hpp"

namespace sindarin::x11 {

// Keys that most keyboards lack. Games that go by key position know them least.
constexpr bool is_rare(xcb_keycode_t code) {
  constexpr xcb_keycode_t last_of_main_block = 65;
  constexpr xcb_keycode_t right_alt = 108;
  return code > last_of_main_block && code != right_alt;
}

// One way to get a keysym: hold the modifiers, in that order, and press the key.
struct Stroke {
  xcb_keycode_t code = 0;
  std::vector<xcb_keycode_t> modifiers;
  KeyState locked;  // The group and locks that it counts on.
};

// A keymap turned round: from keysyms to strokes.
class Layout {
 public:
  explicit Layout(Keymap keymap) : keymap_(std::move(keymap)) {}

  [[nodiscard]] const Keymap& keymap() const { return keymap_; }
  // The plainest stroke under those locks, in that group if it can be and otherwise in another. Null if there is none.
  const Stroke* find(xcb_keysym_t keysym, KeyState locked);
  // From now on no character is sought on these keys.
  void leave_out(const KeyCodes& codes);

 private:
  using Strokes = std::unordered_map<xcb_keysym_t, Stroke>;

  const Strokes& strokes_under(KeyState locked);
  void add_strokes(Strokes& strokes, const Stroke& held, Modifiers modifiers) const;
  [[nodiscard]] std::optional<xcb_keycode_t> find_modifier(xcb_keysym_t keysym, KeyState state) const;

  Keymap keymap_;
  KeyCodes left_out_;
  std::map<KeyState, Strokes> strokes_;
};

}  // namespace sindarin::x11
