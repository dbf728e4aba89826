// Programs that the desktop starts when the user logs in. Each system defines what is declared here.
#pragma once

#include <string>
#include <vector>

namespace sindarin::system {

struct AutostartEntry {
  std::string id;  // Of ASCII letters, digits and hyphens.
  std::string title;
  std::vector<std::string> command;  // The program's full path, and its arguments.
};

// False too if the user has turned it off in the desktop's own settings.
bool has_autostart(const std::string& id);
// Both throw a Failure that names the cause.
void add_autostart(const AutostartEntry& entry);
void remove_autostart(const std::string& id);

}  // namespace sindarin::system
