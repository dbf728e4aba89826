#include "desktop/wayland/wayland_driver.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "desktop/wayland/wayland_desktop.hpp"
#include "desktop/x11/doctor.hpp"
#include "desktop/x11/recording/picker.hpp"
#include "desktop/x11/self_test/x11_test_window.hpp"
#include "desktop/x11/wakefulness/x11_wakefulness.hpp"
#include "desktop/x11/watchdog/watchdog.hpp"
#include "desktop/x11/x11_run.hpp"
#include "system/posix/programs/posix_outside.hpp"

namespace sindarin::wayland {
namespace {

using system::Finding;

class WaylandRun final : public RunDesktop {
 public:
  WaylandRun(posix::PosixProcess& process, std::shared_ptr<CompositorKind> kind, Session::Settings settings,
             TextSink& prompts)
      : process_(process),
        kind_(std::move(kind)),
        parts_(*kind_, process.stop(), std::move(settings)),
        outside_(prompts, {.guard = &watchdog_}) {}

  Desktop get() override {
    return {parts_.input, parts_.screen,    parts_.windows,  parts_.user, parts_.clipboard, outside_,
            reader_,      process_.clock(), process_.stop(), nullptr,     &wakefulness_};
  }
  // Labels and dialogs are X11 windows.
  [[nodiscard]] bool has_users_display() const override { return !x11::users_display().name.empty(); }
  [[nodiscard]] system::Variables private_environment() const override { return {}; }

 private:
  posix::PosixProcess& process_;
  std::shared_ptr<CompositorKind> kind_;
  x11::X11Wakefulness wakefulness_{x11::DisplayAddress{}};
  x11::Watchdog watchdog_{{}};  // Only for the programs that `run` waits for.
  WaylandDesktop parts_;
  posix::PosixOutside outside_;
  TextReader reader_;
};

// The user's keys come over a connection of their own, which a run takes for another keyboard.
class WaylandTestWindow final : public x11::X11TestWindow {
 public:
  WaylandTestWindow(std::shared_ptr<CompositorKind> kind, const std::string& title, Stop& stop)
      : X11TestWindow(x11::users_display(), title, stop), kind_(std::move(kind)) {}

  std::function<void()> prepare_users_tap(Key key) override {
    if (!user_) user_ = kind_->connect(unheeded_, {});
    if (!user_) throw DesktopUnavailable(msg::consent_not_given());
    const std::vector<Shortcut> keys = shortcuts_for(user_->keys().state().keymap->layout().keymap(), key);
    if (keys.empty()) throw Failure(msg::key_not_on_keyboard());
    return [this, code = keys.front().code] { user_->keys().tap_as_user(code); };
  }

