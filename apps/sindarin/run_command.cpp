#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "desktop/simulated/simulated_desktop.hpp"
#include "sindarin/messages.hpp"
#include "system/messages.hpp"

#include "desktop/unavailable.hpp"
#include "language/check/surprises.hpp"
#include "language/syntax/parser/literals.hpp"
#include "run_options.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/run.hpp"
#include "runtime/storage/setting_store.hpp"
#include "runtime/storage/storage.hpp"
#include "runtime/timeline/vigil.hpp"
#include "subcommands.hpp"
#include "system/files/disk_source.hpp"
#include "system/files/program_file.hpp"
#include "system/reading/text_reader.hpp"
#include "system/terminal.hpp"
#include "tooling/face/live_desktop.hpp"
#include "trace_file.hpp"
#include "vision/image_file.hpp"

namespace sindarin::app {
namespace {

using namespace std::chrono_literals;
using system::Output;

// `sindarin heal.sdr --dry-run` must not send real input.
void refuse_misplaced_flags(const RunOptions& options, const Script& script) {
  RunOptions unused;
  const std::vector<Flag> flags = run_flags(unused);
  for (std::size_t i = script.analysis.highest_parameter; i < options.arguments.size(); ++i) {
    const std::string& argument = options.arguments[i];
    if (argument == "--help") throw HelpWanted{};
    if (find_flag(flags, argument) != nullptr) {
      throw Failure(msg::flag_after_script(in_quotes(argument)), msg::put_flags_first());
    }
  }
}

// Once the run is over, --max-time still holds for a reader that takes no more of its output.
class TimeLimit final : public Overseer {
 public:
  explicit TimeLimit(Duration left) : left_(left) {}

  void check() override {}
  [[nodiscard]] bool is_in_haste() const override {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_) >= left_;
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Duration left_;
};

class Runner {
 public:
  Runner(const RunOptions& options, const Console& console, Library& library, Script& script)
      : options_(options), console_(console), library_(library), script_(script) {}

  Status run() {
    for (const std::string& assignment : options_.settings) setting_values_.override(script_, assignment);
    setting_values_.read_all();
    const RunResult result = options_.dry_run ? run_simulated() : run_for_real();
    const Ending ending = result.ending;
    TimeLimit limit(options_.dry_run ? forever : options_.max_time.value_or(forever) - result.length);
    const Oversight oversight(limit);
    if (ending == Ending::OutOfTime) note(msg::time_is_up(to_text(options_.max_time.value_or(forever))));
    if (ending == Ending::Stopped) note(msg::stopped_by_user());
    const bool is_delivered = finish_output();
    tell_user([this] { errors_->finish(); });
    if (!is_delivered || output_failed_) return Status::Failed;
    switch (ending) {
      case Ending::Stopped: return Status::Stopped;
      case Ending::Failed: return Status::Failed;
      case Ending::NoDesktop: return Status::NoDesktop;
      default: return static_cast<Status>(result.status);
    }
  }

 private:
  RunResult run_simulated() {
    SimulatedScreen screen = options_.screen
                                 ? SimulatedScreen(vision::read_image(*system::disk_source(), *options_.screen))
                                 : SimulatedScreen();
    SimulatedInput input;
    TextReader reader;
    SimulatedDesktop desktop(input, std::move(screen), options_.now ? *options_.now : local_time_now(), reader);
    desktop.user().set_stop_key(options_.desktop.stop_key);
    RunSettings settings = common_settings();
    settings.traces.push_back(output_.get());
    return sindarin::run(library_, script_, desktop.view(stop_), settings);
  }

  RunResult run_for_real() {
    Storage storage(library_, true);
    storage.open_all();
    RunSettings settings = common_settings();
    settings.printed = output_.get();
    settings.storage = &storage;
    settings.allows_sleep = options_.allows_sleep;
    face::LiveDesktop real({*choose_desktop(), *process_, pause_, *errors_}, options_.desktop, wishes_for_face(),
                           settings);
    if (options_.delay > Vigil::delay && !options_.allows_sleep) real.get().wakefulness->keep_awake(true);
    count_down(real.get().clock);
    if (stop_.cause() == StopCause::DesktopLost) throw DesktopUnavailable(stop_.why_desktop_is_lost());
    if (stop_.requested()) return {.ending = Ending::Stopped};

    const RunResult result = sindarin::run(library_, script_, real.get(), settings);
    tell_user([&real] { real.face().finish({}); });
    return result;
  }

