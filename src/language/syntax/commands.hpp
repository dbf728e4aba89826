// The one declaration of each command. Parsing, checking, compiling and `help` all follow from it; what a command
// does is in runtime/.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace sindarin {

enum class CommandId : std::uint8_t {
  Wait,
  IoDelay,
  HoldTime,
  Say,
  KeyPress,
  KeyRelease,
  PushKey,
  Click,
  DoubleClick,
  MouseMove,
  MousePress,
  MouseRelease,
  Drag,
  DragAll,
  Print,
  Beep,
  Date,
  Time,
  Type,
  Scroll,
  Paste,
  ClickHere,
  DoubleClickHere,
  MoveBy,
  Glide,
  GlideBy,
  PlainDrag,
  Attach,
  Detach,

  // What statements and operators ask of the machine's owner. These have no declaration.
  ReadColor,     // Location -> Color
  Exit,          // Number
  Fail,          // Text
  AssertFailed,  // Number of sides; for each, a Number that says whether it is a String, and a Text.
  OnKey,         // Each of the five takes the handler's function first. Keys
  OnEvery,       // Duration
  OnSignal,      // Text
  When,
  OnStop,
  EnterExclusive,  // Each of the three follows an Op::Guard.
  EnterWithin,     // Duration
  EnterWait,       // Duration
  LookAgain,       // Number: whether the condition is steady. A time-out unwinds the machine to the guard.
  LeaveBlock,      // Comes before the Op::Unguard.
  Step,            // Comes before each statement, in code compiled for a debugger.
};

enum class Operand : std::uint8_t {
  Number,
  Location,
  Keys,
  Text,            // Any value, as it prints.
  Button,          // left, right or middle.
  Direction,       // up, down, left or right.
  Duration,        // An amount and an optional unit.
  NumberVariable,  // Receives a result. These stand in brackets, with commas.
};

struct Command {
  CommandId id;
  std::vector<std::string_view> names;  // The main one first. None if it is another command's form.
  std::vector<Operand> operands;
  Phrase<0> help;
  std::string_view example;
  bool is_contextual = false;       // Its name is not reserved.
  bool yields_to_function = false;  // A script may give its name to a function, too.
};

std::span<const Command> all_commands();
const Command& command(CommandId id);

constexpr bool sends_input(CommandId id) {
  return (id >= CommandId::Say && id <= CommandId::DragAll) || (id >= CommandId::Type && id <= CommandId::PlainDrag);
}

}  // namespace sindarin
