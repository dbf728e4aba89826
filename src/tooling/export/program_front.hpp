// What stands before the bundle in an exported program. These throw a Failure.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sindarin {

struct ProgramFront {
  std::string bytes;
  std::vector<std::filesystem::path> inputs;
};

// For Linux: the Studio's own program, without any bundle that it carries.
ProgramFront copy_of_studio(const std::filesystem::path& studio);
// For Windows: the launcher, and as much of the installation in that folder as the panel needs.
ProgramFront launcher_with_runtime(const std::filesystem::path& installation, bool needs_tesseract);

}  // namespace sindarin
