#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/values/user_event.hpp"

namespace sindarin::recorder {

// The script that a person would have written for what the hands did. `title` is that of the window to attach to.
// Empty if they did nothing.
std::string write_script(std::span<const UserEvent> events, const std::optional<std::string>& title);

// The two halves of that, for a script that is written a part at a time.
struct Progress {
  std::optional<Duration> time;
  std::optional<Point> pointer;
};
std::string write_commands(std::span<const UserEvent> events, Progress& progress);
std::string with_attach(std::string commands, const std::optional<std::string>& title);

// Ctrl-C in the terminal ends a recording, and is heard like any other keys.
void drop_final_interrupt(std::vector<UserEvent>& events);
// So is the Alt+Tab that goes back to an editor.
void drop_final_window_switch(std::vector<UserEvent>& events);

}  // namespace sindarin::recorder
