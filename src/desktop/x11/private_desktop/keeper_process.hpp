// The far side of a Keeper, and what the two say to each other. Internal.
#pragma once

#include <string>
#include <vector>

#include "desktop/x11/private_desktop/keeper.hpp"

namespace sindarin::x11::keeper {

// The answer to a request is one number.
std::vector<std::string> start_request(const posix::Program& program, Keeper::Role role);  // Gives what spawn gives.
std::vector<std::string> status_request(pid_t process);                                    // Gives -1 while it runs.
std::vector<std::string> stay_request();

// The first thing that it is told is its folder, and the name and the cookie of the display.
void serve(const posix::Channel& owner, posix::Descriptor unused);

}  // namespace sindarin::x11::keeper
