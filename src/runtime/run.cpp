#include "runtime/run.hpp"

#include <algorithm>
#include <new>

#include "desktop/filter/key_filter.hpp"
#include "desktop/unavailable.hpp"
#include "runtime/messages.hpp"
#include "runtime/tasks/run_overseer.hpp"
#include "runtime/tasks/scheduler.hpp"
#include "runtime/triggers/triggers.hpp"
#include "system/messages.hpp"

namespace sindarin {
namespace {

// Of a long chain of calls, this many are shown at each end.
constexpr std::size_t calls_shown = 4;
constexpr Duration time_for_stop_handlers = std::chrono::seconds(1);

std::vector<Type> types_of(const std::vector<Value>& arguments) {
  std::vector<Type> types;
  types.reserve(arguments.size());
  for (const Value& argument : arguments) types.push_back(type_of(argument));
  return types;
}

Ending ending_of(const Failure& failure) {
  return dynamic_cast<const DesktopUnavailable*>(&failure) != nullptr ? Ending::NoDesktop : Ending::Failed;
}

class Run {
 public:
  Run(Library& library, Script& script, const Desktop& desktop, const RunSettings& settings)
      : test_chunk_(settings.test ? library.compile_test(script, *settings.test) : Chunk{}),
        chunk_(settings.test ? test_chunk_ : library.compile(script, types_of(settings.arguments))),
        services_(library, desktop, settings, [this](Message message) { warn(std::move(message)); }),
        scheduler_(services_, Machine(services_.world, chunk_, settings.arguments), make_triggers),
        overseer_(services_, scheduler_) {
    if (services_.storage.stores()) services_.timeline.set_chore([this] { save(); });
    scheduler_.between_turns([this] { return std::min({services_.rooms.catch_up(), deliver_late_output()}); });
    if (!settings.on_event) return;
    services_.trace.observe([this](Duration time, std::string_view name, std::string_view subject) {
      const CodePlace place = services_.rooms.place().value_or(scheduler_.current_machine().place());
      services_.settings.on_event(
          {time, name, subject, place.span.end != 0 && name != "end" ? std::optional(place) : std::nullopt});
    });
  }

  RunResult to_the_end() {
    const Oversight oversight(overseer_);
    attempt([this] {
      if (services_.settings.attach) services_.attachment.attach(*services_.settings.attach);
      has_begun_ = true;
      scheduler_.run();
    });
    const MemoryReserve reserve;
    overseer_.begin_winding_up();
    services_.timeline.set_chore(nullptr);  // It would use up the time of `on stop`, after which all is stored anyway.
    attempt([this] { services_.hands.release_all(); });
    attempt([this] { services_.desktop.user.if_listening([](KeyFilter& filter) { filter.enable(false); }); });
    attempt([this] { overseer_.report_failure(); });
    attempt([this] { services_.eyes.look_round(true); });
    if (services_.desktop.stop.requested()) services_.sounds.silence();
    if (scheduler_.has_stop_handlers()) run_stop_handlers();
    const Oversight whole(Heed::ByLettingGo);
    scheduler_.drop_tasks();
    attempt([this] { services_.trace.event(services_.timeline.elapsed(), "end"); });
    result_.length = services_.timeline.elapsed();
    finish_writing([this] { services_.rooms.save(); });
    finish_writing([this] { services_.storage.finish([this](Message note) { services_.note(std::move(note)); }); });
    finish_writing([this] {
      const Oversight unheard(Heed::Not);  // A disk that never answers is no progress.
      services_.data_files.finish();
    });
    // Only now, since showing an error can block on a full pipe.
    for (const Diagnostic& error : errors_) services_.settings.report(error);
    let_sound_end();
    return result_;
  }

 private:
  // A sound is often the last thing that a script does. A stop and the time limit still cut it short.
  void let_sound_end() {
    Clock& clock = services_.desktop.clock;
    while (services_.sounds.is_playing() && !services_.timeline.is_run_over())
      clock.sleep_until(clock.now() + std::chrono::milliseconds(5));
  }

