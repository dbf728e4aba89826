#include "desktop/computer.hpp"

#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/input_tap.hpp"
#include "desktop/x11/messages.hpp"
#include "desktop/x11/picker.hpp"
#include "desktop/x11/private_desktop.hpp"
#include "desktop/x11/stop_key.hpp"
#include "desktop/x11/watchdog.hpp"
#include "desktop/x11/x11_desktop.hpp"
#include "system/messages.hpp"
#include "system/posix/file_writer.hpp"
#include "system/posix/real_system.hpp"
#include "system/posix/tesseract.hpp"

namespace sindarin::x11 {
namespace {

using Report = os::Computer::Report;

void warn_of_wayland(const Report& report) {
  if (is_wayland_desktop())
    report({.severity = Severity::Warning, .message = msg::wayland_desktop(), .hint = msg::use_private_desktop()});
}

// Throws a Failure if the user has a display, and no key there by which to stop.
void require_on_keyboard(Key stop_key) {
  if (stop_key == Key::Pause) return;  // Every layout has it, so the usual run is spared a connection.
  try {
    if (is_on_a_keyboard(Connection(users_display()), stop_key)) return;
  } catch (const DesktopUnavailable&) {
    return;
  }
  throw Failure(msg::stop_key_absent(in_quotes(key_name(stop_key))), msg::choose_stop_key());
}

// Null if there is no display.
std::unique_ptr<StopKey> listen_on_users_display(Key stop_key, Stop& stop) {
  try {
    return std::make_unique<StopKey>(users_display(), stop_key,
                                     StopKey::Handlers{.pressed = [&stop] { stop.request(StopCause::User); }});
  } catch (const DesktopUnavailable&) {
    return nullptr;
  }
}

PrivateDesktop::Mode mode_for(os::PrivateMode wish) {
  const bool is_hidden =
      wish == os::PrivateMode::Hidden || (wish == os::PrivateMode::WindowIfPossible && users_display().name.empty());
  return is_hidden ? PrivateDesktop::Mode::Hidden : PrivateDesktop::Mode::Window;
}

class ChosenDesktop final : public os::RealDesktop {
 public:
  ChosenDesktop(const os::DesktopChoice& options, posix::SignalStop& stop, TextSink& prompts, const Report& report);

  Desktop get() override {
    clock_.listen_to(*target_);
    return {*target_, *target_, target_->windows(), *target_, target_->clipboard(), *system_, reader_, clock_, stop_};
  }

 private:
  posix::SignalStop& stop_;
  posix::RealClock clock_;
  std::optional<PrivateDesktop> private_desktop_;
  std::optional<Watchdog> watchdog_;
  std::optional<X11Desktop> target_;
  std::unique_ptr<StopKey> users_stop_key_;
  std::optional<posix::RealSystem> system_;
  posix::Tesseract reader_;
};

ChosenDesktop::ChosenDesktop(const os::DesktopChoice& options, posix::SignalStop& stop, TextSink& prompts,
                             const Report& report)
    : stop_(stop), clock_(stop) {
  const Key stop_key = options.stop_key;
  require_on_keyboard(stop_key);
  for (const std::vector<std::string>& words : options.launches) posix::require_program(words.front());

  // These two fork, so they come before the stop key's threads.
  if (options.private_desktop) private_desktop_.emplace(mode_for(*options.private_desktop), clock_, stop);
  watchdog_.emplace(private_desktop_ ? private_desktop_->display() : users_display());
  posix::RealSystem::Launcher launcher;
  if (private_desktop_) {
    launcher = {.environment = [this] { return private_desktop_->inner_environment(); },
                .start = [this](const posix::Program& program) { private_desktop_->start(program); }};
  }
  launcher.guard = [this](pid_t group, bool must_end) { watchdog_->set_program(group, must_end); };
  system_.emplace(prompts, launcher);
  if (!private_desktop_) {
    target_.emplace(
        X11Desktop::Settings{
            .display = users_display(), .stop_key = stop_key, .on_first_use = [report] { warn_of_wayland(report); }},
        *watchdog_, stop);
    return;
  }

  users_stop_key_ = listen_on_users_display(stop_key, stop);
  private_desktop_->start_server();
  target_.emplace(
      X11Desktop::Settings{.display = private_desktop_->display(), .stop_key = stop_key, .is_private = true},
      *watchdog_, stop);
  private_desktop_->start_window_manager();
  for (const std::vector<std::string>& words : options.launches) {
    if (private_desktop_->launch(words)) continue;
    report({.severity = Severity::Note, .message = msg::no_window_yet(in_quotes(words.front()))});
  }
  private_desktop_->hand_over();
}

class X11Computer final : public os::Computer {
 public:
  Stop& stop() override { return stop_; }

  std::unique_ptr<os::Output> open_output(os::Stream stream, os::Output::Mode mode) override {
    if (stream == os::Stream::Errors) return std::make_unique<posix::FileWriter>(STDERR_FILENO, Message{}, mode, stop_);
    return std::make_unique<posix::FileWriter>(STDOUT_FILENO, msg::standard_output(), mode, stop_);
  }

  std::unique_ptr<os::Output> create_output(const std::string& path, os::Output::Mode mode) override {
    return std::make_unique<posix::FileWriter>(path, mode, stop_);
  }

  std::unique_ptr<os::RealDesktop> open_desktop(const os::DesktopChoice& choice, TextSink& prompts,
                                                const Report& report) override {
    return std::make_unique<ChosenDesktop>(choice, stop_, prompts, report);
  }

  void listen_for(Key stop_key) override { listener_ = listen_on_users_display(stop_key, stop_); }

  std::optional<Picked> pick(Key stop_key, const Report& report, const std::function<void()>& on_ready) override {
    warn_of_wayland(report);
    require_on_keyboard(stop_key);
    listen_for(stop_key);
    Picker picker(users_display(), stop_);
    on_ready();
    return picker.wait_for_click();
  }

  std::vector<UserEvent> record(const os::RecordingChoice& choice, const Report& report,
                                const std::function<void(const std::string&)>& on_ready) override {
    require_on_keyboard(choice.stop_key);
    warn_of_wayland(report);
    InputTap tap(users_display(), choice.title, choice.stop_key, choice.shunned);
    on_ready(tap.window().value_or(WindowInfo{}).title);
    return tap.record(stop_, choice.on_progress);
  }

 private:
  posix::SignalStop stop_;
  std::unique_ptr<StopKey> listener_;
};

}  // namespace
}  // namespace sindarin::x11

std::unique_ptr<sindarin::os::Computer> sindarin::os::open_computer() {
  return std::make_unique<x11::X11Computer>();
}
