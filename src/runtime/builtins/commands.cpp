#include "runtime/builtins/commands.hpp"

#include <ranges>

#include "base/failure.hpp"
#include "language/types/messages.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "runtime/sight/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// Longer, and a double click would be two clicks, or a key would start to repeat.
constexpr Duration longest_short_pause = 25ms;

// Toolkits only see a drag in several spaced moves and a rest before the drop.
constexpr int glide_moves = 10;
constexpr Duration glide_pause = 10ms;
constexpr Duration rest_before_drop = 100ms;
constexpr Duration wait_for_amount_box = 300ms;

Point checked_step(Point step) {
  if (step == nowhere) throw NowhereFailure(msg::input_to_nowhere(), msg::compare_with_nowhere());
  constexpr std::int64_t most = Input::longest_step;
  if (step.x < -most || step.x > most || step.y < -most || step.y > most)
    throw Failure(msg::move_too_far(to_text(step), most));
  return step;
}

Point share_of(Point whole, std::int64_t part, std::int64_t parts) {
  return {.x = whole.x * part / parts, .y = whole.y * part / parts};
}

}  // namespace

Duration Commands::run(CommandId command, Operands operands, const Machine& machine, bool reads_are_free,
                       Progress& progress) {
  progress.is_unfinished = must_wait_for_user(command, operands);
  if (progress.is_unfinished) return glide_pause;
  switch (command) {
    case CommandId::Wait: return operands.duration();
    case CommandId::IoDelay:
    case CommandId::HoldTime: set_pace(command, operands.duration()); return 0s;
    case CommandId::Print: print(operands.text()); return 0s;
    case CommandId::Beep: services_.hands.beep(); return 0s;
    case CommandId::Date:
    case CommandId::Time:
      read_clock(command, operands);
      if (!reads_are_free) services_.desktop.clock.note_read();
      return 0s;
    case CommandId::Attach: services_.attachment.attach(checked_name(operands.text())); return 0s;
    case CommandId::AttachWindow:
      services_.attachment.attach(services_.windows.require_open(operands.window()));
      return 0s;
    case CommandId::Detach: services_.attachment.detach(); return 0s;

    case CommandId::Status: services_.presenter.show_status(operands.text(), std::nullopt); return 0s;
    case CommandId::StatusAt: services_.presenter.show_status(operands.text(), operands.location()); return 0s;
    case CommandId::Highlight: services_.presenter.highlight(operands.region()); return 0s;
    case CommandId::HighlightPoint: services_.presenter.highlight(operands.location()); return 0s;
    case CommandId::Notify: services_.presenter.notify(operands.text()); return 0s;
    case CommandId::Play: play(checked_name(operands.text()), machine.place()); return 0s;

    case CommandId::Start:
    case CommandId::Cancel:
    case CommandId::Toggle: control_task(command, static_cast<std::size_t>(operands.number())); return 0s;
    case CommandId::KeyPress: return send_chord(operands.keys(), true, false);
    case CommandId::KeyRelease: return send_chord(operands.keys(), false, true);
    case CommandId::PushKey: return send_chord(operands.keys(), true, true);
    case CommandId::Say: say(operands.text()); break;
    case CommandId::MouseMove: services_.hands.move(reachable(operands.location())); break;
    case CommandId::MoveBy: services_.hands.move_by(checked_step(operands.location())); break;
    case CommandId::Glide:
    case CommandId::GlideBy: return glide(command == CommandId::GlideBy, operands, progress);
    case CommandId::ClickHere: click(operands.button(), std::nullopt, 1); break;
    case CommandId::DoubleClickHere: click(operands.button(), std::nullopt, 2); break;
    case CommandId::MousePress: services_.hands.press(operands.button()); break;
    case CommandId::MouseRelease: services_.hands.release(operands.button()); break;
    case CommandId::Click:
    case CommandId::DoubleClick: {
      const Button button = operands.button();
      click(button, operands.location(), command == CommandId::Click ? 1 : 2);
      break;
    }
    case CommandId::Drag: {
      const std::int64_t amount = operands.number();
      if (amount < 1) throw Failure(msg::drag_amount_too_small(amount), msg::drag_all_instead());
      drag(std::to_string(amount), operands);
      break;
    }
    case CommandId::DragAll: drag("", operands); break;
    case CommandId::PlainDrag: drag(std::nullopt, operands); break;
    case CommandId::Type:
      services_.hands.type(operands.text());
      services_.hands.end_typing();
      break;
    case CommandId::Paste: services_.paster.paste(operands.text(), std::min(io_delay_, longest_short_pause)); break;
    case CommandId::Scroll: return scroll(operands);
  }
  return io_delay_;
}

