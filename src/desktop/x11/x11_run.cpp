#include "desktop/x11/x11_run.hpp"

#include "base/text/text.hpp"
#include "desktop/x11/messages.hpp"
#include "desktop/x11/wakefulness/x11_wakefulness.hpp"
#include "desktop/x11/watchdog/watchdog.hpp"
#include "desktop/x11/x11_desktop.hpp"
#include "system/posix/programs/posix_outside.hpp"

namespace sindarin::x11 {

namespace {

PrivateDesktop::Mode mode_for(PrivateMode wish) {
  const bool is_hidden =
      wish == PrivateMode::Hidden || (wish == PrivateMode::WindowIfPossible && users_display().name.empty());
  return is_hidden ? PrivateDesktop::Mode::Hidden : PrivateDesktop::Mode::Window;
}

class X11Run final : public RunDesktop {
 public:
  X11Run(posix::PosixProcess& process, X11Desktop::Settings settings, TextSink& prompts,
         posix::PosixOutside::Launcher launcher = {})
      : process_(process),
        // A private desktop can be seen by its macro while the monitor is off.
        wakefulness_(settings.is_private ? std::nullopt : std::optional(settings.display)),
        watchdog_(settings.display),
        target_(std::move(settings), watchdog_, process.stop()),
        listening_(process.clock(), target_),
        outside_(prompts, guarded(std::move(launcher))) {}

  Desktop get() override {
    return {target_, target_,          target_.windows(), target_, target_.clipboard(), outside_,
            reader_, process_.clock(), process_.stop(),   nullptr, &wakefulness_};
  }
  [[nodiscard]] bool has_users_display() const override { return target_.has_display(); }
  [[nodiscard]] system::Variables private_environment() const override { return {}; }

 private:
  posix::PosixOutside::Launcher guarded(posix::PosixOutside::Launcher launcher) {
    launcher.guard = &watchdog_;
    return launcher;
  }

  posix::PosixProcess& process_;
  X11Wakefulness wakefulness_;
  Watchdog watchdog_;
  X11Desktop target_;
  posix::SteadyClock::Listening listening_;
  posix::PosixOutside outside_;
  TextReader reader_;
};

class PrivateRun final : public RunDesktop {
 public:
  PrivateRun(posix::PosixProcess& process, const DesktopChoice& choice, std::unique_ptr<StopListener> users_stop_key,
             TextSink& prompts, const DesktopDriver::Report& report)
      : desktop_(mode_for(choice.private_desktop.value()), process.clock(), process.stop()),
        users_stop_key_(std::move(users_stop_key)) {
    desktop_.start_server();
    run_.emplace(
        process,
        X11Desktop::Settings{.display = desktop_.display(),
                             .stop_key = choice.stop_key,
                             // A key that is pressed in its window would be heard twice.
                             .pause_key = users_stop_key_ ? std::nullopt : choice.pause_key,
                             .is_private = true},
        prompts,
        posix::PosixOutside::Launcher{.environment = [this] { return desktop_.inner_environment(); },
                                      .start = [this](const posix::Program& program) { desktop_.start(program); }});
    furnish(desktop_, choice.launches, report);
  }

  Desktop get() override { return run_->get(); }
  [[nodiscard]] bool has_users_display() const override { return users_stop_key_ != nullptr; }
  [[nodiscard]] system::Variables private_environment() const override { return desktop_.inner_environment(); }

 private:
  PrivateDesktop desktop_;
  std::unique_ptr<StopListener> users_stop_key_;
  std::optional<X11Run> run_;
};

}  // namespace

void furnish(PrivateDesktop& desktop, const std::vector<std::vector<std::string>>& launches,
             const DesktopDriver::Report& report) {
  desktop.start_window_manager();
  for (const std::vector<std::string>& words : launches) {
    if (desktop.launch(words)) continue;
    report({.severity = Severity::Note, .message = msg::no_window_yet(in_quotes(words.front()))});
  }
  desktop.hand_over();
}

std::unique_ptr<RunDesktop> run_on_users_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                 TextSink& prompts, const DesktopDriver::Report& report,
                                                 std::optional<DesktopUnavailable> refusal) {
  const auto warn = [report](const Message& hint) {
    report({.severity = Severity::Warning, .message = msg::only_x11_is_seen(), .hint = hint});
  };
  return std::make_unique<X11Run>(process,
                                  X11Desktop::Settings{.display = users_display(),
                                                       .stop_key = choice.stop_key,
                                                       .pause_key = choice.pause_key,
                                                       .refusal = std::move(refusal),
                                                       .on_first_look = warn},
                                  prompts);
}

std::unique_ptr<RunDesktop> run_on_private_display(posix::PosixProcess& process, const DesktopChoice& choice,
                                                   std::unique_ptr<StopListener> users_stop_key, TextSink& prompts,
                                                   const DesktopDriver::Report& report) {
  for (const std::vector<std::string>& words : choice.launches) posix::require_program(words.front());
  return std::make_unique<PrivateRun>(process, choice, std::move(users_stop_key), prompts, report);
}

}  // namespace sindarin::x11
