// Windows gives a program one string, and leaves it to find the arguments in it.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace sindarin::win32 {

// This program's, without its name.
std::vector<std::string> own_arguments();
// One that the C runtime splits into these very arguments.
std::string command_line(const std::string& program, std::span<const std::string> arguments);
// For cmd.exe, which alone can run a batch file. Throws a Failure unless all of it is sure to stay text.
std::string batch_command_line(const std::string& file, std::span<const std::string> arguments);

}  // namespace sindarin::win32
