#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics/nearest_word.hpp"
#include "base/message.hpp"

namespace sindarin {

enum class Button : std::uint8_t { Left, Right, Middle };
enum class Direction : std::uint8_t { Left, Right, Up, Down };

constexpr std::string_view button_name(Button button) {
  return std::array{"left", "right", "middle"}.at(static_cast<std::size_t>(button));
}
constexpr std::string_view direction_name(Direction direction) {
  return std::array{"left", "right", "up", "down"}.at(static_cast<std::size_t>(direction));
}

// Either a lower-case character, standing for the key that gives it, or one of the named keys beyond Unicode.
// NOLINTNEXTLINE(readability-enum-initial-value): the gaps are the numbered keys.
enum class Key : char32_t {
  Space = U' ',
  Quote = U'\'',

  Shift = 0x110000,
  Ctrl,
  Alt,
  AltGr,
  Super,
  RightShift,
  RightCtrl,
  RightAlt,
  RightSuper,

  Enter,
  Tab,
  Escape,
  Backspace,
  Delete,
  Insert,
  Home,
  End,
  PageUp,
  PageDown,
  Left,
  Right,
  Up,
  Down,
  Menu,
  CapsLock,
  NumLock,
  ScrollLock,
  Pause,
  PrintScreen,
  Clear,
  VolumeUp,
  VolumeDown,
  Mute,
  PlayPause,
  NextTrack,
  PreviousTrack,
  DeadGrave,
  DeadAcute,
  DeadCircumflex,
  DeadTilde,
  DeadDiaeresis,
  // These can be watched for, but not sent.
  MouseLeft,
  MouseRight,
  MouseMiddle,
  Mouse4,
  Mouse5,
  WheelUp,
  WheelDown,
  NumpadEnter,
  NumpadMultiply,
  NumpadAdd,
  NumpadComma,
  NumpadSubtract,
  NumpadPoint,
  NumpadDivide,
  Numpad0,
  Numpad9 = Numpad0 + 9,
  F1,
  F24 = F1 + 23,
};

constexpr bool is_character(Key key) {
  return key < Key::Shift;
}
constexpr bool is_modifier(Key key) {
  return key >= Key::Shift && key <= Key::RightSuper;
}
// The name that stands for both sides: Ctrl for RightCtrl. Other keys are unchanged.
constexpr Key either_side(Key key) {
  switch (key) {
    case Key::RightShift: return Key::Shift;
    case Key::RightCtrl: return Key::Ctrl;
    case Key::RightAlt: return Key::Alt;
    case Key::RightSuper: return Key::Super;
    default: return key;
  }
}
// Whether it is a modifier under which keys type nothing.
constexpr bool makes_shortcuts(Key key) {
  return is_modifier(key) && either_side(key) != Key::Shift && key != Key::AltGr;
}
constexpr bool is_dead_key(Key key) {
  return key >= Key::DeadGrave && key <= Key::DeadDiaeresis;
}
constexpr bool is_mouse_button(Key key) {
  return key >= Key::MouseLeft && key <= Key::Mouse5;
}
constexpr bool is_wheel(Key key) {
  return key == Key::WheelUp || key == Key::WheelDown;
}
constexpr bool is_on_mouse(Key key) {
  return is_mouse_button(key) || is_wheel(key);
}
// For the numbered keys: F5 is key_after(Key::F1, 4).
constexpr Key key_after(Key first, unsigned steps) {
  return static_cast<Key>(static_cast<char32_t>(first) + steps);
}
constexpr unsigned steps_between(Key first, Key key) {
  return static_cast<char32_t>(key) - static_cast<char32_t>(first);
}

// By its canonical, English, Spanish or short name.
std::optional<Key> find_key(std::string_view name);
// The canonical name.
std::string key_name(Key key);
// What to try instead of a name that find_key does not know.
NearestWord nearest_key_name(std::string_view name);
Message hint_for_key(std::string_view name);
// Every key whose canonical name is longer than one character.
std::vector<Key> named_keys();

}  // namespace sindarin
