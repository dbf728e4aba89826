#include "language/syntax/foreign_keys.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "base/values/key.hpp"

namespace sindarin {
namespace {

std::string_view own_name_of_key(std::string_view name) {
  using Spelt = std::pair<std::string_view, std::string_view>;
  static constexpr auto others = std::to_array<Spelt>({
      {"lbutton", "mouse_left"},   {"rbutton", "mouse_right"},
      {"mbutton", "mouse_middle"}, {"xbutton1", "mouse4"},
      {"xbutton2", "mouse5"},      {"wheelup", "wheel_up"},
      {"wheeldown", "wheel_down"}, {"lwin", "super"},
      {"rwin", "rsuper"},          {"lcontrol", "ctrl"},
      {"rcontrol", "rctrl"},       {"appskey", "menu"},
      {"bs", "backspace"},         {"numpadadd", "numpad+"},
      {"numpadsub", "numpad-"},    {"numpadmult", "numpad*"},
      {"numpaddiv", "numpad/"},    {"numpaddot", "numpad."},
      {"volume_up", "volumeup"},   {"volume_down", "volumedown"},
      {"volume_mute", "mute"},     {"media_play_pause", "playpause"},
      {"media_next", "nexttrack"}, {"media_prev", "previoustrack"},
  });
  const auto* const other = std::ranges::find(others, fold_case(name), &Spelt::first);
  return other != others.end() ? other->second : name;
}

// From ^ and ! at its start to "'ctrl' + 'alt' + ".
std::string take_modifiers(std::string_view& keys) {
  constexpr std::array names = {"'ctrl' + ", "'alt' + ", "'shift' + ", "'super' + "};
  std::string modifiers;
  for (std::size_t sign = 0;
       keys.size() > 1 && (sign = std::string_view("^!+#").find(keys.front())) != std::string_view::npos;) {
    modifiers += names.at(sign);
    keys.remove_prefix(1);
  }
  return modifiers;
}

// Empty for what no command sends.
std::string command_for_mouse(Key key, bool is_down, bool is_up) {
  if (key == Key::WheelUp || key == Key::WheelDown) {
    if (is_down || is_up) return {};
    return key == Key::WheelUp ? "scroll up 1" : "scroll down 1";
  }
  if (key > Key::MouseMiddle) return {};
  const std::string button = key_name(key).substr(std::string_view("mouse_").size());
  if (is_down) return "mousepress " + button;
  return is_up ? "mouserelease " + button : "click " + button + " here";
}

}  // namespace

std::string quoted_key(std::string_view name) {
  name = own_name_of_key(name);
  return find_key(name) ? "'" + std::string(name) + "'" : "";
}

bool take_ending(std::string_view& text, std::string_view ending) {
  const bool has_it = fold_case(text).ends_with(ending) && text.size() >= ending.size();
  if (has_it) text.remove_suffix(ending.size());
  return has_it;
}

std::string quoted_chord(std::string_view keys) {
  std::string chord = take_modifiers(keys);
  if (const std::size_t sign = keys.find(" & "); sign != std::string_view::npos) {
    const std::string lead = quoted_key(keys.substr(0, sign));
    if (lead.empty()) return {};
    chord += lead + " + ";
    keys.remove_prefix(sign + 3);
  }
  const std::string last = quoted_key(keys);
  return last.empty() ? "" : chord + last;
}

std::string command_for_stroke(std::string_view keys) {
  const std::string modifiers = take_modifiers(keys);
  const bool is_in_braces = keys.starts_with('{') && keys.ends_with('}');
  if (!is_in_braces && keys.size() > 1) return {};
  if (is_in_braces) keys = keys.substr(1, keys.size() - 2);
  const bool is_down = take_ending(keys, " down");
  const bool is_up = take_ending(keys, " up");
  const std::optional<Key> key = find_key(own_name_of_key(keys));
  if (!key) return {};
  if (is_on_mouse(*key)) return modifiers.empty() ? command_for_mouse(*key, is_down, is_up) : "";
  if (is_down) return "keypress " + modifiers + quoted_key(keys);
  return (is_up ? "keyrelease " : "key ") + modifiers + quoted_key(keys);
}

}  // namespace sindarin
