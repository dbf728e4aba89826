#include "support/simulation.hpp"

#include "backends/simulated/simulated_clock.hpp"
#include "backends/simulated/simulated_screen.hpp"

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

Simulation simulate(const std::string& text, Duration max_time, SimulatedInput& input, const Stop& stop) {
  Library library;
  Script& script = library.add(text, "main.sdr");
  Simulation result{.diagnostics = library.check(script)};
  result.rejected = has_errors(result.diagnostics);
  if (result.rejected) return result;

  SimulatedScreen screen;
  SimulatedClock clock(LocalTime{});
  StringSink trace(result.trace);
  StringSink printed(result.printed);
  result.ending =
      run(library, script, {.input = input, .screen = screen, .clock = clock, .stop = stop},
          {.max_time = max_time, .printed = &printed, .traces = {&trace}, .report = [&](const Diagnostic& diagnostic) {
             result.diagnostics.push_back(diagnostic);
           }});
  return result;
}

Simulation simulate(const std::string& text, Duration max_time) {
  SimulatedInput input;
  return simulate(text, max_time, input, Stop());
}

}  // namespace sindarin::test
