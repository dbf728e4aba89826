#include "runtime/run.hpp"

#include <algorithm>
#include <new>

#include "desktop/unavailable.hpp"
#include "runtime/builtins/paste.hpp"
#include "runtime/messages.hpp"
#include "runtime/rooms/room_host.hpp"
#include "runtime/storage/memory.hpp"
#include "runtime/tasks/run_overseer.hpp"
#include "runtime/tasks/scheduler.hpp"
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

bool asks_what_was_sent(const Library& library) {
  return std::ranges::any_of(library.scripts(),
                             [](const auto& entry) { return entry.second->builtins_used.contains("sent"); });
}

std::vector<TextSink*> outputs_of(const RunSettings& settings) {
  std::vector<TextSink*> outputs = settings.traces;
  if (settings.printed != nullptr) outputs.push_back(settings.printed);
  return outputs;
}

Ending ending_of(const Failure& failure) {
  return dynamic_cast<const DesktopUnavailable*>(&failure) != nullptr ? Ending::NoDesktop : Ending::Failed;
}

class Run {
 public:
  Run(Library& library, Script& script, const Desktop& desktop, const RunSettings& settings)
      : desktop_(desktop),
        settings_(settings),
        test_chunk_(settings.test ? library.compile_test(script, *settings.test) : Chunk{}),
        chunk_(settings.test ? test_chunk_ : library.compile(script, types_of(settings.arguments))),
        unstored_(library, false),
        memory_(settings.memory != nullptr ? *settings.memory : unstored_),
        timeline_(desktop.clock, desktop.stop, settings.max_time),
        trace_(settings.traces, desktop.stage != nullptr && asks_what_was_sent(library)),
        attachment_(
            desktop_, timeline_,
            [this](Message message) { settings_.report({.severity = Severity::Note, .message = std::move(message)}); }),
        hands_(desktop_, timeline_, trace_, attachment_),
        eyes_(desktop_, timeline_, attachment_),
        pictures_(desktop_),
        commands_({.desktop = desktop,
                   .timeline = timeline_,
                   .hands = hands_,
                   .eyes = eyes_,
                   .attachment = attachment_,
                   .trace = trace_,
                   .printed = settings.printed,
                   .warn = warn_}),
        world_{.linker = library,
               .workspace = {.random = Random(settings.seed)},
               .find_persistent = [this](const Source& source, const PersistentName& name) -> Variable& {
                 return memory_.find(source, name);
               }},
        rooms_({.library = library,
                .memory = memory_,
                .timeline = timeline_,
                .trace = trace_,
                .random = world_.workspace.random,
                .printed = settings.printed,
                .report = settings.report}),
        scheduler_({.desktop = desktop_,
                    .timeline = timeline_,
                    .hands = hands_,
                    .eyes = eyes_,
                    .attachment = attachment_,
                    .pictures = pictures_,
                    .data_files = data_files_,
                    .rooms = rooms_,
                    .trace = trace_,
                    .commands = commands_,
                    .workspace = world_.workspace,
                    .language = settings.language,
                    .is_test = settings.test.has_value(),
                    .debugger = settings.debugger,
                    .warn = warn_,
                    .outputs = outputs_of(settings)},
                   Machine(world_, chunk_, settings.arguments)),
        overseer_(desktop_, timeline_, hands_, scheduler_) {
    if (memory_.stores()) timeline_.set_chore([this] { save(); });
    report_paste_cues(trace_, desktop_.clipboard, attachment_);
    if (!settings.on_event) return;
    trace_.observe([this](Duration time, std::string_view name, std::string_view subject) {
      const CodePlace place = rooms_.place().value_or(scheduler_.current_machine().place());
      settings_.on_event(
          {time, name, subject, place.span.end != 0 && name != "end" ? std::optional(place) : std::nullopt});
    });
  }

  RunResult to_the_end() {
    const Oversight oversight(overseer_);
    attempt([this] {
      if (settings_.attach) attachment_.attach(*settings_.attach);
      has_begun_ = true;
      scheduler_.run();
    });
    const MemoryReserve reserve;
    overseer_.begin_winding_up();
    timeline_.set_chore(nullptr);  // It would use up the time of `on stop`, after which all is stored anyway.
    attempt([this] { hands_.release_all(); });
    attempt([this] { overseer_.report_failure(); });
    if (scheduler_.has_stop_handlers()) run_stop_handlers();
    const Oversight whole(Heed::ByLettingGo);
    scheduler_.drop_tasks();
    attempt([this] { trace_.event(timeline_.elapsed(), "end"); });
    result_.length = timeline_.elapsed();
    finish_writing([this] { rooms_.save(); });
    finish_writing([this] {
      memory_.finish(
          [this](Message note) { settings_.report({.severity = Severity::Note, .message = std::move(note)}); });
    });
    finish_writing([this] {
      const Oversight unheard(Heed::Not);  // A disk that never answers is no progress.
      data_files_.finish();
    });
    // Only now, since showing an error can block on a full pipe.
    for (const Diagnostic& error : errors_) settings_.report(error);
    return result_;
  }

 private:
  void save() {
    memory_.save();
    rooms_.save();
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
    const StopCause cause = desktop_.stop.withdraw();
    const Ending ending = result_.ending;
    desktop_.stop.note_progress();
    timeline_.set_task(nullptr, Duration::max());
    timeline_.extend(time_for_stop_handlers);
    attempt([&] { scheduler_.run_stop_handlers(cause == StopCause::None); });
    // Running out of that second does not change why the run ended, and nothing in it overrides the user's stop.
    if (result_.ending == Ending::OutOfTime || ending == Ending::Stopped) result_.ending = ending;
    attempt([this] { hands_.release_all(); });
    if (cause != StopCause::None) desktop_.stop.request(cause);
  }

  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const Interrupted&) {
      if (desktop_.stop.cause() == StopCause::DesktopLost) note_failure(DesktopUnavailable(msg::desktop_lost()));
      if (errors_.empty()) result_.ending = desktop_.stop.requested() ? Ending::Stopped : Ending::OutOfTime;
    } catch (const ExitRequest& request) {
      result_.status = request.status;
      if (settings_.test) note_failure(Failure(msg::exit_in_test(), msg::wrap_in_within()));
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

  Desktop desktop_;
  const RunSettings& settings_;
  std::function<void(Message)> warn_ = [this](Message message) {
    for (const Diagnostic& line : with_call_chain({.severity = Severity::Warning, .message = std::move(message)}))
      settings_.report(line);
  };
  Chunk test_chunk_;
  const Chunk& chunk_;
  Memory unstored_;
  Memory& memory_;
  Timeline timeline_;
  Trace trace_;
  Attachment attachment_;
  Hands hands_;
  Eyes eyes_;
  Pictures pictures_;
  DataFiles data_files_;
  Commands commands_;
  World world_;
  RoomHost rooms_;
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
