#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/files/file_source.hpp"

namespace sindarin {

// Finds what a script in `folder` means by a path: either slash separates folders, and case is ignored. Failing that,
// the bare file name is tried in `folder`, so that scripts written for C:\ work when they are moved together.
// Throws a Failure if case alone tells two candidates apart.
std::optional<std::filesystem::path> find_script(const FileSource& files, const std::filesystem::path& folder,
                                                 std::string written);

}  // namespace sindarin
