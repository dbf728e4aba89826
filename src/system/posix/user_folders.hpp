// Where the user's programs keep things, by the XDG base directory specification.
#pragma once

#include <filesystem>

#include "base/environment.hpp"

namespace sindarin::posix {

inline std::filesystem::path users_folder(const char* variable, const char* within_home) {
  const std::filesystem::path folder = environment_variable(variable);
  return folder.is_absolute() ? folder : std::filesystem::path(environment_variable("HOME")) / within_home;
}

inline std::filesystem::path config_folder() {
  return users_folder("XDG_CONFIG_HOME", ".config");
}

inline std::filesystem::path data_folder() {
  return users_folder("XDG_DATA_HOME", ".local/share");
}

inline std::filesystem::path state_folder() {
  return users_folder("XDG_STATE_HOME", ".local/state");
}

}  // namespace sindarin::posix
