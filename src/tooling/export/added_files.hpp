#pragma once

#include <filesystem>
#include <vector>

namespace sindarin {

struct AddedFile {
  std::filesystem::path path;   // As the user would spell it.
  std::filesystem::path place;  // These two as in Haul::File.
  std::filesystem::path anchor;
};

// The file, or those in the folder and below it. Hidden files, stored variables and an earlier export to `output` count
// only when they are named themselves. Throws a Failure.
std::vector<AddedFile> files_added_by(const std::filesystem::path& path, const std::filesystem::path& output);

}  // namespace sindarin
