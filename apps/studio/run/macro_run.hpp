#pragma once

#include <QPointer>

#include "studio/capture/users_desktop.hpp"
#include "studio/run/live_run.hpp"
#include "studio/run/run_report.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// As it is printed on a keyboard.
Message readable_hotkey(const worker::HotkeyWanted& hotkey);

// One of the Studio's runs, and what it does to the editor and the panes.
class MacroRun {
 public:
  struct Parts {
    QWidget& window;
    Workspace& workspace;
    OutputPanes& output;
    UsersDesktop& desktop;
    QString worker_program;
  };
  struct Plan {
    QPointer<Document> document;
    bool is_one_step = false;
    ScriptText own_text;  // The document's, as the run begins.
    worker::Assignment work;
  };
  struct Listener {
    std::function<void()> changed;
    std::function<void(const worker::Sending&)> sending;
    std::function<void(MacroRun&, const worker::HotkeyWanted&)> hotkey;
    std::function<void(MacroRun&)> gone;  // It may be destroyed in this.
  };

  MacroRun(Parts parts, Plan plan, Listener listener);

  [[nodiscard]] LiveRun& live() { return live_; }
  [[nodiscard]] Document* document() const { return plan_.document; }
  [[nodiscard]] worker::Mode mode() const { return plan_.work.mode; }
  [[nodiscard]] const QString& name() const { return name_; }
  [[nodiscard]] std::string quoted_name() const;
  [[nodiscard]] bool allows_company() const {
    return mode() == worker::Mode::Run || mode() == worker::Mode::PrivateRun;
  }
  [[nodiscard]] bool is_halted() const { return halt_.has_value(); }
  [[nodiscard]] bool can_pause() const { return !is_halted() && live_.can_pause(); }
  [[nodiscard]] bool has_hotkey(const worker::HotkeyWanted& hotkey) const { return hotkeys_.contains(hotkey.keys); }
  // What is going on, for the user.
  [[nodiscard]] Message activity() const;

  // Its lines in the console bear its name from now on.
  void sign_output() { report_.sign(name_); }
  void go(Debugger::Move move);
  // Once it has gone, and the workspace has been unlocked if it was the last. Gives the summary.
  Message finish();

 private:
  void leave_halt();
  void mark_lines(const worker::Running& running);
  void offer_moments();
  void finish_draft();

  void handle(const Diagnostic& diagnostic);
  void handle(const worker::Halted& halted);
  void handle(const worker::Recorded& recorded);
  void handle(const worker::Running& running) { mark_lines(running_ = running); }
  // NOLINTNEXTLINE(readability-make-member-function-const): the template below would then be the better match.
  void handle(const worker::Sending& input) { listener_.sending(input); }
  void handle(const worker::HotkeyWanted& hotkey);
  void handle(const moments::Moment& moment) { moments_.push_back(moment); }
  void handle(const moments::TestDraft& draft) { draft_ = draft; }
  // The other notices are only shown, but for those that LiveRun keeps to itself.
  void handle(const auto& result) {
    if constexpr (requires { report_.add(result); }) report_.add(result);
  }

  Parts parts_;
  Plan plan_;
  Listener listener_;
  QString name_;
  RunReport report_;
  std::optional<Place> halt_;
  std::string recording_;
  std::vector<moments::Moment> moments_;
  std::optional<moments::TestDraft> draft_;
  std::set<std::vector<Key>> hotkeys_;
  worker::Running running_;
  std::vector<QPointer<Document>> marked_;
  LiveRun live_;
};

}  // namespace sindarin::studio