  [[nodiscard]] face::LiveFace::Wishes wishes_for_face() const {
    return {.introduction = {.name = script_.path.empty() ? "Sindarin" : face::name_of_macro(options_.file)},
            .find_helper = [] { return system::program_beside_this("sindarin-studio"); },
            .types_on_terminal = system::has_standard_input};
  }

  RunSettings common_settings() {
    RunSettings settings{.attach = options_.attach,
                         .max_time = options_.max_time.value_or(forever),
                         .seed = options_.seed,
                         .language = console_.language(),
                         .setting_values = &setting_values_,
                         .pause_key = options_.pause_key,
                         .report = [this](const Diagnostic& diagnostic) { report(diagnostic); }};
    for (const std::string& argument : options_.arguments) {
      settings.arguments.push_back(value_of_argument(from_unknown_encoding(argument)));
    }
    if (options_.trace) {
      trace_file_ = open_trace_file(*process_, *options_.trace, script_, mode_);
      settings.traces.push_back(trace_file_.get());
    }
    return settings;
  }

  // Says how long it will be, and then each of the last ten seconds.
  void count_down(Clock& clock) {
    const Duration start = clock.now() + options_.delay;
    for (Duration left = options_.delay; left > 0s && !stop_.requested();) {
      note(msg::starting_in(to_text(left)));
      left = std::min<Duration>(std::chrono::ceil<std::chrono::seconds>(left) - 1s, 10s);
      clock.sleep_until(start - left);
    }
  }

  bool finish_output() {
    try {
      output_->finish();
      if (trace_file_) trace_file_->finish();
      return true;
    } catch (const Failure& failure) {
      console_.report(to_diagnostic(failure));
      return false;
    }
  }

  void note(Message message) { report({.severity = Severity::Note, .message = std::move(message)}); }

  void report(const Diagnostic& diagnostic) {
    // On a terminal, a dry run's buffered trace must come before the error that ended it.
    output_failed_ = (options_.dry_run && !finish_output()) || output_failed_;
    tell_user([&] { errors_->write(console_.render(diagnostic)); });
  }

  static void tell_user(const std::function<void()>& write) {
    try {
      write();
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): with no standard error there is nobody to tell.
    }
  }

  const RunOptions& options_;
  const Console& console_;
  Library& library_;
  Script& script_;
  std::unique_ptr<system::ThisProcess> process_ = system::take_charge_of_process();
  Stop& stop_ = process_->stop();
  Pause pause_{stop_};
  SettingValues setting_values_{
      library_, options_.dry_run ? SettingValues::From::StateFiles : SettingValues::From::StateFilesInPlace};
  Output::Mode mode_ = options_.dry_run ? Output::Mode::Buffered : Output::Mode::Immediate;
  std::unique_ptr<Output> output_ = process_->open_output(system::Stream::Output, mode_);
  std::unique_ptr<Output> errors_ = process_->open_output(system::Stream::Errors, Output::Mode::Immediate);
  std::unique_ptr<Output> trace_file_;
  bool output_failed_ = false;
};

// Someone whose macro waits 500 seconds has seldom run `check`. Programs that read the errors are left as they were.
void warn_of_surprises(const Script& script, const Console& console) {
  if (script.warnings.empty() || !system::errors_go_to_a_terminal()) return;
  FaultList warnings(Severity::Warning);
  look_for_surprises({script.source, script.tree, script.analysis.builtins}, script.analysis, warnings);
  for (const Diagnostic& warning : warnings.diagnostics(script.source)) console.report(warning);
}

}  // namespace

Status run_command(Arguments arguments, const Console& console) {
  const RunOptions options = parse_run_options(arguments);
  Library library = make_library();
  Script& script = options.text ? library.add(*options.text, "<text>") : open_script(library, options.file);
  if (const std::vector<Diagnostic> faults = library.check(script); has_errors(faults)) {
    for (const Diagnostic& error : without_warnings(faults)) console.report(error);
    return Status::Rejected;
  }
  refuse_misplaced_flags(options, script);
  refuse_trace_over_data(options, library);
  warn_of_surprises(script, console);
  return Runner(options, console, library, script).run();
}

}  // namespace sindarin::app
