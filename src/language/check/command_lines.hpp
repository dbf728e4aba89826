// A program and its arguments in one text, where `run` wants them apart.
#pragma once

#include <string>
#include <string_view>

namespace sindarin {

// False for what may be a path with spaces in it.
bool seems_command_line(std::string_view text);
// From ls -l to "ls", "-l". Empty if only a shell could read it.
std::string as_separate_arguments(std::string_view line);

}  // namespace sindarin
