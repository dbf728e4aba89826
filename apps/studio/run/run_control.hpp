#pragma once

#include "studio/capture/camera.hpp"
#include "studio/run/input_origin.hpp"
#include "studio/run/macro_run.hpp"
#include "studio/run/run_rows.hpp"

namespace sindarin::studio {

// Starts runs and steers them. Several macros may run at once; any other kind of run goes alone. The workspace is
// locked until the last has ended.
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

  explicit RunControl(Parts parts);

  // A row for each run, for the window to lay out. It takes no room while there is none.
  [[nodiscard]] QWidget* rows() const { return rows_; }

  // Of the current script. Mode::Run resumes it if it is paused.
  void start(worker::Mode mode, Debugger::Move first_move = Debugger::Move::Continue);
  // Runs that text for real, in place of the document's own. It has the document's name, path and line numbers.
  void try_step(Document& document, ScriptText text);
  void stop_all();
  void pause_all();
  // For a dialog, which the keys of a macro could answer. The macros are paused first, and go on afterwards.
  void with_macros_held(std::function<void()> action);
  // False, having said why, if the key or click that is being acted on may be a running macro's.
  bool is_users_own_input();
  void go(Debugger::Move move);
  void send_breakpoints();

  [[nodiscard]] std::size_t count() const { return runs_.size(); }
  [[nodiscard]] bool is_idle() const { return runs_.empty(); }
  [[nodiscard]] bool has_room_for_a_macro() const { return is_idle() || runs_.front()->allows_company(); }
  [[nodiscard]] bool can_pause() const;
  [[nodiscard]] bool is_debugging() const { return !is_idle() && runs_.front()->mode() == worker::Mode::Debug; }
  [[nodiscard]] bool is_halted() const { return !is_idle() && runs_.front()->is_halted(); }
  [[nodiscard]] bool is_paused() const { return !is_idle() && runs_.front()->live().can_resume(); }

  std::function<void()> on_change = [] {};
  std::function<void(const Message&)> on_ended = [](const Message&) {};  // Of each run, once it has gone.

 private:
  void begin(MacroRun::Plan plan, worker::Mode mode, ScriptText text, Debugger::Move first_move);
  void choose_window(MacroRun::Plan& plan) const;
  bool ask_what_to_launch(worker::Assignment& work);
  void start_dry_run(MacroRun::Plan plan, const Scene& scene);
  void draft_test(const WhyPane::Review& review, const moments::Moment& moment);
  void save_picture(const WhyPane::Review& review, const moments::Moment& moment) const;
  void launch(MacroRun::Plan plan);
  void note_change();
  void keep_holding();
  void act_while_held();
  void warn_of_shared_hotkey(MacroRun& run, const worker::HotkeyWanted& hotkey);
  void wind_up(MacroRun& run);
  [[nodiscard]] Debugger::Breakpoints breakpoints() const;

  Parts parts_;
  RunRows* rows_;
  InputOrigin origin_;
  std::vector<std::unique_ptr<MacroRun>> runs_;
  std::function<void()> held_action_;
  std::vector<QPointer<LiveRun>> held_;
  QTimer held_timer_;
  bool is_acting_ = false;
};

}  // namespace sindarin::studio
