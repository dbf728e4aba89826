#pragma once

#include <cstdint>

namespace sindarin {

// An amount of computing, counted the same on every computer.
struct Work {
  std::int64_t passes = 0;  // Loop passes and calls.
  std::int64_t steps = 0;   // Roughly, instructions.
};

}  // namespace sindarin
