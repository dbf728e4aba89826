#pragma once

#include <QIcon>
#include <cstdint>

namespace sindarin::studio {

enum class Icon : std::uint8_t {
  Program,
  ProgramRunning,
  ProgramPaused,
  New,
  Load,
  Save,
  Run,
  Pause,
  Stop,
  Debug,
  DryRun,
  Tests,
  Record,
  StepOver,
  StepIn,
  StepOut,
  Insert,
  Capture,
  Show,
  Revert,
  Options,
  Tray,
  Export,
  Close,
  Error,
  Warning,
  Note,
  Furni,
  User,
  Global,
  Context,
  Variable,
  Stack,
  Mouse,
  Keyboard,
  Clock,
  Heart,
  Picture,
  Table,
  Words,
  Branch,
  Loop,
  Speech,
  Window,
  Code,
  Add,
  Edit,
  Copy,
  Delete,
  SwitchOff,
  Eraser,
  Mend,
  Search,
  Up,
  Down,
};

// Drawn at whatever size is asked for, in the colours of the palette then in use.
QIcon icon_of(Icon icon);

}  // namespace sindarin::studio
