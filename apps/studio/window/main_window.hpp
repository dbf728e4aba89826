#pragma once

#include <QMainWindow>
#include <QSplitter>

#include "studio/editor/find_bar.hpp"
#include "studio/rooms/room_panel.hpp"
#include "studio/run/run_control.hpp"
#include "studio/steps/steps_pane.hpp"
#include "studio/tabs/helper_tabs.hpp"
#include "studio/window/settings_pane.hpp"
#include "studio/window/status_line.hpp"
#include "studio/window/view_switch.hpp"

namespace sindarin::studio {

// Puts the parts together. Its menus and tool bars are in menus.cpp.
class MainWindow final : public QMainWindow {
 public:
  explicit MainWindow(const QString& worker_program);
  ~MainWindow() override;
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;

  // Once it is on show: offers back what a crash left, and opens those files, or else the last ones.
  void begin(const QStringList& files);
  [[nodiscard]] Workspace& workspace() const { return *workspace_; }

 private:
  // When an action can be used. `Joinable` is while idle or while only macros run, to which another may be added.
  enum class Time : std::uint8_t {
    Always,
    Idle,
    Running,
    IdleOrHalted,
    Halted,
    IdleOrDebugging,
    Pausable,
    Joinable,
    Runnable,
    TextIdle,  // These two also need the text to be on show.
    TextIdleOrHalted
  };
  struct ActionSpec {
    const char* id;
    Phrase<0> text;
    QKeySequence keys;
    Time time;
    std::function<void()> run;
    std::optional<Icon> icon;
    Phrase<0> short_text;  // On the tool bar.
  };

  void closeEvent(QCloseEvent* event) override;
  void changeEvent(QEvent* event) override;

  void lay_out();
  void add_steps_view();
  void show_views();
  void show_document();
  void show_run_state();
  void show_drafts_fault();
  void go_to(const Place& place);
  void focus_next_pane();
  // For a room, any kind of run is play.
  void start_run(worker::Mode mode, Debugger::Move first_move);
  // False, having said why, if one of them does not fit.
  bool commit_settings();
  void export_current();
  [[nodiscard]] std::string attached_title() const;
  [[nodiscard]] bool shows_text() const;

  void build_menus();
  QMenu* add_menu(const char* id, Phrase<0> title);
  QAction* add_action(QMenu* menu, const ActionSpec& spec);
  void build_file_menu();
  void build_edit_menu();
  void add_name_actions(QMenu* menu);
  void build_run_menu();
  void build_view_menu();
  void build_help_menus();
  void enable_actions();

  Settings settings_;
  UsersDesktop desktop_;
  Camera camera_;
  Workspace* workspace_;
  HelperTabs* helpers_;
  FindBar* find_bar_;
  OutputPanes* output_;
  RoomPanel* room_panel_;
  SettingsPane* settings_pane_;
  StepsPane* steps_pane_ = nullptr;
  ViewSwitch* view_switch_ = nullptr;
  RunControl runs_;
  QSplitter* text_and_settings_ = new QSplitter;
  QLabel* drafts_warning_ = new QLabel;
  StatusLine* status_ = new StatusLine;
  QMenu* edit_menu_ = nullptr;
  QToolBar* tool_bar_ = nullptr;
  QToolBar* step_bar_ = nullptr;
  QAction* pause_ = nullptr;
  QAction* stop_ = nullptr;
  std::vector<std::pair<QAction*, Time>> actions_;
  Message drafts_fault_;
  bool is_closing_ = false;
};

}  // namespace sindarin::studio
