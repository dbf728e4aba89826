#include "desktop/xkb/keysyms.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "desktop/xkb/xkbcommon.hpp"

namespace sindarin::xkb {
namespace {

constexpr Keysym unicode_offset = 0x1000000;

char32_t plain_character(Keysym keysym) {
  return SINDARIN_XKB(keysym_to_utf32)(keysym);
}

// Which keysyms a script's names for keys stand for is the language's own choice, so no library has this table.
struct Named {
  Key key;
  Keysym keysym;
};

constexpr auto named = std::to_array<Named>({
    {Key::Shift, XKB_KEY_Shift_L},
    {Key::Shift, XKB_KEY_Shift_R},
    {Key::Ctrl, XKB_KEY_Control_L},
    {Key::Ctrl, XKB_KEY_Control_R},
    {Key::Alt, XKB_KEY_Alt_L},
    {Key::Alt, XKB_KEY_Alt_R},
    {Key::Alt, XKB_KEY_Meta_L},
    {Key::AltGr, XKB_KEY_ISO_Level3_Shift},
    {Key::RightAlt, XKB_KEY_Alt_R},
    {Key::RightAlt, XKB_KEY_ISO_Level3_Shift},  // What many layouts make of that key.
    {Key::Super, XKB_KEY_Super_L},
    {Key::Super, XKB_KEY_Super_R},
    {Key::RightShift, XKB_KEY_Shift_R},
    {Key::RightShift, XKB_KEY_Shift_L},
    {Key::RightCtrl, XKB_KEY_Control_R},
    {Key::RightCtrl, XKB_KEY_Control_L},
    {Key::RightSuper, XKB_KEY_Super_R},
    {Key::RightSuper, XKB_KEY_Super_L},
    {Key::Enter, XKB_KEY_Return},
    {Key::NumpadEnter, XKB_KEY_KP_Enter},
    {Key::VolumeUp, XKB_KEY_XF86AudioRaiseVolume},
    {Key::VolumeDown, XKB_KEY_XF86AudioLowerVolume},
    {Key::Mute, XKB_KEY_XF86AudioMute},
    {Key::PlayPause, XKB_KEY_XF86AudioPlay},
    {Key::NextTrack, XKB_KEY_XF86AudioNext},
    {Key::PreviousTrack, XKB_KEY_XF86AudioPrev},
    {Key::Tab, XKB_KEY_Tab},
    {Key::Escape, XKB_KEY_Escape},
    {Key::Backspace, XKB_KEY_BackSpace},
    {Key::Delete, XKB_KEY_Delete},
    {Key::Insert, XKB_KEY_Insert},
    {Key::Home, XKB_KEY_Home},
    {Key::End, XKB_KEY_End},
    {Key::PageUp, XKB_KEY_Prior},
    {Key::PageDown, XKB_KEY_Next},
    {Key::Left, XKB_KEY_Left},
    {Key::Right, XKB_KEY_Right},
    {Key::Up, XKB_KEY_Up},
    {Key::Down, XKB_KEY_Down},
    {Key::Menu, XKB_KEY_Menu},
    {Key::CapsLock, XKB_KEY_Caps_Lock},
    {Key::NumLock, XKB_KEY_Num_Lock},
    {Key::ScrollLock, XKB_KEY_Scroll_Lock},
    {Key::Pause, XKB_KEY_Pause},
    {Key::PrintScreen, XKB_KEY_Print},
    {Key::Clear, XKB_KEY_Clear},
    {Key::DeadGrave, XKB_KEY_dead_grave},
    {Key::DeadAcute, XKB_KEY_dead_acute},
    {Key::DeadCircumflex, XKB_KEY_dead_circumflex},
    {Key::DeadTilde, XKB_KEY_dead_tilde},
    {Key::DeadDiaeresis, XKB_KEY_dead_diaeresis},
    {Key::NumpadMultiply, XKB_KEY_KP_Multiply},
    {Key::NumpadAdd, XKB_KEY_KP_Add},
    {Key::NumpadComma, XKB_KEY_KP_Separator},
    {Key::NumpadSubtract, XKB_KEY_KP_Subtract},
    {Key::NumpadPoint, XKB_KEY_KP_Decimal},
    {Key::NumpadDivide, XKB_KEY_KP_Divide},
});

// Legacy keysyms for which Xlib and xkbcommon give different characters, or none.
bool is_disputed(Keysym keysym) {
  const bool korean = keysym >= XKB_KEY_Hangul_Kiyeog && keysym <= XKB_KEY_Korean_Won;
  const bool technical_or_publishing = keysym >= 0x800 && keysym < 0xC00;
  const bool common_punctuation = (keysym >= XKB_KEY_leftsinglequotemark && keysym <= XKB_KEY_rightdoublequotemark) ||
                                  keysym == XKB_KEY_emdash || keysym == XKB_KEY_endash || keysym == XKB_KEY_ellipsis;
  const bool thai_accent = keysym == XKB_KEY_Thai_maihanakat_maitho;
  return korean || thai_accent || (technical_or_publishing && !common_punctuation);
}

}  // namespace

// Not xkb_utf32_to_keysym, which prefers the legacy keysyms, the disputed ones among them.
Keysym keysym_of(char32_t character) {
  if (character == '\n') return XKB_KEY_Return;
  if (character == '\t') return XKB_KEY_Tab;
  if (character == '\b') return XKB_KEY_BackSpace;
  return character < 0x100 ? character : unicode_offset + character;
}

Keysym canonical(Keysym keysym) {
  // The function and keypad keys stay themselves: KP_1 is not the way to type a "1".
  if (keysym < 0x100 || keysym >= unicode_offset || is_function_keysym(keysym) || is_disputed(keysym)) return keysym;
  const char32_t character = plain_character(keysym);
  return character < 0x100 ? keysym : keysym_of(character);
}

std::vector<Keysym> keysyms_of(Key key) {
  if (is_character(key)) return {keysym_of(static_cast<char32_t>(key))};
  if (key >= Key::F1) return {XKB_KEY_F1 + steps_between(Key::F1, key)};
  if (key >= Key::Numpad0) return {XKB_KEY_KP_0 + steps_between(Key::Numpad0, key)};
  std::vector<Keysym> keysyms;
  for (const Named& entry : named) {
    if (entry.key == key) keysyms.push_back(entry.keysym);
  }
  return keysyms;
}

char32_t character_of(Keysym keysym) {
  // In the order of the keysyms, from dead_grave on. xkbcommon gives a dead key no character.
  constexpr std::u32string_view accents =
      U"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
  if (keysym - XKB_KEY_dead_grave < accents.size()) return accents[keysym - XKB_KEY_dead_grave];
  return is_function_keysym(keysym) ? 0 : plain_character(keysym);
}

std::optional<Key> key_of(Keysym keysym) {
  // In the order of the keysyms: the number pad with Num Lock off.
  constexpr std::array pad = {Key::Home,     Key::Left, Key::Up,    Key::Right,  Key::Down,  Key::PageUp,
                              Key::PageDown, Key::End,  Key::Clear, Key::Insert, Key::Delete};
  if (keysym - XKB_KEY_KP_Home < pad.size()) return pad.at(keysym - XKB_KEY_KP_Home);
  if (keysym >= XKB_KEY_KP_0 && keysym <= XKB_KEY_KP_9) return key_after(Key::Numpad0, keysym - XKB_KEY_KP_0);
  if (keysym >= XKB_KEY_F1 && keysym <= XKB_KEY_F24) return key_after(Key::F1, keysym - XKB_KEY_F1);
  if (const auto* entry = std::ranges::find(named, keysym, &Named::keysym); entry != named.end()) return entry->key;
  const char32_t character = is_function_keysym(keysym) ? 0 : plain_character(keysym);
  return is_control(character) ? std::nullopt : std::optional(Key{lower_case(character)});
}

}  // namespace sindarin::xkb
