#include "studio/output/event_words.hpp"

#include <map>

#include "studio/kit/key_names.hpp"
#include "studio/output/messages.hpp"

namespace sindarin::studio {
namespace {

// What a subject that is one of the language's words stands for.
Message subject_in_words(const std::string& name, const std::string& subject) {
  static const std::map<std::string, Phrase<0>> buttons = {{"left", msg::ui_event_left_button},
                                                           {"right", msg::ui_event_right_button},
                                                           {"middle", msg::ui_event_middle_button}};
  static const std::map<std::string, Phrase<0>> directions = {{"up", msg::ui_event_upwards},
                                                              {"down", msg::ui_event_downwards},
                                                              {"left", msg::ui_event_leftwards},
                                                              {"right", msg::ui_event_rightwards}};
  if (name == "move" || name == "moveby" || name == "highlight") {
    std::string numbers;
    for (const char character : subject) numbers += character == ' ' ? std::string(", ") : std::string(1, character);
    return to_message("[" + numbers + "]");
  }
  if (name == "scroll" && directions.contains(subject)) return directions.at(subject)();
  const bool is_of_button = name == "press" || name == "release";
  if (is_of_button && buttons.contains(subject)) return buttons.at(subject)();
  const std::optional<Key> key =
      is_of_button || name == "keydown" || name == "keyup" ? find_key(subject) : std::nullopt;
  return key ? readable_name(*key) : to_message(subject);
}

}  // namespace

Message event_in_words(const std::string& name, const std::string& subject) {
  static const std::map<std::string, Phrase<1>> sentences = {
      {"move", msg::ui_event_move},
      {"moveby", msg::ui_event_moveby},
      {"press", msg::ui_event_press},
      {"release", msg::ui_event_release},
      {"keydown", msg::ui_event_keydown},
      {"keyup", msg::ui_event_keyup},
      {"type", msg::ui_event_type},
      {"erase", msg::ui_event_erase},
      {"paste", msg::ui_event_paste},
      {"print", msg::ui_event_print},
      {"scroll", msg::ui_event_scroll},
      {"run", msg::ui_event_run},
      {"launch", msg::ui_event_launch},
      {"write", msg::ui_event_write},
      {"ask", msg::ui_event_ask},
      {"confirm", msg::ui_event_confirm},
      {"choose", msg::ui_event_choose},
      {"status", msg::ui_event_status},
      {"notify", msg::ui_event_notify},
      {"play", msg::ui_event_play},
      {"highlight", msg::ui_event_highlight},
      {"set_clipboard", msg::ui_event_set_clipboard},
      {"activate", msg::ui_event_activate},
      {"move_window", msg::ui_event_move_window},
      {"close_window", msg::ui_event_close_window},
      {"maximize", msg::ui_event_maximize},
      {"minimize", msg::ui_event_minimize},
      {"restore", msg::ui_event_restore},
      {"fire", msg::ui_event_fire},
      {"unmet", msg::ui_event_unmet},
      {"var", msg::ui_event_var},
      {"give", msg::ui_event_give},
      {"remove", msg::ui_event_remove},
      {"skip", msg::ui_event_skip},
      {"signal", msg::ui_event_signal},
      {"message", msg::ui_event_message},

  };
  if (name == "beep") return msg::ui_event_beep();
  if (name == "end") return msg::ui_event_end();
  const auto sentence = sentences.find(name);
  return sentence != sentences.end() ? sentence->second(subject_in_words(name, subject))
                                     : to_message(name + " " + subject);
}

}  // namespace sindarin::studio
