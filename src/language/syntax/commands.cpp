#include "language/syntax/commands.hpp"

#include <algorithm>

#include "language/syntax/messages.hpp"

namespace sindarin {

std::span<const Command> all_commands() {
  using enum CommandId;
  using enum Operand;
  static const std::vector<Command> commands = {
      {MouseMove, {"mousemove", "mmove"}, {Location}, msg::help_mousemove, "mousemove [400, 300]"},
      {MoveBy, {}, {Location}},
      {Glide, {}, {Location, Duration}},
      {GlideBy, {}, {Location, Duration}},
      {Click, {"click"}, {Button, Location}, msg::help_click, "click left [400, 300]"},
      {DoubleClick, {"dclick", "doubleclick"}, {Button, Location}, msg::help_dclick, "dclick left [400, 300]"},
      {ClickHere, {}, {Button}},
      {DoubleClickHere, {}, {Button}},
      {MousePress, {"mousepress", "mpress"}, {Button}, msg::help_mousepress, "mousepress right"},
      {MouseRelease, {"mouserelease", "mrelease", "mrel"}, {Button}, msg::help_mouserelease, "mouserelease right"},
      {Drag, {"drag"}, {Number, Location, Location}, msg::help_drag, "drag 20 from [600, 420] to [250, 180]"},
      {DragAll, {}, {Location, Location}},
      {PushKey, {"pushkey", "pkey", "key"}, {Keys}, msg::help_pushkey, "pushkey 'ctrl' + 'c'"},
      {KeyPress, {"keypress", "kpress"}, {Keys}, msg::help_keypress, "keypress 'shift'"},
      {KeyRelease, {"keyrelease", "krelease", "krel"}, {Keys}, msg::help_keyrelease, "keyrelease 'shift'"},
      {Say, {"say"}, {Text}, msg::help_say, R"(say "bank")"},
      {Wait, {"wait"}, {Duration}, msg::help_wait, "wait 250 msec"},
      {IoDelay, {"iodelay"}, {Duration}, msg::help_iodelay, "iodelay 100 msec"},
      {HoldTime, {"holdtime"}, {Duration}, msg::help_holdtime, "holdtime 80 msec", true, true},
      {Print, {"print"}, {Text}, msg::help_print, R"(print "ore: " + 12)"},
      {Beep, {"beep"}, {}, msg::help_beep, "beep"},
      {Date,
       {"date"},
       {NumberVariable, NumberVariable, NumberVariable},
       msg::help_date,
       "Number y, m, d  date(y, m, d)"},
      {Time,
       {"time"},
       {NumberVariable, NumberVariable, NumberVariable},
       msg::help_time,
       "Number h, m, s  time(h, m, s)"},
      {Type, {"type"}, {Text}, msg::help_type, R"(type "no Enter after this")", true},
      {Paste, {"paste"}, {Text}, msg::help_paste, R"(paste "a long text, all at once")", true, true},
      {Scroll, {"scroll"}, {Direction, Number}, msg::help_scroll, "scroll down 3", true},
      {PlainDrag, {}, {Location, Location}},
      {Attach, {"attach"}, {Text}, msg::help_attach, R"(attach "Ultima Online")", true},
      {Detach, {"detach"}, {}, msg::help_detach, "detach", true},
  };
  return commands;
}

const Command& command(CommandId id) {
  return *std::ranges::find(all_commands(), id, &Command::id);
}

}  // namespace sindarin
