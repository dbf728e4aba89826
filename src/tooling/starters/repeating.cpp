// The starters that go by the clock.
#include "base/failure.hpp"
#include "base/values/literal.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/script_pen.hpp"

namespace sindarin::starters {
namespace {

// A press and the rest after it each last the usual hold time.
constexpr std::int64_t usual_click_milliseconds = 100;

struct UnitWords {
  std::string_view keyword;
  Phrase<1> label;
};

UnitWords words_of_unit(TimerUnit unit) {
  if (unit == TimerUnit::Minutes) return {" min", msg::starter_minutes_between};
  if (unit == TimerUnit::Milliseconds) return {" msec", msg::starter_milliseconds_between};
  return {" sec", msg::starter_seconds_between};
}

}  // namespace

std::string script_for(const Basics& basics, const ClickerAnswers& answers) {
  const Message period = msg::starter_name_period();
  const Message place = msg::starter_name_place();
  const Message is_on = msg::starter_name_active();
  const std::string button(button_name(answers.button));
  ScriptPen pen(basics, msg::starter_clicker_does());
  pen.require_not_start_key(Chord(key_after(Key::MouseLeft, static_cast<unsigned>(answers.button))));
  pen.number_setting(period, answers.period, click_periods, msg::starter_click_period());
  if (answers.place) pen.setting("Location", place, literal_of(*answers.place), msg::starter_click_place());
  pen.line("Number ", is_on, " = false");

  pen.open_start_key();
  pen.line(is_on, " = not ", is_on);
  pen.show_status(is_on);
  pen.open("if ", period, " < ", usual_click_milliseconds);
  pen.comment(msg::starter_why_short_hold());
  pen.line("holdtime ", period, " / 2 msec");
  pen.close();
  pen.close_start_key();

  pen.gap();
  pen.open("on every ", period, " msec");
  pen.open("if ", is_on);
  pen.line("click ", button, " ", answers.place ? place : to_message("here"));
  pen.close();
  pen.close();

  if (answers.place && !is_on_test_screen({answers.place->x, answers.place->y, 1, 1})) return pen.finish();
  const std::string clicked = "contains(sent(), " + literal_of("press " + button) + ")";
  pen.open_test(msg::starter_clicker_test());
  pen.line("wait ", period, " * 2 msec");
  pen.line("assert not ", clicked);
  pen.press_start_key_in_test();
  pen.line("wait ", period, " * 2 msec");
  pen.line("assert ", clicked);
  return pen.finish();
}

std::string script_for(const Basics& basics, const TimerAnswers& answers) {
  if (answers.keys.empty()) throw Failure(msg::starter_needs_a_key());
  ScriptPen pen(basics, msg::starter_timer_does());
  for (std::size_t number = 0; const auto& [key, period, unit] : answers.keys) {
    ++number;
    pen.key_setting(msg::starter_name_key(number), key, msg::starter_numbered_key(number));
    pen.number_setting(msg::starter_name_numbered_pause(number), period, timer_periods,
                       words_of_unit(unit).label(number));
  }

  std::vector<Message> tasks;
  for (std::size_t number = 1; number <= answers.keys.size(); ++number)
    tasks.push_back(msg::starter_name_press(number));
  pen.toggle_tasks(tasks);
  for (std::size_t number = 1; number <= answers.keys.size(); ++number) {
    pen.gap();
    pen.open("task ", tasks[number - 1]);
    pen.open("while true");
    pen.line("key ", msg::starter_name_key(number));
    pen.line("wait ", msg::starter_name_numbered_pause(number), words_of_unit(answers.keys[number - 1].unit).keyword);
    pen.close();
    pen.close();
  }

  const std::string pressed = "contains(sent(), " + ScriptPen::press_event(answers.keys.front().key) + ")";
  pen.open_test(msg::starter_timer_test());
  pen.line("wait 5 sec");
  pen.line("assert not ", pressed);
  pen.press_start_key_in_test();
  pen.line("wait 5 sec");
  pen.line("assert ", pressed);
  return pen.finish();
}

}  // namespace sindarin::starters
