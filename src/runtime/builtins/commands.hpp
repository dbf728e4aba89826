// What each command of syntax/commands.hpp does.
#pragma once

#include <optional>

#include "language/syntax/commands.hpp"
#include "language/vm/operands.hpp"
#include "runtime/services/services.hpp"

namespace sindarin {

class Commands {
 public:
  explicit Commands(Services& services) : services_(services) {}

  // How far a task has got with a command that lets others have a turn before it is over.
  struct Progress {
    bool is_unfinished = false;  // Then it is to be run again after the pause.
    std::int64_t steps_begun = 0;
    Point from;  // Of a glide, in the script's coordinates.
    Point distance;
  };

  // Gives the pause that follows. Throws a Failure, before any event, if an operand is bad.
  Duration run(CommandId command, Operands operands, const Machine& machine, bool reads_are_free, Progress& progress);

 private:
  [[nodiscard]] bool must_wait_for_user(CommandId command, Operands operands) const;
  void set_pace(CommandId command, Duration time);
  void control_task(CommandId command, std::size_t task) const;
  void short_pause() const;
  // Where on the screen a button may be pressed for that point of the script.
  [[nodiscard]] Point target(Point point) const;
  // The nearest that the pointer can get to that point of the script, on the screen.
  Point reachable(Point point);
  Duration glide(bool is_relative, Operands operands, Progress& progress);
  // With no point, wherever the pointer is.
  void click(Button button, std::optional<Point> point, int times) const;
  [[nodiscard]] Duration send_chord(const Chord& chord, bool down, bool up) const;
  void say(std::string_view text) const;
  Duration scroll(Operands operands);
  // `answer` is what to tell the amount box, if there is one.
  void drag(const std::optional<std::string>& answer, Operands operands) const;
  void print(std::string_view text) const;
  void play(std::string_view path, CodePlace place) const;
  void read_clock(CommandId command, Operands results) const;

  Services& services_;
  Duration io_delay_ = first_io_delay;
  bool is_hold_time_set_ = false;
  bool has_warned_of_clamping_ = false;
};

}  // namespace sindarin
