#pragma once

#include <filesystem>

#include "system/files/disk_file.hpp"

namespace sindarin::system {

// For each system's append_line_to. After the first time it reads only a few bytes of a file, however long that is.
void append_in_its_style(DiskFile& file, const std::filesystem::path& path, std::string_view line);

}  // namespace sindarin::system
