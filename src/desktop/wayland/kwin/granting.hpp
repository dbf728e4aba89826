// KWin gives its interfaces for input and pixels to a program whose .desktop file asks for them.
#pragma once

#include <filesystem>
#include <optional>

#include "desktop/setup.hpp"
#include "desktop/wayland/wire/display.hpp"

namespace sindarin::wayland::kwin {

bool is_granted(wire::Display& display);
// The text of the file that grants them to that program.
std::string grant_for(const std::filesystem::path& program);

// Nothing if there is nothing to do.
std::optional<Setup> plan_granting();
std::optional<Setup> plan_revoking();

}  // namespace sindarin::wayland::kwin
