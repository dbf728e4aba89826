#include "support/simulation.hpp"

#include "desktop/simulated/simulated_desktop.hpp"
#include "runtime/builtins/host.hpp"
#include "system/posix/programs/tesseract.hpp"

namespace sindarin::test {
namespace {

class StringSink final : public TextSink {
 public:
  explicit StringSink(std::string& text) : text_(text) {}
  void write(std::string_view text) override { text_ += text; }

 private:
  std::string& text_;
};

}  // namespace

Simulation simulate(const std::string& text, Duration max_time, SimulatedInput& input, Stop& stop) {
  Library library(all_builtins());
  Script& script = library.add(text, "main.sdr");
  Simulation result{.diagnostics = library.check(script)};
  result.rejected = has_errors(result.diagnostics);
  if (result.rejected) return result;

  posix::Tesseract reader;
  SimulatedDesktop desktop(input, {}, LocalTime{}, reader);
  StringSink trace(result.trace);
  StringSink printed(result.printed);
  result.ending = run(library, script, desktop.view(stop),
                      {.max_time = max_time,
                       .printed = &printed,
                       .traces = {&trace},
                       .report = [&](const Diagnostic& diagnostic) { result.diagnostics.push_back(diagnostic); }})
                      .ending;
  return result;
}

Simulation simulate(const std::string& text, Duration max_time) {
  SimulatedInput input;
  Stop never;
  return simulate(text, max_time, input, never);
}

}  // namespace sindarin::test
