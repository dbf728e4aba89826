#include "desktop/xkb/hotkey_keys.hpp"

#include <algorithm>

#include "desktop/xkb/keysyms.hpp"

namespace sindarin::xkb {

HotkeyKeys::HotkeyKeys(const Hotkey& hotkey, Layout& layout) : forbidden_(layout.keymap().codes_holding(0xFF)) {
  const Keymap& keymap = layout.keymap();
  for (const Key key : hotkey.modifiers.keys()) need(modifier_codes(layout, key), keymap);
  if (is_mouse_button(hotkey.trigger)) return;
  if (is_modifier(hotkey.trigger)) {
    const KeyCodes sides = modifier_codes(layout, hotkey.trigger);
    std::ranges::copy_if(keymap.codes(), std::back_inserter(triggers_), [&](KeyCode code) { return sides[code]; });
  } else if (const Stroke* stroke = layout.find(keysyms_of(hotkey.trigger).front(), {.modifiers = keymap.num_lock()})) {
    triggers_ = {stroke->code};
    for (const KeyCode code : stroke->modifiers) need(keymap.codes_holding(keymap.meaning(code, {}).held), keymap);
  }
  is_on_layout_ = is_on_layout_ && !triggers_.empty();
}

void HotkeyKeys::need(const KeyCodes& any_of, const Keymap& keymap) {
  is_on_layout_ = is_on_layout_ && any_of.any();
  needed_.push_back(any_of);
  modifiers_ |= keymap.modifiers_held_by(any_of);
  forbidden_ &= ~any_of;
}

bool HotkeyKeys::suits(const KeyCodes& down) const {
  return (down & forbidden_).none() &&
         std::ranges::all_of(needed_, [&](const KeyCodes& any_of) { return (down & any_of).any(); });
}

}  // namespace sindarin::xkb
