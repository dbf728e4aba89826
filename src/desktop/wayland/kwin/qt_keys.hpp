// KDE's shortcuts go by what Qt calls a key, and not by its place.
#pragma once

#include <set>

#include "desktop/wayland/ports/input_ports.hpp"

namespace sindarin::wayland::kwin {

// A Qt::Key with its Qt::KeyboardModifiers.
using QtKey = std::uint32_t;
using QtKeys = std::set<QtKey>;

inline constexpr QtKey qt_modifier_bits = 0x1E000000;
inline constexpr xkb::Modifiers caps_lock_mask = 2;
inline constexpr xkb::Modifiers super_mask = 0x40;
inline constexpr xkb::Modifiers alt_gr_mask = 0x80;

// Of the four that a shortcut can name.
std::vector<xkb::Modifiers> every_combination();
QtKey to_qt_modifiers(xkb::Modifiers modifiers);
xkb::Modifiers modifiers_of(QtKey key);
// It has a name, which is not a character.
bool types_nothing(QtKey key);

// What KWin looks up when that key is pressed. If Qt has no name for what it gives, only the modifiers are left, and
// KWin looks nothing up if there are none. Nothing where KWin's answer is not known.
std::optional<QtKey> to_qt_key(const xkb::Keymap& keymap, xkb::KeyCode code, xkb::KeyState state);
// The same with no modifier but the locks, and only for the keys of plain text, about which no version of Qt differs.
std::optional<QtKey> sure_qt_key(const xkb::Keymap& keymap, xkb::KeyCode code, xkb::KeyState locked);

}  // namespace sindarin::wayland::kwin
