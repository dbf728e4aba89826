#include "runtime/run.hpp"

#include <new>

#include "base/catalogue/diagnostics.hpp"
#include "base/catalogue/runtime.hpp"
#include "desktop/unavailable.hpp"
#include "runtime/commands.hpp"

namespace sindarin {
namespace {

// What a command weighs beside plain instructions, on a simulated clock.
constexpr std::int64_t steps_per_command = 400;
// Of a long chain of calls, this many are shown at each end.
constexpr std::size_t calls_shown = 4;

const Chunk& compile_main(Script& script, const std::vector<Value>& arguments) {
  std::vector<Type> types;
  types.reserve(arguments.size());
  for (const Value& argument : arguments) types.push_back(type_of(argument));
  return Library::compile(script, types);
}

Ending ending_of(const Failure& failure) {
  return dynamic_cast<const DesktopUnavailable*>(&failure) != nullptr ? Ending::NoDesktop : Ending::Failed;
}

class Run {
 public:
  Run(Library& library, Script& script, Desktop desktop, const RunSettings& settings)
      : desktop_(desktop),
        settings_(settings),
        machine_(library, compile_main(script, settings.arguments), settings.arguments),
        timeline_(desktop.clock, desktop.stop, settings.max_time),
        trace_(settings.traces),
        hands_(desktop.input, timeline_, trace_),
        commands_({.desktop = desktop,
                   .timeline = timeline_,
                   .hands = hands_,
                   .trace = trace_,
                   .printed = settings.printed,
                   .warn = [this](Message message) {
                     report_here({.severity = Severity::Warning, .message = std::move(message)});
                   }}) {}

  Ending to_the_end() {
    attempt([this] { execute(); });
    attempt([this] { hands_.release_all(); });
    attempt([this] { trace_.event(timeline_.elapsed(), "end"); });
    // Only now, since showing an error can block on a full pipe.
    for (const Diagnostic& error : callee_errors_) settings_.report(error);
    if (error_) report_here(*error_);
    return ending_;
  }

 private:
  void execute() {
    for (timeline_.check();;) {
      const Suspension suspension = machine_.resume();
      if (suspension.reason == Suspension::Reason::Finished) return;
      const bool is_command = suspension.reason == Suspension::Reason::Command;
      desktop_.clock.note_work(
          {.passes = suspension.work.passes, .steps = suspension.work.steps + (is_command ? steps_per_command : 0)});
      timeline_.check();
      if (is_command) timeline_.pause(commands_.run(suspension.command, suspension.operands));
    }
  }

  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const Interrupted&) {
      if (desktop_.stop.cause() == StopCause::DesktopLost) note_failure(DesktopUnavailable(msg::desktop_lost()));
      if (!error_) ending_ = desktop_.stop.requested() ? Ending::Stopped : Ending::OutOfTime;
    } catch (const ScriptRejected& rejected) {
      callee_errors_ = rejected.errors();
      note_failure(rejected);
    } catch (const Failure& failure) {
      note_failure(failure);
    } catch (const std::bad_alloc&) {
      note_failure(Failure(msg::out_of_memory()));
    }
  }

  // The first failure is the cause; later ones follow from it.
  void note_failure(const Failure& failure) {
    if (error_) return;
    error_ = to_diagnostic(failure);
    ending_ = ending_of(failure);
  }

  void report_here(Diagnostic diagnostic) const {
    const std::vector<CodePlace> chain = machine_.call_chain();
    const auto place = [&chain](std::size_t depth) { return chain[depth].source->place(chain[depth].span); };
    // The implied return at the end of a script stands on no line.
    if (chain.front().span.end != 0) diagnostic.place = place(0);
    settings_.report(diagnostic);
    for (std::size_t depth = 1; depth < chain.size(); ++depth) {
      if (depth == calls_shown + 1 && chain.size() > depth + calls_shown + 1) {
        settings_.report({.severity = Severity::Note, .message = msg::more_calls(chain.size() - calls_shown - depth)});
        depth = chain.size() - calls_shown;
      }
      settings_.report({.severity = Severity::Note, .place = place(depth), .message = msg::called_from_here()});
    }
  }

  Desktop desktop_;
  const RunSettings& settings_;
  Machine machine_;
  Timeline timeline_;
  Trace trace_;
  Hands hands_;
  Commands commands_;
  Ending ending_ = Ending::Finished;
  std::optional<Diagnostic> error_;
  std::vector<Diagnostic> callee_errors_;
};

}  // namespace

Ending run(Library& library, Script& script, Desktop desktop, const RunSettings& settings) {
  return Run(library, script, desktop, settings).to_the_end();
}

}  // namespace sindarin
