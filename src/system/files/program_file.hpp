// The files of programs. Each system defines what is declared here.
#pragma once

#include <filesystem>
#include <string_view>

namespace sindarin::system {

// ".exe", or nothing.
std::string_view program_extension();
// Where the running program is. Empty if the system does not say.
std::filesystem::path this_program_file();
// One that is installed beside it, such as "sindarin-studio". It may be missing.
inline std::filesystem::path program_beside_this(std::string_view name) {
  return this_program_file().replace_filename(name) += program_extension();
}

bool is_runnable(const std::filesystem::path& file);
// For whoever can read it. A disk that keeps no permissions is no error.
void make_runnable(const std::filesystem::path& file);

}  // namespace sindarin::system
