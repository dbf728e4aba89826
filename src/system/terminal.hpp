#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace sindarin::system {

// The first thing that a program does. Gives its arguments in UTF-8, without its name. Until there is a ThisProcess,
// Ctrl-C and its kin end the process with status 130. Throws a Failure if the program cannot work on this system.
std::vector<std::string> start_process(int count, char** arguments);

Language users_language();
// Whether standard input is a terminal, a pipe or a file. For a program that a desktop starts, it is none of them.
bool has_standard_input();
// Whether standard error is a terminal that understands ANSI colours.
bool errors_go_to_a_terminal();
// Throws a Failure if standard output is closed or full.
void write_output(std::string_view text);
void write_errors(std::string_view text);

}  // namespace sindarin::system
