#include "studio/session.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QTextBlock>
#include <QToolBar>
#include <QWindow>
#include <condition_variable>
#include <cstdlib>
#include <sstream>
#include <thread>

#include "studio/rooms/floor/room_grid.hpp"

namespace sindarin::test {
namespace {

// Qt takes the first thread that uses it for the main one, so every session of a process gets the same.
std::future<void> on_qt_thread(std::function<void()> work) {
  struct Desk {
    std::mutex mutex;
    std::condition_variable has_work;
    std::packaged_task<void()> work;
  };
  static Desk* const desk = [] {
    auto* made = new Desk;
    std::thread([made] {
      for (std::unique_lock lock(made->mutex);; std::exchange(made->work, {})())
        made->has_work.wait(lock, [made] { return made->work.valid(); });
    }).detach();
    return made;
  }();
  const std::scoped_lock lock(desk->mutex);
  desk->work = std::packaged_task<void()>(std::move(work));
  desk->has_work.notify_one();
  return desk->work.get_future();
}

// Counts the events of a type that reach a window, or all windows if it is given the application.
class EventCounter final : public QObject {
 public:
  EventCounter(QObject& watched, QEvent::Type type, int& count) : type_(type), count_(count) {
    watched.installEventFilter(this);
  }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (watched->isWindowType() && event->type() == type_) ++count_;
    return false;
  }

  QEvent::Type type_;
  int& count_;
};

QDialog* top_dialog() {
  if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget())) return modal;
  for (QWidget* widget : QApplication::topLevelWidgets()) {
    if (auto* dialog = qobject_cast<QDialog*>(widget); dialog != nullptr && dialog->isVisible()) return dialog;
  }
  return nullptr;
}

QString text_of(const QObject& object) {
  if (const auto* table = qobject_cast<const QTreeWidget*>(&object)) {
    QString rows;
    for (int row = 0; row < table->topLevelItemCount(); ++row) {
      for (int column = 0; column < table->columnCount(); ++column)
        rows += (column == 0 ? "" : "|") + table->topLevelItem(row)->text(column);
      rows += '\n';
    }
    return rows;
  }
  if (const auto* editor = qobject_cast<const QPlainTextEdit*>(&object)) return editor->toPlainText();
  if (const auto* view = qobject_cast<const QAbstractItemView*>(&object)) {
    QString rows;
    for (int row = 0; row < view->model()->rowCount(); ++row)
      rows += view->model()->index(row, 0).data().toString() + '\n';
    return rows;
  }
  if (const auto* list = qobject_cast<const QComboBox*>(&object)) return list->currentText();
  return object.property("text").toString();
}

}  // namespace

std::string studio_program() {
  return SINDARIN_STUDIO_PROGRAM;
}

StudioSession::StudioSession(const Options& options)
    : server(
          {"-screen", "0",
           std::to_string(options.width * options.scale) + "x" + std::to_string(options.height * options.scale) + "x24",
           "-dpi", "96"}),
      scale_(options.scale),
      environment_{{"DISPLAY", server.display()},
                   {"HOME", home.path()},
                   {"XDG_RUNTIME_DIR", home.path()},
                   {"LC_ALL", ""},
                   {"LC_CTYPE", "C.UTF-8"},
                   {"LANGUAGE", ""},
                   {"LC_MESSAGES", options.locale},
                   {"QT_SCALE_FACTOR", std::to_string(options.scale)},
                   {"QT_QPA_PLATFORM", "xcb"},
                   {"XDG_CONFIG_HOME", home.path() / "config"},
                   {"XDG_DATA_HOME", home.path() / "data"},
                   {"DBUS_SESSION_BUS_ADDRESS", "disabled:"}} {
  for (const char* name : {"WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME",
                           "SESSION_MANAGER", "SINDARIN_STOP_KEY", "SINDARIN_PAUSE_KEY"})
    unsetenv(name);
  for (const auto& [name, value] : environment_) setenv(name.c_str(), value.c_str(), 1);
  if (!options.is_first_start) home.write("config/sindarin/studio.ini", "[General]\ncountdown=0\n");

  std::promise<void> shown;
  ended_ = on_qt_thread([this, &shown, &options] {
    int count = 1;
    std::string name = "sindarin-studio";
    std::array<char*, 2> words = {name.data()};
    QApplication application(count, words.data());
    const EventCounter press_counter(application, QEvent::MouseButtonPress, presses_);
    QWindow never_shown;
    marked_window_ = never_shown.winId();
    const EventCounter mark_counter(never_shown, QEvent::Expose, marks_);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setCursorFlashTime(0);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, studio::to_qt(environment_["XDG_CONFIG_HOME"]));
    if (options.has_studio) {
      auto window = std::make_unique<studio::MainWindow>(studio::to_qt(studio_program()));
      window->show();
      window->begin({});
      window_ = std::move(window);
    }
    shown.set_value();
    QApplication::exec();
    window_.reset();
  });
  shown.get_future().wait();
  if (options.has_studio) await([this] { return window_->isActiveWindow(); });
}

