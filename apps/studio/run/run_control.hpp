#pragma once

#include <QPointer>
#include <QTemporaryDir>

#include "studio/capture/camera.hpp"
#include "studio/run/live_run.hpp"
#include "studio/run/run_report.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// Starts runs of every kind, one at a time, and steers them.
class RunControl final : public QObject {
 public:
  struct Parts {
    QWidget& window;
    Workspace& workspace;
    OutputPanes& output;
    Camera& camera;
    UsersDesktop& desktop;
    Settings& settings;
    QString worker_program;
    std::function<std::string()> chosen_title;  // Of the Control tab.
  };
  enum class State : std::uint8_t { Idle, Busy, Paused, Halted };

  explicit RunControl(Parts parts) : parts_(std::move(parts)) {}

  void start(worker::Mode mode, Debugger::Move first_move = Debugger::Move::Continue);
  void stop();
  void pause();
  void resume();
  void go(Debugger::Move move);
  void send_breakpoints();

  [[nodiscard]] State state() const;
  [[nodiscard]] bool can_pause() const { return state() == State::Busy && run_->can_pause(); }
  [[nodiscard]] bool is_debugging() const { return run_ && work_.mode == worker::Mode::Debug; }
  [[nodiscard]] bool is_recording() const { return run_ && work_.mode == worker::Mode::Record; }
  // What is going on, for the user, and the macro's own status. Both are empty while it is idle.
  [[nodiscard]] Message activity() const;
  [[nodiscard]] QString status() const { return run_ ? run_->status() : QString(); }

  std::function<void()> on_change = [] {};
  std::function<void(const Message&)> on_ended = [](const Message&) {};

 private:
  [[nodiscard]] Debugger::Breakpoints breakpoints() const;
  bool ask_what_to_launch();
  void start_dry_run(const Scene& scene);
  void launch();
  void leave_halt();
  void wind_up();

  void handle(const Diagnostic& diagnostic);
  void handle(const worker::Halted& halted);
  void handle(const worker::Recorded& recorded);
  // The other notices are only shown, but for those that LiveRun keeps to itself.
  void handle(const auto& result) {
    if constexpr (requires { report_->add(result); }) report_->add(result);
  }

  Parts parts_;
  std::optional<Place> halt_;
  worker::Assignment work_;
  QPointer<Document> document_;
  std::optional<QTemporaryDir> scratch_;
  std::unique_ptr<LiveRun> run_;
  std::optional<RunReport> report_;
  std::string recording_;
};

}  // namespace sindarin::studio
