// The starters that look at the screen.
#include "base/failure.hpp"
#include "base/values/literal.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/script_pen.hpp"

namespace sindarin::starters {
namespace {

void write_healer_test(ScriptPen& pen, const HealerAnswers& answers) {
  const Color full = answers.look.color;
  // As far from the bar's colour as can be.
  const auto opposite = [](std::uint8_t channel) { return channel < 128 ? 255 : 0; };
  const Color empty = is_near(full, Color{}, answers.look.tolerance)
                          ? Color::clamped(opposite(full.red), opposite(full.green), opposite(full.blue))
                          : Color{};
  if (!is_on_test_screen(answers.bar) || is_near(full, empty, answers.look.tolerance)) return;
  Region lost = answers.bar;
  const bool is_upright = lost.height > lost.width;
  std::int64_t& length = is_upright ? lost.height : lost.width;
  const std::int64_t left_over = std::max<std::int64_t>(length * answers.limit / 200, 1);
  length -= left_over;
  if (!is_upright) lost.x += left_over;

  const std::string drank = "contains(sent(), " + ScriptPen::press_event(answers.potion) + ")";
  pen.open_test(msg::starter_healer_test());
  pen.line("paint(", msg::starter_name_health(), ", ", msg::starter_name_full_color(), ")");
  pen.press_start_key_in_test();
  pen.line("wait 1 min");
  pen.line("assert not ", drank);
  pen.line("paint(", literal_of(lost), ", ", literal_of(empty), ")");
  pen.line("wait 1 sec");
  pen.line("assert ", drank);
}

std::string_view command_of_gesture(Gesture gesture) {
  if (gesture == Gesture::DoubleClick) return "dclick left ";
  return gesture == Gesture::RightClick ? "click right " : "click left ";
}

}  // namespace

std::string script_for(const Basics& basics, const HealerAnswers& answers) {
  require_bar(answers.picture.view(), answers.look);
  const Message bar = msg::starter_name_health();
  const Message color = msg::starter_name_full_color();
  const Message tolerance = msg::starter_name_tolerance();
  const Message limit = msg::starter_name_limit();
  const Message cool_down = msg::starter_name_cool_down();
  const Message task = msg::starter_name_heal();
  ScriptPen pen(basics, msg::starter_healer_does());
  pen.number_setting(limit, answers.limit, bar_limits, msg::starter_limit());
  pen.key_setting(msg::starter_name_potion(), answers.potion, msg::starter_potion());
  if (answers.second_key)
    pen.key_setting(msg::starter_name_second_key(), *answers.second_key, msg::starter_second_key());
  pen.number_setting(cool_down, answers.cool_down, cool_downs, msg::starter_cool_down());
  pen.setting("Region", bar, literal_of(answers.bar), msg::starter_bar());
  pen.setting("Color", color, literal_of(answers.look.color), msg::starter_bar_color());
  pen.number_setting(tolerance, answers.look.tolerance, tolerances, msg::starter_tolerance());
  pen.toggle_tasks({&task, 1});

  // Not a `when`, which would heal only once while the bar stays low.
  const Language language = basics.language;
  const std::string fill =
      "bar_fill(" + bar.in(language) + ", " + color.in(language) + ", " + tolerance.in(language) + ")";
  pen.gap();
  pen.open("task ", task);
  pen.open("while true");
  if (answers.waits_while_hidden) pen.comment(msg::starter_why_above_zero());
  pen.line("wait until ", fill, " < ", limit, answers.waits_while_hidden ? " and " + fill + " > 0" : "");
  pen.line("key ", msg::starter_name_potion());
  if (answers.second_key) pen.line("key ", msg::starter_name_second_key());
  pen.line("wait ", cool_down, " sec");
  pen.close();
  pen.close();
  write_healer_test(pen, answers);
  return pen.finish();
}

std::string picture_file_name(Language language, std::size_t frame) {
  return msg::starter_name_target().in(language) + (frame == 0 ? "" : std::to_string(frame + 1)) + ".png";
}

std::string script_for(const Basics& basics, const PictureAnswers& answers) {
  if (answers.frames.empty()) throw Failure(msg::starter_needs_a_picture());
  const bool is_by_likeness = answers.search.kind == assist::PictureSearch::Kind::Alike;
  const bool is_animated = answers.frames.size() > 1;
  std::vector<std::string> files;
  for (const Image& frame : answers.frames) {
    if (is_by_likeness) require_findable(frame);
    files.push_back(picture_file_name(basics.language, files.size()));
  }
  const Message target = msg::starter_name_target();
  // The name by which the Image tab knows it.
  const Message tuning{.english = assist::tuning_name(target.english, answers.search.kind),
                       .spanish = assist::tuning_name(target.spanish, answers.search.kind)};
  const Message pause = msg::starter_name_pause();
  const Message place = msg::starter_name_place();
  const Message task = msg::starter_name_watch();
  const bool is_right = answers.gesture == Gesture::RightClick;
  ScriptPen pen(basics, msg::starter_picture_does());
  pen.require_not_start_key(Chord(is_right ? Key::MouseRight : Key::MouseLeft));
  pen.number_setting(tuning, answers.search.number(), is_by_likeness ? likenesses : tolerances,
                     is_by_likeness ? msg::starter_likeness() : msg::starter_tolerance());
  pen.number_setting(pause, answers.pause, pauses, msg::starter_pause_after_click());
  pen.line(is_animated ? "Image[] " : "Image ", target, " = ", assist::frames_from(files));
  pen.toggle_tasks({&task, 1});

  // Not a `wait until`, which would keep two cores busy for as long as the game draws.
  pen.gap();
  pen.open("task ", task);
  pen.open("while true");
  pen.line("Location ", place, is_by_likeness ? " = find_like(" : " = find(", target, ", screen(), ", tuning, ")");
  pen.open("if ", place, " != nowhere");
  pen.line(command_of_gesture(answers.gesture), place);
  pen.line("wait ", pause, " msec");
  pen.otherwise();
  pen.line("wait 100 msec");
  pen.close();
  pen.close();
  pen.close();

  const Image& first = answers.frames.front();
  const Point corner{40, 40};
  if (!is_on_test_screen(Region{.width = first.width, .height = first.height}.at(corner))) return pen.finish();
  pen.open_test(msg::starter_picture_test());
  pen.line("show(", target, is_animated ? "[0], " : ", ", literal_of(corner), ")");
  pen.press_start_key_in_test();
  pen.line("wait 1 sec");
  pen.line("assert contains(sent(), ", is_right ? R"("press right")" : R"("press left")", ")");
  return pen.finish();
}

}  // namespace sindarin::starters
