#include "studio/kit/key_names.hpp"

#include <map>

#include "base/text/text.hpp"
#include "studio/kit/messages.hpp"

namespace sindarin::studio {
namespace {

const std::map<Key, Message>& keycaps() {
  static const std::map<Key, Message> all = {
      {Key::Space, msg::ui_key_space()},
      {Key::Shift, msg::ui_key_shift()},
      {Key::Enter, msg::ui_key_enter()},
      {Key::Backspace, msg::ui_key_backspace()},
      {Key::Delete, msg::ui_key_delete()},
      {Key::Home, msg::ui_key_home()},
      {Key::End, msg::ui_key_end()},
      {Key::PageUp, msg::ui_key_page_up()},
      {Key::PageDown, msg::ui_key_page_down()},
      {Key::Left, msg::ui_key_left()},
      {Key::Right, msg::ui_key_right()},
      {Key::Up, msg::ui_key_up()},
      {Key::Down, msg::ui_key_down()},
      {Key::Menu, msg::ui_key_menu()},
      {Key::CapsLock, msg::ui_key_caps_lock()},
      {Key::NumLock, msg::ui_key_num_lock()},
      {Key::ScrollLock, msg::ui_key_scroll_lock()},
      {Key::Pause, msg::ui_key_pause()},
      {Key::PrintScreen, msg::ui_key_print_screen()},
      {Key::VolumeUp, msg::ui_key_volume_up()},
      {Key::VolumeDown, msg::ui_key_volume_down()},
      {Key::Mute, msg::ui_key_mute()},
      {Key::PlayPause, msg::ui_key_play()},
      {Key::NextTrack, msg::ui_key_next_track()},
      {Key::PreviousTrack, msg::ui_key_previous_track()},
      {Key::MouseLeft, msg::ui_key_mouse_left()},
      {Key::MouseRight, msg::ui_key_mouse_right()},
      {Key::MouseMiddle, msg::ui_key_mouse_middle()},
      {Key::WheelUp, msg::ui_key_wheel_up()},
      {Key::WheelDown, msg::ui_key_wheel_down()},
      {Key::Mouse4, msg::ui_key_mouse_button(4)},
      {Key::Mouse5, msg::ui_key_mouse_button(5)},
      {Key::NumpadEnter, msg::ui_key_on_numpad(msg::ui_key_enter())},
      {Key::Escape, to_message("Esc")},
      {Key::AltGr, to_message("AltGr")},
      {Key::Super, to_message("Win")},
      {Key::Quote, to_message("'")},
      {Key::DeadGrave, to_message("`")},
      {Key::DeadAcute, to_message("´")},
      {Key::DeadCircumflex, to_message("^")},
      {Key::DeadTilde, to_message("~")},
      {Key::DeadDiaeresis, to_message("¨")},
  };
  return all;
}

}  // namespace

Message readable_name(Key key) {
  constexpr std::string_view numpad = "numpad";
  if (const auto known = keycaps().find(key); known != keycaps().end()) return known->second;
  if (either_side(key) != key) return msg::ui_key_on_the_right(readable_name(either_side(key)));
  const std::string name = key_name(key);
  if (name.starts_with(numpad)) return msg::ui_key_on_numpad(name.substr(numpad.size()));
  std::u32string letters = to_utf32(name);
  letters.front() = upper_case(letters.front());
  return to_message(to_utf8(letters));
}

Message readable_name(const Chord& chord) {
  Message all;
  for (const Key key : chord.keys()) {
    const Message name = readable_name(key);
    add_to_list(all.english, name.english, " + ");
    add_to_list(all.spanish, name.spanish, " + ");
  }
  return all;
}

}  // namespace sindarin::studio
