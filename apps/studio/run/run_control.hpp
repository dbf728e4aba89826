#pragma once

#include <QInputDialog>
#include <QPointer>
#include <QTemporaryDir>

#include "studio/capture/camera.hpp"
#include "studio/output/output_panes.hpp"
#include "studio/run/worker_process.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// Starts runs of every kind, one at a time, and shows what comes of them.
class RunControl final : public QObject {
 public:
  struct Parts {
    QWidget& window;
    Workspace& workspace;
    OutputPanes& output;
    Camera& camera;
    Platform& platform;
    Settings& settings;
    QString worker_program;
    std::function<std::string()> chosen_title;  // Of the Control tab.
  };
  enum class State : std::uint8_t { Idle, Busy, Halted };

  explicit RunControl(Parts parts) : parts_(std::move(parts)) {}

  void start(Mode mode, Debugger::Move first_move = Debugger::Move::Continue);
  void stop();
  void go(Debugger::Move move);
  void send_breakpoints();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_debugging() const { return state_ != State::Idle && work_.mode == Mode::Debug; }
  [[nodiscard]] bool is_recording() const { return state_ != State::Idle && work_.mode == Mode::Record; }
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
  void answer_when_back(const Answer& answer, std::optional<WindowId> window, int tries_left);

  void handle(const Printed& printed) const;
  void handle(const Diagnostic& diagnostic);
  void handle(const Countdown& countdown);
  void handle(const TimelineEvent& event) const;
  void handle(const TestResult& result);
  void handle(const Halted& halted);
  void handle(const Asked& asked);
  void handle(const Recorded& recorded);
  void handle(const Ended& ended);
  [[nodiscard]] Message summary() const;

  Parts parts_;
  State state_ = State::Idle;
  Message activity_;
  Assignment work_;
  QPointer<Document> document_;
  std::optional<QTemporaryDir> scratch_;
  std::unique_ptr<WorkerProcess> worker_;
  QPointer<QInputDialog> question_;
  std::optional<Ended> ended_;
  std::optional<Place> first_error_;
  std::string recording_;
  int passed_ = 0;
  int failed_ = 0;
};

}  // namespace sindarin::studio
