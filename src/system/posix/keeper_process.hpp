// The far side of a Keeper, and what the two say to each other. Internal.
#pragma once

#include <string>
#include <vector>

#include "system/posix/keeper.hpp"

namespace sindarin::posix::keeper {

// A request is a list of words, and its answer is one int.
std::vector<std::string> start_request(const Program& program, Keeper::Role role);  // Gives what spawn gives.
std::vector<std::string> status_request(pid_t process);                             // Gives -1 while it runs.
std::vector<std::string> stay_request();

// False if the other side has gone.
bool send_request(int channel, const std::vector<std::string>& words);

[[noreturn]] void serve(int channel, const std::filesystem::path& folder, const Keeper::AskToClose& ask_to_close);

}  // namespace sindarin::posix::keeper
