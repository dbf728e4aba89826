#include "language/syntax/commands.hpp"

#include <algorithm>

#include "language/syntax/messages.hpp"

namespace sindarin {

std::span<const Command> all_commands() {
  using enum CommandId;
  using enum Operand;
  using enum Sends;
  static const std::vector<Command> commands = {
      {MouseMove, Input, {"mousemove", "mmove"}, {Location}, msg::help_mousemove, "mousemove [400, 300]"},
      {MoveBy, Input, {}, {Location}},
      {Glide, Input, {}, {Location, Duration}},
      {GlideBy, Input, {}, {Location, Duration}},
      {Click, Input, {"click"}, {Button, Location}, msg::help_click, "click left [400, 300]"},
      {DoubleClick, Input, {"dclick", "doubleclick"}, {Button, Location}, msg::help_dclick, "dclick left [400, 300]"},
      {ClickHere, Input, {}, {Button}},
      {DoubleClickHere, Input, {}, {Button}},
      {MousePress, Input, {"mousepress", "mpress"}, {Button}, msg::help_mousepress, "mousepress right"},
      {MouseRelease,
       Input,
       {"mouserelease", "mrelease", "mrel"},
       {Button},
       msg::help_mouserelease,
       "mouserelease right"},
      {Drag, Input, {"drag"}, {Number, Location, Location}, msg::help_drag, "drag 20 from [600, 420] to [250, 180]"},
      {DragAll, Input, {}, {Location, Location}},
      {PushKey, Input, {"pushkey", "pkey", "key"}, {Keys}, msg::help_pushkey, "pushkey 'ctrl' + 'c'"},
      {KeyPress, Input, {"keypress", "kpress"}, {Keys}, msg::help_keypress, "keypress 'shift'"},
      {KeyRelease, Input, {"keyrelease", "krelease", "krel"}, {Keys}, msg::help_keyrelease, "keyrelease 'shift'"},
      {Say, Input, {"say"}, {Text}, msg::help_say, R"(say "bank")"},
      {Wait, Nothing, {"wait"}, {Duration}, msg::help_wait, "wait 250 msec"},
      {IoDelay, Nothing, {"iodelay"}, {Duration}, msg::help_iodelay, "iodelay 100 msec"},
      {HoldTime, Nothing, {"holdtime"}, {Duration}, msg::help_holdtime, "holdtime 80 msec", true, true},
      {Print, Nothing, {"print"}, {Text}, msg::help_print, R"(print "ore: " + 12)"},
      {Beep, Nothing, {"beep"}, {}, msg::help_beep, "beep"},
      {Date,
       Nothing,
       {"date"},
       {NumberVariable, NumberVariable, NumberVariable},
       msg::help_date,
       "Number y, m, d  date(y, m, d)"},
      {Time,
       Nothing,
       {"time"},
       {NumberVariable, NumberVariable, NumberVariable},
       msg::help_time,
       "Number h, m, s  time(h, m, s)"},
      {Type, Input, {"type"}, {Text}, msg::help_type, R"(type "no Enter after this")", true},
      {Paste, Input, {"paste"}, {Text}, msg::help_paste, R"(paste "a long text, all at once")", true, true},
      {Scroll, Input, {"scroll"}, {Direction, Number}, msg::help_scroll, "scroll down 3", true},
      {PlainDrag, Input, {}, {Location, Location}},
      {Attach, Nothing, {"attach"}, {Text}, msg::help_attach, R"(attach "Ultima Online")", true},
      {AttachWindow, Nothing, {}, {Window}},
      {Detach, Nothing, {"detach"}, {}, msg::help_detach, "detach", true},
      {Start, Nothing, {"start"}, {Task}, msg::help_start, "task fish { key 'F1' }  start fish", true, true},
      {Cancel,
       Nothing,
       {"cancel"},
       {Task},
       msg::help_cancel,
       "task fish { wait 60 }  start fish  cancel fish",
       true,
       true},
      {Toggle,
       Nothing,
       {"toggle"},
       {Task},
       msg::help_toggle,
       "task fish { wait 60 }  on key 'F6' toggle fish",
       true,
       true},
      {Status, Nothing, {"status"}, {Text}, msg::help_status, R"(status "Fishing")", true, true},
      {StatusAt, Nothing, {}, {Text, Location}},
      {Highlight, Nothing, {"highlight"}, {Region}, msg::help_highlight, "highlight [100, 30, 200, 12]", true, true},
      {HighlightPoint, Nothing, {}, {Location}},
      {Notify, Nothing, {"notify"}, {Text}, msg::help_notify, R"(notify "The bag is full")", true, true},
      {Play, Nothing, {"play"}, {Path}, msg::help_play, R"(if file_exists("alarm.wav") play "alarm.wav")", true, true},
  };
  return commands;
}

const Command& command(CommandId id) {
  return *std::ranges::find(all_commands(), id, &Command::id);
}

}  // namespace sindarin