  void warn(Message message) const {
    for (const Diagnostic& line : with_call_chain({.severity = Severity::Warning, .message = std::move(message)}))
      services_.settings.report(line);
  }

  [[nodiscard]] Duration deliver_late_output() const {
    bool is_late = services_.settings.printed != nullptr && !services_.settings.printed->catch_up();
    for (TextSink* trace : services_.settings.traces) is_late = !trace->catch_up() || is_late;
    return is_late ? services_.timeline.now() + std::chrono::milliseconds(5) : Duration::max();
  }

  void save() {
    services_.storage.save();
    services_.rooms.save();
  }

  template <typename Step>
  void finish_writing(const Step& step) {
    try {
      step();
    } catch (const Failure& failure) {
      errors_.push_back(to_diagnostic(failure));
      result_.ending = Ending::Failed;
    }
  }

  void run_stop_handlers() {
    const StopCause cause = services_.desktop.stop.withdraw();
    const Ending ending = result_.ending;
    services_.desktop.stop.note_progress();
    services_.timeline.set_task(nullptr, Duration::max());
    services_.timeline.extend(time_for_stop_handlers);
    attempt([&] { scheduler_.run_stop_handlers(cause == StopCause::None); });
    // Running out of that second does not change why the run ended, and nothing in it overrides the user's stop.
    if (result_.ending == Ending::OutOfTime || ending == Ending::Stopped) result_.ending = ending;
    attempt([this] { services_.hands.release_all(); });
    if (cause == StopCause::None) return;
    let_sound_end();
    services_.desktop.stop.request(cause);
  }

  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const Interrupted&) {
      if (services_.desktop.stop.cause() == StopCause::DesktopLost)
        note_failure(DesktopUnavailable(services_.desktop.stop.why_desktop_is_lost()));
      if (errors_.empty()) result_.ending = services_.desktop.stop.requested() ? Ending::Stopped : Ending::OutOfTime;
    } catch (const ExitRequest& request) {
      result_.status = request.status;
      if (services_.settings.test) note_failure(Failure(msg::exit_in_test(), msg::wrap_in_within()));
    } catch (const ScriptRejected& rejected) {
      note_failure(rejected, rejected.errors());
    } catch (const Failure& failure) {
      note_failure(failure);
    } catch (const std::bad_alloc&) {
      note_failure(Failure(msg::out_of_memory()));
    }
  }

  // The first failure is the cause; later ones follow from it.
  void note_failure(const Failure& failure, const std::vector<Diagnostic>& causes = {}) {
    if (!errors_.empty()) return;
    const Oversight whole(Heed::ByLettingGo);
    errors_ = causes;
    std::ranges::move(with_call_chain(to_diagnostic(failure)), std::back_inserter(errors_));
    result_.ending = ending_of(failure);
  }

  [[nodiscard]] std::vector<Diagnostic> with_call_chain(Diagnostic diagnostic) const {
    const std::vector<CodePlace> chain = scheduler_.current_machine().call_chain();
    const auto place = [&chain](std::size_t depth) { return chain[depth].source->place(chain[depth].span); };
    // The implied end of a script stands on no line.
    if (has_begun_ && chain.front().span.end != 0) diagnostic.place = place(0);
    std::vector<Diagnostic> all = {diagnostic};
    for (std::size_t depth = 1; depth < chain.size(); ++depth) {
      if (depth == calls_shown + 1 && chain.size() > depth + calls_shown + 1) {
        all.push_back({.severity = Severity::Note, .message = msg::more_calls(chain.size() - calls_shown - depth)});
        depth = chain.size() - calls_shown;
      }
      all.push_back({.severity = Severity::Note, .place = place(depth), .message = msg::called_from_here()});
    }
    return all;
  }

  Chunk test_chunk_;
  const Chunk& chunk_;
  Services services_;
  Scheduler scheduler_;
  RunOverseer overseer_;
  RunResult result_;
  bool has_begun_ = false;
  std::vector<Diagnostic> errors_;
};

}  // namespace

RunResult run(Library& library, Script& script, const Desktop& desktop, const RunSettings& settings) {
  return Run(library, script, desktop, settings).to_the_end();
}

}  // namespace sindarin
