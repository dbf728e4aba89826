// What the panes' buttons do to a script.
#pragma once

#include "studio/output/output_panes.hpp"
#include "studio/workspace/workspace.hpp"
#include "tooling/moments/test_draft.hpp"

namespace sindarin::studio {

// One undoable edit, unless the text has changed there since the check. Then it says so in the console.
void run_fix(Workspace& workspace, OutputPanes& output, const Diagnostic& diagnostic);
// The one in the cursor's line, or else the current script's first.
void run_nearest_fix(Workspace& workspace, OutputPanes& output);

// Beside the script. Gives its path as the script would write it, or nothing if that was cancelled or has failed.
std::optional<std::string> keep_picture_of(Workspace& workspace, Document& document, const moments::Moment& moment);
// One undoable edit, unless the test no longer fits the script. `drafted_for` is the text that it was made for. The
// pane is told of it either way.
void append_test(Workspace& workspace, Document& document, const moments::TestDraft& draft,
                 const std::string& drafted_for, WhyPane& pane);

}  // namespace sindarin::studio
