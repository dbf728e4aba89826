#pragma once

#include <string_view>

namespace sindarin::worker {

// Given as the only argument, it makes the program a worker.
inline constexpr std::string_view flag = "--worker";

// Carries out the assignment on standard input, with no window, and ends the process.
[[noreturn]] void serve();

}  // namespace sindarin::worker