// Before the pointer moves, or it would drag whatever the user has hold of.
bool Commands::must_wait_for_user(CommandId command, Operands operands) const {
  switch (command) {
    case CommandId::Click:
    case CommandId::DoubleClick:
    case CommandId::ClickHere:
    case CommandId::DoubleClickHere:
    case CommandId::MousePress: return !services_.hands.can_press(operands.button());
    case CommandId::Drag:
    case CommandId::DragAll:
    case CommandId::PlainDrag: return !services_.hands.can_press(Button::Left);
    default: return false;
  }
}

void Commands::set_pace(CommandId command, Duration time) {
  if (command == CommandId::HoldTime) {
    is_hold_time_set_ = true;
    services_.hands.set_hold_time(time);
    return;
  }
  io_delay_ = time;
  services_.hands.set_typing_pause(std::min(time, longest_short_pause));
  if (!is_hold_time_set_) services_.hands.set_hold_time(hold_time_following(time));
}

void Commands::control_task(CommandId command, std::size_t task) const {
  NamedTasks& tasks = *services_.named_tasks;
  if (!tasks.is_running(task) && command != CommandId::Cancel) {
    tasks.start(task);
  } else if (command != CommandId::Start) {
    tasks.cancel(task);
  }
}

void Commands::short_pause() const {
  services_.timeline.pause(std::min(io_delay_, longest_short_pause));
}

Point Commands::target(Point point) const {
  const Point place = services_.eyes.on_screen(point);
  services_.attachment.require_inside(place);
  return place;
}

Point Commands::reachable(Point point) {
  if (point == nowhere) throw NowhereFailure(msg::input_to_nowhere(), msg::compare_with_nowhere());
  services_.attachment.await_active();
  const Point origin = services_.attachment.origin();
  const Point nearest = services_.desktop.screen.nearest_to(point + origin);
  if (nearest != point + origin && !std::exchange(has_warned_of_clamping_, true)) {
    services_.warn(msg::move_clamped(to_text(point), to_text(nearest - origin)));
  }
  return nearest;
}

// Each run but the first makes the step whose pause has just gone by.
Duration Commands::glide(bool is_relative, Operands operands, Progress& progress) {
  const Point operand = operands.location();
  const Duration length = operands.duration();
  const std::int64_t steps = std::max<std::int64_t>((length + glide_pause - 1us) / glide_pause, 1);
  const std::int64_t step = progress.steps_begun++;
  if (step == 0 && is_relative) {
    progress.distance = checked_step(operand);
  } else if (step == 0) {
    const Point end = reachable(operand);
    const Point start = services_.desktop.user.pointer();
    progress.from = start - services_.attachment.known_origin();
    progress.distance = end - start;
  } else if (const Point reached = share_of(progress.distance, step, steps); is_relative) {
    services_.hands.move_by(reached - share_of(progress.distance, step - 1, steps));
  } else {
    services_.attachment.await_active();
    services_.hands.move(services_.desktop.screen.nearest_to(progress.from + reached + services_.attachment.origin()));
  }
  progress.is_unfinished = step < steps;
  return progress.is_unfinished ? std::min(glide_pause, length - (step * glide_pause)) : io_delay_;
}

