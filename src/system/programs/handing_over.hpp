#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sindarin::system {

// The other program takes this one's place: it has the same streams, and its end is this one's. On Windows this one
// waits, and gives that status. Throws a Failure if it cannot be started.
int hand_over_to(const std::filesystem::path& program, const std::vector<std::string>& arguments);

}  // namespace sindarin::system
