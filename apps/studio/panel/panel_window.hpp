#pragma once

#include "studio/output/console.hpp"
#include "studio/panel/input_guard.hpp"
#include "studio/panel/macro_watch.hpp"
#include "studio/panel/opened_macro.hpp"
#include "studio/panel/tray.hpp"
#include "studio/run/live_run.hpp"
#include "studio/settings/settings_form.hpp"

namespace sindarin::studio {

// The window for someone who only uses a macro. It never starts one by itself.
class PanelWindow final : public QWidget {
 public:
  PanelWindow(const QString& file, QString worker_program);
  ~PanelWindow() override;
  PanelWindow(const PanelWindow&) = delete;
  PanelWindow& operator=(const PanelWindow&) = delete;

  // It shows itself, unless it is to start in the tray and there is one.
  void begin(bool in_tray);

  std::function<void()> on_closed = [] {};

 private:
  // What the strip says while nothing runs.
  struct Verdict {
    Message text;
    bool is_fault = false;
  };

  void closeEvent(QCloseEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

  void lay_out();
  QLayout* make_heading();
  void fit_to_macro();
  void take_keys();
  [[nodiscard]] RunOrders orders();

  void take_up(OpenedMacro macro);
  void look_at_disk();

  void start();
  // False if the user must see to something first, which is then on show.
  bool get_ready();
  void take(const worker::Notice& notice);
  void wind_up();
  void show_state();
  // Gives what it says, without the macro's own status.
  QString fill_strip();

  QString file_;
  QString worker_program_;
  Settings settings_;
  UsersDesktop desktop_;
  Camera camera_;
  OpenedMacro macro_;
  Verdict verdict_;
  bool closes_after_run_ = false;

  QPushButton* options_ = nullptr;
  QToolButton* to_tray_ = nullptr;
  Card* about_ = new Card("about");
  SettingsForm* form_;
  RunButtons* buttons_;
  Card* strip_ = new Card("state");
  QWidget* keys_ = new QWidget;
  Console* messages_ = new Console;

  InputGuard guard_;
  MacroWatch watch_;
  Tray tray_;
  std::unique_ptr<LiveRun> run_;
};

}  // namespace sindarin::studio
