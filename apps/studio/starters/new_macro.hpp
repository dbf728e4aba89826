// The two ways into a new macro.
#pragma once

#include "studio/capture/users_desktop.hpp"
#include "studio/workspace/workspace.hpp"
#include "tooling/starters/starter.hpp"

namespace sindarin::studio {

struct StarterTools {
  QWidget& window;
  Workspace& workspace;
  UsersDesktop& desktop;
  const Settings& settings;  // For the stop key and the pause key.
};

// Asks the starter's questions in a modal dialog. The macro is then saved, and is the workspace's current script, and
// the workspace's `on_note` says where it is. Null if the user gave up.
Document* ask_starter(const StarterTools& tools, starters::Starter starter);
// For New: shows the gallery in a modal dialog, and then goes on to the questions, or adds an empty script.
Document* ask_for_new_macro(const StarterTools& tools);

}  // namespace sindarin::studio
