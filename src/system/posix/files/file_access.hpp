#pragma once

#include <filesystem>

#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

// Gives a new, private file the owner, group, permissions, ACL and other extended attributes of the old one. False if
// it could not have them all; then it is no more readable than the old one.
bool copy_access(const std::filesystem::path& old, const Descriptor& file);

}  // namespace sindarin::posix