 private:
  std::shared_ptr<CompositorKind> kind_;
  Stop unheeded_;
  std::unique_ptr<Compositor> user_;
};

void warn_of_deafness(const DesktopDriver::Report& report) {
  report({.severity = Severity::Warning, .message = msg::only_x11_is_heard()});
}

CompositorKind::OnAsking as_notes(const DesktopDriver::Report& report) {
  return [report](const Message& what) { report({.severity = Severity::Note, .message = what}); };
}

// Only an X11 program can be heard, and what it is told of the pointer must be in a script's pixels.
void ready_for_recording(WaylandView& view, const std::optional<std::string>& title) {
  if (!title) throw DesktopUnavailable(msg::no_recording_of_all(), way_round());
  const WindowInfo window = find_window(view.windows(), *title);
  if (!is_x11_window(window.id))
    throw DesktopUnavailable(msg::no_recording_of_native(in_quotes(window.title)), way_round());
  if (view.scales_own_windows()) throw DesktopUnavailable(msg::no_recording_when_scaled(), way_round());
  view.windows().activate(window.id);
}

std::vector<Finding> examine_session(Session& session) {
  const std::string key = in_quotes(key_name(session.stop_key()));
  if (!session.is_armed()) return {{Finding::Verdict::Fine, msg::about_stop_key(), msg::stop_key_after_consent(key)}};
  Compositor& compositor = session.compositor();
  const KeyPort::State keys = compositor.keys().state();
  return {{Finding::Verdict::Fine, msg::about_monitors(), to_message(describe(compositor.monitors().regions()))},
          {Finding::Verdict::Fine, msg::about_layouts(), to_message(keys.keymap->name_of_group(keys.locked.group))},
          {Finding::Verdict::Fine, msg::about_stop_key(), msg::stop_key_is(key)}};
}

}  // namespace

std::unique_ptr<Session> WaylandDriver::listen_everywhere(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) {
  try {
    auto session = std::make_unique<Session>(*kind_, stop, Session::Settings{stop_key, pause_key});
    return session->is_armed() ? std::move(session) : nullptr;
  } catch (const DesktopUnavailable&) {
    return nullptr;
  }
}

std::unique_ptr<StopListener> WaylandDriver::listen_for(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) {
  std::unique_ptr<StopListener> listener = listen_everywhere(stop_key, stop, pause_key);
  return listener ? std::move(listener) : xwayland_.listen_for(stop_key, stop, pause_key);
}

std::vector<Finding> WaylandDriver::examine(Key stop_key) {
  std::vector<Finding> findings = x11::missing_libraries();
  if (!findings.empty()) return findings;
  const auto add = [&findings](const std::vector<Finding>& more) {
    findings.insert(findings.end(), more.begin(), more.end());
  };
  add({{Finding::Verdict::Fine, msg::about_display(), msg::on_wayland(kind_->name())}});
  try {
    Stop unheeded;
    Session session(*kind_, unheeded, {.stop_key = stop_key});
    add(kind_->examine());
    add(examine_session(session));
    add({{Finding::Verdict::Limited, msg::about_hearing(), msg::only_hotkeys_are_heard(), way_round()}});
  } catch (const Failure& failure) {
    add({{Finding::Verdict::Broken, msg::about_stop_key(), failure.message(), failure.hint()}});
  }
  add(x11::examine_private_desktop());
  return findings;
}

std::vector<SystemFact> WaylandDriver::describe_system() {
  std::vector<SystemFact> facts = xwayland_.describe_system();
  facts.at(1).subject = to_message("Xwayland");
  facts.insert(facts.begin() + 1, {msg::about_display(), msg::on_wayland(kind_->name())});
  return facts;
}

std::unique_ptr<TestWindow> WaylandDriver::open_test_window(const std::string& title, Stop& stop) {
  if (open_wayland_view()->scales_own_windows())
    throw DesktopUnavailable(msg::no_self_test_when_scaled(), msg::unscale_for_self_test());
  return std::make_unique<WaylandTestWindow>(kind_, title, stop);
}

std::unique_ptr<RunDesktop> WaylandDriver::open_for_run(system::ThisProcess& process, const DesktopChoice& choice,
                                                        TextSink& prompts, const Report& report) {
  posix::PosixProcess& native = posix::native(process);
  if (choice.private_desktop) {
    std::unique_ptr<Session> session = listen_everywhere(choice.stop_key, process.stop(), choice.pause_key);
    if (!session || !session->compositor().shortcuts().is_stop_always_heard()) {
      const std::string key = in_quotes(key_name(choice.stop_key));
      report({.severity = Severity::Note,
              .message = by_audience(msg::stop_key_only_in_window(key),
                                     msg::stop_key_only_in_window_in_terminal(key, getpid()))});
    }
    std::unique_ptr<StopListener> listener = std::move(session);
    if (!listener) listener = xwayland_.listen_for(choice.stop_key, process.stop(), choice.pause_key);
    return x11::run_on_private_display(native, choice, std::move(listener), prompts, report);
  }
  try {
    return std::make_unique<WaylandRun>(
        native, kind_, Session::Settings{choice.stop_key, choice.pause_key, as_notes(report)}, prompts);
  } catch (const DesktopUnavailable& refusal) {
    return x11::run_on_users_display(native, choice, prompts, report, refusal);
  }
}

std::optional<Picked> WaylandDriver::await_click(system::ThisProcess& process, Key stop_key, const Report& report,
                                                 const std::function<void()>& on_ready) {
  if (!kind_->can_be_worked()) {
    warn_of_deafness(report);
    return xwayland_.pick(process, stop_key, report, on_ready);
  }
  Session session(*kind_, process.stop(), {.stop_key = stop_key, .on_asking = as_notes(report)});
  TiledScreen screen(session);
  // The first read may be slow, and may fail.
  screen.pixel(screen.monitors().front().corner());
  const XwaylandScale scale(session.compositor().monitors(), xwayland_.open_view()->screen().bounds());
  x11::Picker picker(x11::users_display(), posix::native(process));
  picker.cover_screen();
  on_ready();
  const std::optional<Point> place = picker.wait_for_point();
  if (!place) return std::nullopt;
  // A compositor that draws the pointer into its pictures can leave it out only once it knows where that is.
  session.compositor().pointer().position();
  const Point point = scale.from_x11(*place);
  return Picked{point, screen.pixel(point)};
}

std::vector<UserEvent> WaylandDriver::hear_user(system::ThisProcess& process, const RecordingChoice& choice,
                                                const Report& report, const OnRecording& on_ready) {
  if (!choice.is_private) {
    ready_for_recording(*open_wayland_view(), choice.title);
    warn_of_deafness(report);
  }
  return xwayland_.record(process, choice, report, on_ready);
}

}  // namespace sindarin::wayland