StudioSession::~StudioSession() {
  QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
  ended_.wait();
}

QObject& StudioSession::object(const std::string& id) {
  QObject* found = id == "script" ? &document() : static_cast<QObject*>(window_.get());
  if (QDialog* dialog = top_dialog(); dialog != nullptr && id != "script" &&
                                      dialog->findChild<QObject*>(studio::to_qt(id).section('/', 0, 0)) != nullptr)
    found = dialog;
  // A room's form has fields that are called as some of the helper tabs' are.
  if (QObject* form = found != nullptr ? found->findChild<QObject*>("room_form") : nullptr;
      form != nullptr && form->findChild<QObject*>(studio::to_qt(id)) != nullptr)
    found = form;
  for (const QString& name : studio::to_qt(id == "script" ? "" : id).split('/', Qt::SkipEmptyParts)) {
    found = found->findChild<QObject*>(name);
    if (found == nullptr) throw std::runtime_error("no widget " + id);
  }
  return *found;
}

std::string StudioSession::text(const std::string& id) {
  return ask([&] {
    if (id == "title") return window_->windowHandle()->title().toStdString();
    if (id != "dialog") return text_of(object(id)).toStdString();
    const QDialog* dialog = top_dialog();
    if (dialog == nullptr || !dialog->isActiveWindow()) return std::string();
    QString all = dialog->windowTitle();
    for (const QLabel* label : dialog->findChildren<QLabel*>()) all += '\n' + label->text();
    return all.toStdString();
  });
}

bool StudioSession::is_shown(const std::string& id) {
  return ask([&] { return widget(id).isVisible(); });
}

bool StudioSession::is_enabled(const std::string& id) {
  return ask([&] { return object(id).property("enabled").toBool(); });
}

void StudioSession::await(const std::string& id, const std::string& part) {
  if (!eventually([&] { return text(id).find(part) != std::string::npos; }, std::chrono::seconds(40)))
    throw std::runtime_error(id + " never held \"" + part + "\", but: " + text(id) + "\nConsole: " + text("console") +
                             text("dialog"));
  settle();
}

void StudioSession::await(const std::function<bool()>& holds_on_window_thread) {
  if (!eventually([&] { return ask(holds_on_window_thread); }, std::chrono::seconds(40)))
    throw std::runtime_error("a condition never held. Console: " + (window_ ? text("console") : "") + text("dialog"));
  settle();
}

void StudioSession::await_idle() {
  await([this] { return !object("stop").property("enabled").toBool(); });
}

void StudioSession::await_startable() {
  await([this] { return widget("start").isEnabled(); });
}

void StudioSession::await_check() {
  await([this] { return document().is_checked(); });
}

void StudioSession::await_overlay() {
  await(
      [] { return QWidget::keyboardGrabber() != nullptr && QWidget::keyboardGrabber()->windowHandle()->isExposed(); });
}

// Not QGuiApplication::sync, which would not return from a dialog that the input opens.
void StudioSession::await_mark() {
  const int before = ask([this] { return marks_; });
  user.send_expose(marked_window_);
  if (!eventually([&] { return ask([&] { return marks_ > before; }); }))
    throw std::runtime_error("the Studio takes no more events");
  ask([] {
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCursor::pos();  // The server has then had all that Qt asked of it.
  });
}

// Qt takes a dialog for active, and for being where it asked, before the window manager has made either true.
void StudioSession::settle() {
  await_mark();
  user.catch_up_with_window_manager();
  await_mark();
}

// Openbox holds each click back for a moment, and keys that were sent meanwhile would overtake it.
void StudioSession::click_at(QPoint point) {
  const int before = ask([this] { return presses_; });
  user.user_click(1, {point.x(), point.y()});
  if (!eventually([&] { return ask([&] { return presses_ > before; }); }, std::chrono::seconds(40)))
    throw std::runtime_error("the Studio never got the click at " + to_text(Point{point.x(), point.y()}));
  settle();
}

