#pragma once

#include <string>
#include <vector>

#include "desktop/simulated/simulated_input.hpp"
#include "runtime/run.hpp"

namespace sindarin::test {

struct Simulation {
  bool rejected = false;
  Ending ending = Ending::Finished;
  std::string trace;
  std::string printed;
  std::vector<Diagnostic> diagnostics;
};

// A dry run inside this process, for tests that run thousands.
Simulation simulate(const std::string& text, Duration max_time, SimulatedInput& input, Stop& stop);
Simulation simulate(const std::string& text, Duration max_time = std::chrono::seconds(10));
Simulation simulate(Library& library, Script& script);

}  // namespace sindarin::test
