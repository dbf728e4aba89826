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
  AttachWindow,
  Detach,
  Start,
  Cancel,
  Toggle,
  Status,
  StatusAt,
  Highlight,
  HighlightPoint,
  Notify,
  Play,
};

enum class Operand : std::uint8_t {
  Number,
  Location,
  Region,  // Or a Location, for which the command has another form.
  Keys,
  Text,  // Any value, as it prints.
  Path,  // A String.
  Window,
  Button,          // left, right or middle.
  Direction,       // up, down, left or right.
  Duration,        // An amount and an optional unit.
  Task,            // Its name.
  NumberVariable,  // Receives a result. These stand in brackets, with commas.
};

enum class Sends : std::uint8_t { Nothing, Input };

struct Command {
  CommandId id;
  Sends sends;
  std::vector<std::string_view> names;  // The main one first. None if it is another command's form.
  std::vector<Operand> operands;
  Phrase<0> help;
  std::string_view example;
  bool is_contextual = false;       // Its name is not reserved.
  bool yields_to_function = false;  // A script may give its name to a function, too.
};

std::span<const Command> all_commands();
const Command& command(CommandId id);

}  // namespace sindarin
