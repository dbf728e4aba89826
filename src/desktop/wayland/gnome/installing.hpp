// Our extension, among the user's own. Its files are a part of this program.
#pragma once

#include <optional>
#include <string>

#include "desktop/setup.hpp"

namespace sindarin::wayland::gnome {

// Each `version` is the shell's: "48.4".
bool is_installed_for(const std::string& version);
std::optional<Setup> plan_installing(const std::string& version);
std::optional<Setup> plan_removing();

// What the extension gave this user's Sindarin when it was allowed. Empty if nothing.
std::string known_secret();
void keep_secret(const std::string& secret);

}  // namespace sindarin::wayland::gnome
