// Putting files from a zip on the disk. These throw a Failure.
#pragma once

#include <filesystem>

#include "bundle/bytes.hpp"
#include "bundle/contents.hpp"

namespace sindarin::bundle {

void make_folders(const std::filesystem::path& folder);
// All at once, with its folders. Whatever is there already stays.
void unpack_if_missing(const Entry& entry, const std::filesystem::path& file);

// Into a folder of `home` that is named for these very bytes, which it gives. Only what is missing or of the wrong size
// is written, so it also mends what a kill or a cleaner has left. Several processes may do this at once.
std::filesystem::path unpack_once(const Bytes& zip, const std::filesystem::path& home);

}  // namespace sindarin::bundle
