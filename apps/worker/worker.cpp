#include "worker/worker.hpp"

#include <cstdlib>
#include <future>
#include <thread>

#include "base/text/text.hpp"
#include "desktop/choice_words.hpp"
#include "desktop/driver.hpp"
#include "desktop/simulated/simulated_desktop.hpp"
#include "recorder/script_so_far.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/messages.hpp"
#include "runtime/storage/setting_store.hpp"
#include "runtime/storage/storage.hpp"
#include "system/files/program_file.hpp"
#include "system/reading/text_reader.hpp"
#include "tooling/face/live_desktop.hpp"
#include "worker/remote_parts.hpp"
#include "worker/studio_link.hpp"

namespace sindarin::worker {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_timeline_events = 20'000;

// A process that has been stopped is ended after some seconds, unless it says that it is not stuck.
class StillBusy {
 public:
  explicit StillBusy(Stop& stop)
      : thread_([&stop, done = done_.get_future()] {
          do {
            stop.note_progress();
          } while (done.wait_for(500ms) == std::future_status::timeout && !stop.requested());
        }) {}
  ~StillBusy() {
    done_.set_value();
    thread_.join();
  }
  StillBusy(const StillBusy&) = delete;
  StillBusy& operator=(const StillBusy&) = delete;

 private:
  std::promise<void> done_;
  std::thread thread_;
};

class Worker {
 public:
  explicit Worker(Assignment work) : work_(std::move(work)) {}

  void run() {
    link_.listen();
    Ended ended{.ending = Ending::Failed};
    try {
      try {
        ended = is_recording(work_.mode) ? record() : run_script();
      } catch (const Failure& failure) {
        link_.send(to_diagnostic(failure));
      } catch (const std::bad_alloc&) {
        link_.send(Diagnostic{.message = msg::out_of_memory()});
      }
      link_.send(ended);
      link_.finish();
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the Studio has gone, so there is nobody to tell.
    }
  }

 private:
  Ended draft_test() {
    const std::unique_ptr<StopListener> stop_key = desktop_->listen_for(work_.stop_key, stop_, std::nullopt);
    const auto draft = moments::draft_test(work_.script, work_.moment, work_.picture, work_.language, stop_);
    if (draft) link_.send(*draft);
    return {.ending = draft ? Ending::Finished : Ending::Stopped};
  }

  Ended run_script() {
    if (work_.mode == Mode::DraftTest) return draft_test();
    Library library =
        make_library({.runs_asserts = work_.mode == Mode::Test, .is_for_debugger = work_.mode == Mode::Debug});
    Script& script = work_.script.add_to(library);
    if (const std::vector<Diagnostic> faults = library.check(script); has_errors(faults)) {
      for (const Diagnostic& error : without_warnings(faults)) link_.send(error);
      return {.ending = Ending::Failed};
    }
    if (work_.mode == Mode::Test) return run_tests(library, script);
    SettingValues setting_values(
        library, work_.mode == Mode::DryRun ? SettingValues::From::StateFiles : SettingValues::From::StateFilesInPlace);
    setting_values.read_all();
    const auto given_key = work_.pause_key.empty() ? std::nullopt : find_key(work_.pause_key);
    RunSettings settings{.language = work_.language,
                         .setting_values = &setting_values,
                         .pause_key = chosen_pause_key(given_key, work_.stop_key),
                         .report = [this](const Diagnostic& diagnostic) { report(diagnostic); }};
    if (!work_.attach.empty()) settings.attach = work_.attach;
    const RunResult result =
        work_.mode == Mode::DryRun ? run_dry(library, script, settings) : run_for_real(library, script, settings);
    if (!sights_.all().empty()) send_moments({library, setting_values, sights_, result, error_places_});
    return {.ending = result.ending, .status = result.status};
  }

  // The run is over, and has let go of the desktop. Another stop cuts this short.
  void send_moments(const moments::Aftermath& run) {
    stop_.withdraw();
    const StillBusy still_busy(stop_);
    for (const Sight* sight : moments::telling_sights(run)) {
      if (!stop_.requested()) link_.send(moments::review(*sight, run));
    }
  }

  void report(Diagnostic diagnostic) {
    for (std::string* text : {&diagnostic.message.english, &diagnostic.message.spanish}) *text = clipped(*text, 4000);
    if (diagnostic.severity == Severity::Error && first_error_.empty()) first_error_ = diagnostic.message;
    if (!first_error_.empty() && diagnostic.place.line != 0) error_places_.push_back(diagnostic.place);
    link_.send(diagnostic);
  }

