#pragma once

#include <QAction>
#include <QApplication>
#include <QMetaObject>
#include <future>

#include "studio/panel/panel_window.hpp"
#include "studio/window/main_window.hpp"
#include "support/eventually.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {

// The Studio, or a panel, on an X server of its own, under Openbox, and a user who works it with real keys and clicks.
// Its window lives on another thread, so that the user can go on while a dialog is open.
//
// A widget or an action goes by its object name. "Tab/name" is one inside that helper tab.
class StudioSession {
 public:
  struct Options {
    std::string locale = "C.UTF-8";
    int scale = 1;
    bool is_first_start = false;
    bool has_studio = true;     // Otherwise there is no window until `open_panel`.
    std::int64_t width = 1024;  // Before scaling.
    std::int64_t height = 768;
  };

  StudioSession() : StudioSession(Options{}) {}
  explicit StudioSession(const Options& options);
  ~StudioSession();
  StudioSession(const StudioSession&) = delete;
  StudioSession& operator=(const StudioSession&) = delete;

  // Runs it on the window's thread.
  template <typename Function>
  auto ask(Function function) {
    std::packaged_task task(std::move(function));
    QMetaObject::invokeMethod(qApp, [&task] { task(); }, Qt::BlockingQueuedConnection);
    return task.get_future().get();
  }
  // Only inside `ask`.
  template <typename Widget = QWidget>
  Widget& widget(const std::string& id) {
    return dynamic_cast<Widget&>(object(id));
  }
  QWidget& window() { return *window_; }
  studio::Workspace& workspace() { return dynamic_cast<studio::MainWindow&>(*window_).workspace(); }
  studio::Document& document() { return workspace().current(); }

  // Whatever it shows, as text. A table has a line for each row, with "|" between the cells. "dialog" is the one on
  // top, "script" the current script, and "title" the window's.
  std::string text(const std::string& id);
  bool is_shown(const std::string& id);
  bool is_enabled(const std::string& id);
  // Returns once the window has dealt with all input so far, and the window manager with all that it was asked.
  void settle();
  // These throw if it does not come, and settle when it has.
  void await(const std::string& id, const std::string& part);
  void await(const std::function<bool()>& holds_on_window_thread);
  void await_idle();
  void await_check();
  void await_overlay();

  // A button, a field, or an action's place on a tool bar.
  void click(const std::string& id);
  void click_row(const std::string& id, int row);
  void click_tile(Point tile);
  // The items of a drop-down list, and opening it to take one.
  Words choices(const std::string& id);
  void choose(const std::string& id, const std::string& choice);
  void click_in(const std::string& id, const std::function<QPoint(QWidget&)>& place);
  // As xdotool names them, with spaces between: "ctrl+s Return".
  void press(const std::string& keys);
  void type(const std::string& text);
  // Presses the dialog's button whose caption holds that.
  void answer(const std::string& caption);
  void trigger(const std::string& action);
  void bring_to_front();
  void place(const Region& region);

  // Saves it in the home folder, and opens it.
  std::string open(const std::string& name, std::string_view bytes);
  // In place of the window that there was.
  void open_panel(const std::string& path, bool in_tray = false);
  // Once the panel's Start can be pressed.
  void await_startable();
  void set_countdown(int seconds);
  [[nodiscard]] Setting setting() const { return {.environment = environment_}; }

  XServer server;
  XClient user{server.display()};
  Folder home;

 private:
  void click_at(QPoint point);

  QObject& object(const std::string& id);
  // Returns once the window has dealt with all that the server has sent it.
  void await_mark();

  int scale_;
  WId marked_window_ = 0;
  int presses_ = 0;  // These two are only for the window's thread.
  int marks_ = 0;
  std::map<std::string, std::string> environment_;
  std::unique_ptr<Process> openbox_ = start_openbox(server);
  std::unique_ptr<QWidget> window_;
  std::future<void> ended_;
};

// The built program.
std::string studio_program();

}  // namespace sindarin::test
