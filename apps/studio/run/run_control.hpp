#pragma once

#include <QPointer>
#include <QTemporaryDir>

#include "studio/capture/camera.hpp"
#include "studio/run/question.hpp"
#include "studio/run/run_report.hpp"
#include "studio/run/worker_process.hpp"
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
  enum class State : std::uint8_t { Idle, Busy, Halted };

  explicit RunControl(Parts parts) : parts_(std::move(parts)) {}

  void start(worker::Mode mode, Debugger::Move first_move = Debugger::Move::Continue);
  void stop();
  void go(Debugger::Move move);
  void send_breakpoints();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_debugging() const { return state_ != State::Idle && work_.mode == worker::Mode::Debug; }
  [[nodiscard]] bool is_recording() const { return state_ != State::Idle && work_.mode == worker::Mode::Record; }
  // What is going on, for the user. Empty while it is idle.
  [[nodiscard]] const Message& activity() const { return activity_; }

  std::function<void()> on_change = [] {};
  std::function<void(const Message&)> on_ended = [](const Message&) {};

 private:
  [[nodiscard]] Debugger::Breakpoints breakpoints() const;
  bool ask_what_to_launch();
  void start_dry_run(const Scene& scene);
  void launch();
  void set_state(State state, Message activity);
  void leave_halt();
  void wind_up();

  void handle(const Diagnostic& diagnostic);
  void handle(const worker::Countdown& countdown);
  void handle(const worker::Halted& halted);
  void handle(const worker::Asked& asked);
  void handle(const worker::Recorded& recorded);
  void handle(const worker::PauseChanged& /*change*/) {}
  void handle(const worker::StatusChanged& /*change*/) {}
  // The other notices are only shown.
  void handle(const auto& result) { report_->add(result); }

  Parts parts_;
  State state_ = State::Idle;
  Message activity_;
  worker::Assignment work_;
  QPointer<Document> document_;
  std::optional<QTemporaryDir> scratch_;
  std::unique_ptr<WorkerProcess> worker_;
  Question question_{parts_.window, parts_.desktop};
  std::optional<RunReport> report_;
  std::string recording_;
};

}  // namespace sindarin::studio
