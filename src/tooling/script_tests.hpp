#pragma once

#include <functional>

#include "language/library.hpp"
#include "system/stop.hpp"

namespace sindarin {

struct TestResult {
  std::string name;
  Place place;  // Of its first fault, or else of its name.
  bool passed = false;
  Message length;
  std::string report;  // Of a failure: the faults and the last events.
};

// Runs each `test` block of a script that has no errors, on a fresh simulated desktop, until a stop. The library must
// run asserts.
void run_tests(Library& library, Script& script, std::uint64_t seed, Language language, Stop& stop,
               const std::function<void(const TestResult&)>& on_result);

}  // namespace sindarin
