// One bundle, read from the disk or written back. These throw a Failure that names it.
#pragma once

#include <filesystem>

#include "bundle/contents.hpp"

namespace sindarin::bundle {

Contents read_bundle(const std::filesystem::path& file);
// Of a program, only the bundle at its end changes.
void rewrite_bundle(const std::filesystem::path& file, const Contents& contents);

}  // namespace sindarin::bundle