void StudioSession::click_in(const std::string& id, const std::function<QPoint(QWidget&)>& place) {
  settle();
  const QPoint point = ask([&] {
    auto* target = qobject_cast<QWidget*>(&object(id));
    for (const QToolBar* bar : window_->findChildren<QToolBar*>()) {
      if (target == nullptr) target = bar->widgetForAction(qobject_cast<QAction*>(&object(id)));
    }
    if (target == nullptr || !target->isVisible()) throw std::runtime_error(id + " is not on show");
    return target->mapToGlobal(place(*target)) * scale_;
  });
  click_at(point);
}

void StudioSession::click(const std::string& id) {
  click_in(id, [](const QWidget& target) {
    return QPoint(target.inherits("QCheckBox") || target.inherits("QRadioButton") ? 8 : target.width() / 2,
                  target.height() / 2);
  });
}

void StudioSession::click_row(const std::string& id, int row) {
  click_in(id, [row](QWidget& target) {
    const auto& table = dynamic_cast<QTreeWidget&>(target);
    return table.visualItemRect(table.topLevelItem(row)).center() + table.viewport()->pos();
  });
}

void StudioSession::press(const std::string& keys) {
  Words command = {"xdotool", "key"};
  std::istringstream words(keys);
  for (std::string word; words >> word;) command.push_back(word);
  settle();
  server.run_tool(command);
  settle();
}

void StudioSession::type(const std::string& text) {
  const Folder folder;
  settle();
  server.run_tool(
      sindarin_with({"-e", "iodelay 1 msec  type join(read_lines($1), newline)", folder.write("text", text + "\n")}));
  settle();
}

void StudioSession::answer(const std::string& caption) {
  await("dialog", "\n");
  const QPointer<QDialog> dialog = ask([] { return QPointer(top_dialog()); });
  const QPoint point = ask([&] {
    for (const QPushButton* button : dialog->findChildren<QPushButton*>()) {
      if (button->text().remove('&').contains(studio::to_qt(caption)))
        return button->mapToGlobal(button->rect().center()) * scale_;
    }
    throw std::runtime_error("no button " + caption);
  });
  const std::string question = text("dialog");
  click_at(point);
  if (!eventually([&] { return text("dialog") != question; })) throw std::runtime_error("the dialog stayed");
  await([] { return QApplication::activeWindow() != nullptr || top_dialog() == nullptr; });
}

void StudioSession::click_tile(Point tile) {
  click_in("room_grid", [tile](QWidget& floor) { return dynamic_cast<studio::RoomGrid&>(floor).centre_of(tile); });
}

Words StudioSession::choices(const std::string& id) {
  return ask([&] {
    const auto& list = widget<QComboBox>(id);
    Words items(static_cast<std::size_t>(list.count()));
    for (int i = 0; std::string & item : items) item = list.itemText(i++).toStdString();
    return items;
  });
}

void StudioSession::choose(const std::string& id, const std::string& choice) {
  const Words items = choices(id);
  const auto found = std::ranges::find(items, choice);
  if (found == items.end()) throw std::runtime_error(id + " does not offer " + choice);
  click(id);
  await([&] { return widget<QComboBox>(id).view()->isVisible(); });
  press("Home " + repeated("Down ", static_cast<std::size_t>(found - items.begin())) + "Return");
}

void StudioSession::trigger(const std::string& action) {
  QMetaObject::invokeMethod(qApp, [this, action] { widget<QAction>(action).trigger(); }, Qt::QueuedConnection);
  settle();
}

void StudioSession::bring_to_front() {
  server.run_tool(sindarin_with({"-e", "activate($1)", text("title")}));
  await([this] { return window_->isActiveWindow(); });
}

void StudioSession::place(const Region& region) {
  server.run_tool(sindarin_with({"-e", "move_window($1, " + to_text(region) + ")", text("title")}));
  settle();
}

std::string StudioSession::open(const std::string& name, std::string_view bytes) {
  std::string path = home.write(name, bytes);
  ask([&] { workspace().open(studio::to_qt(path)); });
  return path;
}

void StudioSession::open_panel(const std::string& path, bool in_tray) {
  ask([&] {
    window_.reset();
    auto panel = std::make_unique<studio::PanelWindow>(studio::to_qt(path), studio::to_qt(studio_program()));
    panel->begin(in_tray);
    window_ = std::move(panel);
  });
  await([this] { return window_->isHidden() || window_->isActiveWindow(); });
}

void StudioSession::set_countdown(int seconds) {
  ask([&] { widget<QSpinBox>("countdown").setValue(seconds); });
}

}  // namespace sindarin::test
