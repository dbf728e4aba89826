#include "tooling/starters/script_pen.hpp"

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/values/hotkey.hpp"
#include "base/values/literal.hpp"
#include "desktop/simulated/simulated_screen.hpp"
#include "tooling/starters/messages.hpp"

namespace sindarin::starters {

Key free_start_key(Key stop_key, std::optional<Key> pause_key, std::span<const std::string> other_scripts) {
  std::optional<Key> first_usable;
  for (unsigned number = 6; number <= 10; ++number) {
    const Key key = key_after(Key::F1, number - 1);
    if (key == stop_key || key == pause_key) continue;
    const auto names_it = [written = literal_of(Chord(key))](const std::string& script) {
      return in_lower_case(script).find(written) != std::string::npos;
    };
    if (std::ranges::none_of(other_scripts, names_it)) return key;
    first_usable = first_usable.value_or(key);
  }
  return *first_usable;
}

bool is_on_test_screen(const Region& region) {
  return overlap(region, SimulatedScreen().bounds()) == region;
}

ScriptPen::ScriptPen(const Basics& basics, const Message& purpose) : basics_(basics) {
  const Chord& start = basics.start_key;
  to_hotkey(start);
  if (start.contains(basics.stop_key)) throw Failure(msg::starter_key_is_stop_key(), msg::starter_choose_start_key());
  if (basics.pause_key && start.contains(*basics.pause_key))
    throw Failure(msg::starter_key_is_pause_key(), msg::starter_choose_start_key());
  if (std::ranges::any_of(to_utf32(basics.window), is_control)) throw Failure(msg::starter_title_has_control());

  comment(purpose);
  comment(msg::starter_how_to_use());
  gap();
  setting("Macrokey", msg::starter_name_start(), literal_of(start), msg::starter_start_key());
  if (!basics.window.empty())
    setting("String", msg::starter_name_window(), literal_of(basics.window), msg::starter_window());
}

void ScriptPen::add_line(const std::string& line) {
  text_.append(2 * depth_, ' ').append(line) += '\n';
}

void ScriptPen::otherwise() {
  --depth_;
  open("} else");
}

void ScriptPen::close() {
  --depth_;
  line("}");
}

std::string ScriptPen::quoted(const Message& text) const {
  return literal_of(text.in(basics_.language));
}

void ScriptPen::setting(std::string_view type, const Message& name, const std::string& literal, const Message& label) {
  line("setting ", type, " ", name, " = ", literal, " label ", quoted(label));
}

void ScriptPen::number_setting(const Message& name, std::int64_t value, Range range, const Message& label) {
  line("setting Number ", name, " = ", value, " from ", range.least, " to ", range.most, " label ", quoted(label));
}

void ScriptPen::key_setting(const Message& name, const Chord& key, const Message& label) {
  if (key.keys().empty()) throw Failure(msg::starter_key_is_missing(label), msg::starter_capture_the_key());
  if (std::ranges::any_of(key.keys(), is_on_mouse))
    throw Failure(msg::starter_key_is_on_mouse(label), msg::starter_capture_the_key());
  require_not_start_key(key);
  setting("Macrokey", name, literal_of(key), label);
}

void ScriptPen::require_not_start_key(const Chord& key) const {
  if (key == basics_.start_key) throw Failure(msg::starter_key_is_pressed(), msg::starter_choose_start_key());
}

void ScriptPen::status(const Message& words) {
  line("status ", quoted(words), " + ", msg::starter_name_start());
}

void ScriptPen::open_start_key() {
  gap();
  if (!basics_.window.empty()) line("attach ", msg::starter_name_window());
  open("on key ", msg::starter_name_start());
}

void ScriptPen::close_start_key() {
  close();
  status(msg::starter_is_off());
}

void ScriptPen::show_status(const Message& is_on) {
  open("if ", is_on);
  status(msg::starter_is_on());
  otherwise();
  status(msg::starter_is_off());
  close();
}

void ScriptPen::toggle_tasks(std::span<const Message> tasks) {
  open_start_key();
  for (const Message& task : tasks) line("toggle ", task);
  show_status(to_message("running(" + tasks.front().in(basics_.language) + ")"));
  close_start_key();
}

void ScriptPen::open_test(const Message& name) {
  gap();
  open("test ", quoted(name));
}

void ScriptPen::press_start_key_in_test() {
  line("user_key(", msg::starter_name_start(), ")");
}

std::string ScriptPen::press_event(const Chord& key) {
  return literal_of("keydown " + key_name(key.keys().back()));
}

std::string ScriptPen::finish() {
  while (depth_ > 0) close();
  return std::move(text_);
}

}  // namespace sindarin::starters