  Ended run_tests(Library& library, Script& script) {
    const std::unique_ptr<StopListener> stop_key = desktop_->listen_for(work_.stop_key, stop_, std::nullopt);
    sindarin::run_tests(library, script, 0, work_.language, stop_, [this](TestResult result) {
      result.report = clipped(result.report, 20'000);
      link_.send(result);
    });
    return {.ending = stop_.requested() ? Ending::Stopped : Ending::Finished};
  }

  RunResult run_dry(Library& library, Script& script, RunSettings& settings) {
    const std::unique_ptr<StopListener> stop_key = desktop_->listen_for(work_.stop_key, stop_, std::nullopt);
    SimulatedInput input;
    TextReader reader;
    SimulatedDesktop desktop(input, SimulatedScreen(std::move(work_.screen)), local_time_now(), reader);
    for (const auto& [title, area] : work_.windows) desktop.open_window(title, "", area, true);
    std::size_t events = 0;
    settings.max_time = 1h;
    settings.on_event = [&](const TraceEvent& event) {
      if (++events == most_timeline_events) stop_.request(StopCause::User);
      TimelineEvent row{
          .milliseconds = event.time / 1ms, .name = std::string(event.name), .subject = clipped(event.subject, 300)};
      if (event.place) {
        row.file = event.place->source->file_of(event.place->span).name;
        row.line = event.place->source->line_of(event.place->span);
      }
      link_.send(row);
    };
    RunResult result = sindarin::run(library, script, desktop.view(stop_), settings);
    if (events >= most_timeline_events && result.ending == Ending::Stopped) result.ending = Ending::OutOfTime;
    return result;
  }

  [[nodiscard]] std::vector<std::vector<std::string>> launches() const {
    std::vector<std::string> words = launch_words(work_.launch);
    if (words.empty()) return {};
    return {std::move(words)};
  }

  RunResult run_for_real(Library& library, Script& script, RunSettings& settings) {
    Storage storage(library, true);
    storage.open_all();
    DesktopChoice choice{.stop_key = work_.stop_key};
    if (work_.mode == Mode::PrivateRun) choice.private_desktop = PrivateMode::Window;
    choice.launches = launches();
    face::LiveDesktop real({*desktop_, *process_, link_.pause(), link_}, choice, wishes_for_face(), settings);

    const Desktop desktop = real.get();
    desktop.windows.leave_out(work_.studio_window);
    RemoteDebugger debugger(link_, work_);
    RemoteOnlooker onlooker(link_, work_);
    if (work_.is_watched) {
      settings.onlooker = &onlooker;
      settings.sights = &sights_;
    }
    settings.printed = &link_;
    settings.storage = &storage;
    if (work_.mode == Mode::Debug) settings.debugger = &debugger;
    const RunResult result = count_down(desktop.clock, real.face()) ? sindarin::run(library, script, desktop, settings)
                                                                    : RunResult{.ending = Ending::Stopped};
    real.face().finish(first_error_);
    return result;
  }

  face::LiveFace::Wishes wishes_for_face() {
    return {.introduction = {.name = face::name_of_macro(work_.script.name),
                             .palette = work_.palette,
                             .shows_label = work_.shows_label},
            .find_helper = system::this_program_file,
            .on_status = [this](const std::string& text) { link_.send(StatusChanged{text}); },
            .on_activity =
                [this, was_paused = false](Activity activity) mutable {
                  const bool is_paused = activity == Activity::Paused;
                  if (std::exchange(was_paused, is_paused) != is_paused) link_.send(PauseChanged{is_paused});
                }};
  }

  // False if a stop came first.
  bool count_down(Clock& clock, face::LiveFace& face) {
    for (int left = work_.countdown; !stop_.requested(); --left) {
      link_.send(Countdown{std::max(left, 0)});
      face.count_down(std::max(left, 0));
      if (left <= 0) return true;
      clock.sleep_until(clock.now() + 1s);
    }
    return false;
  }

  Ended record() {
    const auto title = work_.attach.empty() ? std::nullopt : std::optional(work_.attach);
    std::optional<recorder::RecordingKeeper> keeper;
    keeper.emplace(std::nullopt, [this](const std::string& script) { link_.send(Recorded{script}); });
    const auto on_progress = [&keeper](const EventsSince& events_since) { keeper->update(events_since); };
    std::vector<UserEvent> events = desktop_->record(
        *process_,
        {work_.stop_key, title, is_private(work_.mode) ? 0 : work_.studio_window, on_progress, is_private(work_.mode),
         launches()},
        [this](const Diagnostic& warning) { link_.send(warning); },
        [this](const std::string&) { link_.send(Countdown{}); });
    keeper.reset();
    recorder::drop_final_window_switch(events);
    stop_.withdraw();
    link_.send(Recorded{recorder::write_script(events, std::nullopt)});
    return {};
  }

  Assignment work_;
  Message first_error_;
  std::vector<Place> error_places_;
  Sights sights_;
  std::unique_ptr<system::ThisProcess> process_ = system::take_charge_of_process();
  std::unique_ptr<DesktopDriver> desktop_ = choose_desktop();
  Stop& stop_ = process_->stop();
  StudioLink link_{*process_};
};

}  // namespace

// It leaves without unwinding, since a thread is still waiting for orders.
void serve() {
  std::optional<Order> first = StudioLink::read_order();
  if (!first || !std::holds_alternative<Assignment>(*first)) std::_Exit(2);
  Worker worker(std::get<Assignment>(*std::move(first)));
  worker.run();
  std::_Exit(0);
}

}  // namespace sindarin::worker
