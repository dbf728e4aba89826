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
  ReadColor,
};

enum class Operand : std::uint8_t {
  Number,
  Location,
  Keys,
  Text,            // Any value, as it prints.
  Button,          // left or right.
  Duration,        // An amount and an optional unit.
  NumberVariable,  // Receives a result. These stand in brackets, with commas.
};

struct Command {
  CommandId id;
  std::vector<std::string_view> names;  // The main one first. None if it is another command's form, or an operator.
  std::vector<Operand> operands;
  Phrase<0> help;
  std::string_view example;
};

std::span<const Command> all_commands();
const Command& command(CommandId id);

}  // namespace sindarin
