#include "desktop/wayland/kwin/qt_keys.hpp"

#include <xkbcommon/xkbcommon-keysyms.h>

#include <array>

#include "base/text/text.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr auto qt_modifiers = std::to_array<std::pair<xkb::Modifiers, QtKey>>({{xkb::shift_mask, 0x02000000},
                                                                               {xkb::control_mask, 0x04000000},
                                                                               {xkb::alt_mask, 0x08000000},
                                                                               {super_mask, 0x10000000}});

constexpr QtKey first_special = 0x01000000;
constexpr QtKey f1_offset = 0x30;
constexpr auto special_offsets = std::to_array<std::pair<xkb::Keysym, QtKey>>({
    {XKB_KEY_Escape, 0x00},
    {XKB_KEY_Tab, 0x01},
    {XKB_KEY_ISO_Left_Tab, 0x02},
    {XKB_KEY_BackSpace, 0x03},
    {XKB_KEY_Return, 0x04},
    {XKB_KEY_KP_Enter, 0x05},
    {XKB_KEY_Insert, 0x06},
    {XKB_KEY_Delete, 0x07},
    {XKB_KEY_Pause, 0x08},
    {XKB_KEY_Print, 0x09},
    {XKB_KEY_Sys_Req, 0x0A},
    {XKB_KEY_Home, 0x10},
    {XKB_KEY_End, 0x11},
    {XKB_KEY_Left, 0x12},
    {XKB_KEY_Up, 0x13},
    {XKB_KEY_Right, 0x14},
    {XKB_KEY_Down, 0x15},
    {XKB_KEY_Prior, 0x16},
    {XKB_KEY_Next, 0x17},
    {XKB_KEY_Caps_Lock, 0x24},
    {XKB_KEY_Num_Lock, 0x25},
    {XKB_KEY_Scroll_Lock, 0x26},
    {XKB_KEY_Menu, 0x55},
    {XKB_KEY_XF86AudioLowerVolume, 0x70},
    {XKB_KEY_XF86AudioMute, 0x71},
    {XKB_KEY_XF86AudioRaiseVolume, 0x72},
    {XKB_KEY_XF86AudioPlay, 0x80},
    {XKB_KEY_XF86AudioPrev, 0x82},
    {XKB_KEY_XF86AudioNext, 0x83},
    {XKB_KEY_XF86AudioPause, 0x85},
    {XKB_KEY_XF86Shop, 0xBE},
});

std::optional<QtKey> qt_name_of(xkb::Keysym keysym) {
  if (keysym == XKB_KEY_Break) return 0;
  if (keysym >= XKB_KEY_F1 && keysym <= XKB_KEY_F35) return first_special + f1_offset + (keysym - XKB_KEY_F1);
  for (const auto& [special, offset] : special_offsets) {
    if (special == keysym) return first_special + offset;
  }
  // The keypad is left out, since KWin takes its keys for those that give the same elsewhere.
  if (xkb::is_function_keysym(keysym) || xkb::character_of(keysym) == 0) return std::nullopt;
  return upper_case(xkb::character_of(keysym));
}

}  // namespace

std::vector<xkb::Modifiers> every_combination() {
  std::vector<xkb::Modifiers> all;
  for (QtKey bits = 0; bits <= qt_modifier_bits; bits += qt_modifiers.front().second) all.push_back(modifiers_of(bits));
  return all;
}

QtKey to_qt_modifiers(xkb::Modifiers modifiers) {
  QtKey bits = 0;
  for (const auto& [mask, bit] : qt_modifiers) bits |= (modifiers & mask) != 0 ? bit : 0;
  return bits;
}

xkb::Modifiers modifiers_of(QtKey key) {
  xkb::Modifiers modifiers = 0;
  for (const auto& [mask, bit] : qt_modifiers) {
    if ((key & bit) != 0) modifiers |= mask;
  }
  return modifiers;
}

bool types_nothing(QtKey key) {
  return (key & ~qt_modifier_bits) >= first_special;
}

std::optional<QtKey> to_qt_key(const xkb::Keymap& keymap, xkb::KeyCode code, xkb::KeyState state) {
  const auto keysym_under = [&](xkb::Modifiers modifiers) {
    return keymap.meaning(code, {state.group, modifiers}).keysym;
  };
  const std::optional<QtKey> name = qt_name_of(keysym_under(state.modifiers));
  if (!name || modifiers_of(to_qt_modifiers(state.modifiers)) != state.modifiers) return std::nullopt;
  // A modifier that changes what the key gives is used up, except Shift with a letter.
  const bool keeps_shift = *name < first_special && is_letter(*name);
  QtKey key = *name;
  for (const auto& [mask, bit] : qt_modifiers) {
    const bool is_kept = keysym_under(mask) == keysym_under(0) || (mask == xkb::shift_mask && keeps_shift);
    if ((state.modifiers & mask) != 0 && is_kept) key |= bit;
  }
  return key;
}

std::optional<QtKey> sure_qt_key(const xkb::Keymap& keymap, xkb::KeyCode code, xkb::KeyState locked) {
  const xkb::Keysym keysym = keymap.meaning(code, locked).keysym;
  const bool is_plain =
      (keysym >= XKB_KEY_space && keysym <= XKB_KEY_asciitilde) || keysym == XKB_KEY_Return || keysym == XKB_KEY_Tab;
  return is_plain ? qt_name_of(keysym) : std::nullopt;
}

}  // namespace sindarin::wayland::kwin
