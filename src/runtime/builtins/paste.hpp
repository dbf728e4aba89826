// Changing the clipboard without spoiling a paste that is under way.
#pragma once

#include "runtime/builtins/commands.hpp"

namespace sindarin {

// The `paste` command. `gap` is the pause between its keys.
void paste(const Commands::Context& context, std::string_view text, Duration gap);

void replace_clipboard(Clipboard& clipboard, std::string_view text, Timeline& timeline, Attachment& attachment);

// From now on the clipboard is told of each press and release in the trace.
void report_paste_cues(Trace& trace, Clipboard& clipboard, Attachment& attachment);

}  // namespace sindarin
