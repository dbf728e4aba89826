#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sindarin::wayland::sway {

using Statement = std::vector<std::string>;

// A configuration and the files that it includes, with variables replaced, and the head of each block put before every
// statement in it. A file that only a command of the shell would name is left out.
std::vector<Statement> read_statements(const std::string& text, const std::filesystem::path& file);

}  // namespace sindarin::wayland::sway
