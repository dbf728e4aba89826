#pragma once

#include <cstdint>

#include "desktop/desktop.hpp"
#include "language/library.hpp"
#include "runtime/services/settings.hpp"

namespace sindarin {

enum class Ending : std::uint8_t { Finished, OutOfTime, Stopped, Failed, NoDesktop };

struct RunResult {
  Ending ending = Ending::Finished;
  int status = 0;  // What `exit` gave.
  Duration length{};
};

// Runs a script that has no errors. However it ends, all that it pressed has been released.
RunResult run(Library& library, Script& script, const Desktop& desktop, const RunSettings& settings);

}  // namespace sindarin