void Commands::click(Button button, std::optional<Point> point, int times) const {
  const Manner manner{.keeps_aim = point.has_value(),
                      .longest_hold = times > 1 ? longest_hold_in_double_click : forever};
  if (point) {
    services_.hands.move(target(*point));
  } else {
    services_.hands.forget_aim();
  }
  for (int i = 0; i < times; ++i) {
    if (point || i > 0) short_pause();
    services_.hands.press(button, manner);
    short_pause();
    services_.hands.release(button, manner);
  }
}

Duration Commands::send_chord(const Chord& chord, bool down, bool up) const {
  if (chord.keys().empty()) return 0s;
  bool is_first = true;
  const auto pause_between = [&] {
    if (!std::exchange(is_first, false)) short_pause();
  };
  if (down) {
    for (const Key key : chord.keys()) {
      pause_between();
      services_.hands.press(key);
    }
  }
  if (up) {
    for (const Key key : chord.keys() | std::views::reverse) {
      pause_between();
      services_.hands.release(key);
    }
  }
  return io_delay_;
}

Duration Commands::scroll(Operands operands) {
  const auto direction = static_cast<Direction>(operands.number());
  const std::int64_t steps = operands.number();
  if (steps < 0) throw Failure(msg::negative_scroll(steps));
  for (std::int64_t step = 0; step < steps; ++step) {
    if (step > 0) short_pause();
    services_.desktop.clock.note_work({.passes = 1, .steps = steps_per_command});
    services_.hands.scroll(direction);
  }
  return steps == 0 ? 0s : io_delay_;
}

void Commands::say(std::string_view text) const {
  services_.hands.type(text);
  services_.hands.press(Key::Enter);
  short_pause();
  services_.hands.release(Key::Enter);
  services_.hands.end_typing();
}

void Commands::drag(const std::optional<std::string>& answer, Operands operands) const {
  const Point from = target(operands.location());
  const Point to = target(operands.location());

  services_.hands.move(from);
  const Attachment::Gesture gesture(services_.attachment);
  short_pause();
  services_.hands.press(Button::Left, {.keeps_aim = true});
  short_pause();
  // Pressing again half way would pick up something else.
  const auto require_still_held = [this] {
    services_.attachment.await_active();
    if (!services_.hands.is_down(Button::Left)) throw Failure(msg::drag_interrupted());
  };
  for (int step = 1; step <= glide_moves; ++step) {
    require_still_held();
    services_.hands.move(services_.desktop.screen.nearest_to(from + share_of(to - from, step, glide_moves)));
    if (answer && step == glide_moves / 2) {
      services_.timeline.pause(wait_for_amount_box);
      require_still_held();
      say(*answer);
    }
    services_.timeline.pause(step == glide_moves ? rest_before_drop : glide_pause);
  }
  require_still_held();
  services_.hands.release(Button::Left, {.keeps_aim = true});
}

void Commands::print(std::string_view text) const {
  if (services_.settings.printed != nullptr) services_.settings.printed->write(copy_long(text).append("\n"));
  services_.trace.text_event(services_.timeline.elapsed(), "print", text);
}

void Commands::play(std::string_view path, CodePlace place) const {
  const Host host{.services = services_, .place = place, .reads_are_free = true};
  services_.sounds.play(host.find_file({path}).value_or(host.path_of({path})));
  host.trace_text("play", path);
}

void Commands::read_clock(CommandId command, Operands results) const {
  const LocalTime now = services_.desktop.clock.local_time();
  const auto today = std::chrono::floor<std::chrono::days>(now);
  if (command == CommandId::Date) {
    const std::chrono::year_month_day date(today);
    results.give(static_cast<int>(date.year()));
    results.give(static_cast<unsigned>(date.month()));
    results.give(static_cast<unsigned>(date.day()));
  } else {
    const std::chrono::hh_mm_ss time(now - today);
    results.give(time.hours().count());
    results.give(time.minutes().count());
    results.give(time.seconds().count());
  }
}

}  // namespace sindarin
