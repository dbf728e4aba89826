#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/text_sink.hpp"
#include "desktop/desktop.hpp"
#include "language/library.hpp"
#include "language/value.hpp"

namespace sindarin {

struct RunSettings {
  std::vector<Value> arguments;
  Duration max_time = forever;
  TextSink* printed = nullptr;  // Where `print` goes, apart from the trace.
  std::vector<TextSink*> traces;
  std::function<void(const Diagnostic&)> report;
};

enum class Ending : std::uint8_t { Finished, OutOfTime, Stopped, Failed, NoDesktop };

// Runs a script that has no errors. However it ends, all that it pressed has been released.
Ending run(Library& library, Script& script, Desktop desktop, const RunSettings& settings);

}  // namespace sindarin
