#pragma once

#include <cstdint>

#include <vector>

#include "base/values/key.hpp"

namespace sindarin::xkb {

using Keysym = std::uint32_t;
inline constexpr Keysym no_symbol = 0;

// Any key but a character's: modifiers, dead keys, the keypad, F1, the media keys...
constexpr bool is_function_keysym(Keysym keysym) {
  return (keysym >= 0xFD00 && keysym <= 0xFFFF) || keysym >= 0x10000000;
}

// Those whose meaning depends on Num Lock.
constexpr bool is_keypad(Key key) {
  return key >= Key::NumpadMultiply && key <= Key::Numpad9;
}

// One spelling for each character: X has legacy keysyms and Unicode ones for the same letters. Others are unchanged.
Keysym canonical(Keysym keysym);
// These give canonical keysyms.
Keysym keysym_of(char32_t character);
// The best first.
std::vector<Keysym> keysyms_of(Key key);
// Nothing for a key that scripts have no name for.
std::optional<Key> key_of(Keysym keysym);
// For a dead key, its combining accent. Zero if it types nothing.
char32_t character_of(Keysym keysym);

}  // namespace sindarin::xkb
