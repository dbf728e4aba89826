// What can be learnt of another process.
#pragma once

#include <cstdint>
#include <string>

namespace sindarin::posix {

// Without its folder. Empty if the process cannot be looked at.
std::string executable_of(std::uint32_t process);
bool is_wines_loader(std::string_view executable);
bool is_windows_program(std::string_view executable);
// The name of its executable, which under Wine is the Windows one. Empty if there is no way to tell.
std::string program_of(std::uint32_t process);
// In ticks since the system started. 0 if it is not known.
std::uint64_t start_of_process(std::uint32_t process);

}  // namespace sindarin::posix
