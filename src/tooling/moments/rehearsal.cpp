#include "tooling/moments/rehearsal.hpp"

#include "desktop/simulated/simulated_desktop.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/moments/test_draft.hpp"

namespace sindarin::moments {

Outcome Rehearsal::run(ScriptText script, const std::string& block) {
  Outcome outcome;
  if (stop_.requested()) return outcome;
  script.text = with_test(std::move(script.text), block);
  Library library = make_library({.runs_asserts = true});
  Script& loaded = script.add_to(library);
  outcome.is_sound = !has_errors(library.check(loaded));
  if (!outcome.is_sound) return outcome;
  const auto tests = std::ranges::count_if(loaded.tree.top.statements, [](const tree::Statement& statement) {
    return tree::as<tree::Test>(statement) != nullptr;
  });
  SimulatedInput input;
  SimulatedDesktop desktop(input, {}, local_time_now(), reader_);
  const auto count = [&outcome](const TraceEvent& event) {
    ++outcome.sent[std::string(event.name).append(event.subject.empty() ? "" : " ").append(event.subject)];
  };
  const auto keep_error = [&outcome](const Diagnostic& fault) {
    if (fault.severity == Severity::Error && outcome.error.message.empty()) outcome.error = fault;
  };
  const RunResult result = sindarin::run(library, loaded, desktop.view(stop_),
                                         {.max_time = std::chrono::hours(1),
                                          .seed = 0,
                                          .test = static_cast<std::size_t>(tests - 1),
                                          .on_event = count,
                                          .report = keep_error});
  outcome.has_passed = result.ending == Ending::Finished;
  outcome.length = result.length;
  return outcome;
}

}  // namespace sindarin::moments
