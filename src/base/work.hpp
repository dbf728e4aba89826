#pragma once

#include <cstdint>

namespace sindarin {

// An amount of computing, counted the same on every computer.
struct Work {
  std::int64_t passes = 0;  // Loop passes and calls.
  std::int64_t steps = 0;   // Roughly, instructions.
};

// What a command weighs beside plain instructions, on a simulated clock.
inline constexpr std::int64_t steps_per_command = 400;

}  // namespace sindarin
