#include <QApplication>
#include <QSessionManager>
#include <QTimer>

#include "base/diagnostics/diagnostic.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "desktop/driver.hpp"
#include "looks/looks.hpp"
#include "studio/face/face_helper.hpp"
#include "studio/messages.hpp"
#include "studio/panel/panel_flags.hpp"
#include "studio/panel/panel_window.hpp"
#include "studio/window/main_window.hpp"
#include "system/terminal.hpp"
#include "tooling/face/protocol.hpp"
#include "worker/worker.hpp"

namespace sindarin::studio {
namespace {

struct PanelRequest {
  std::string file;
  bool in_tray = false;
};

// Nothing if it is the Studio that is wanted. Throws a Failure.
std::optional<PanelRequest> panel_asked_for(std::vector<std::string> arguments) {
  if (arguments.empty() || arguments.front() != panel_flag) {
    const std::optional<std::filesystem::path> own = bundle::carried_by_this_program();
    if (!own) return std::nullopt;
    arguments.insert(arguments.begin(), {std::string(panel_flag), own->string()});
  }
  const bool in_tray = std::erase(arguments, tray_flag) > 0;
  if (arguments.size() < 2) throw Failure(msg::ui_panel_needs_file());
  if (arguments.size() > 2) throw Failure(msg::ui_panel_takes_no_more(in_quotes(arguments[2])));
  return PanelRequest{.file = arguments[1], .in_tray = in_tray};
}

int refuse(const Failure& failure, int status) {
  system::write_errors(render(to_diagnostic(failure), system::users_language(), false, "sindarin-studio"));
  return status;
}

int show_panel(const PanelRequest& request) {
  // It may be hidden in the tray when one of its dialogs closes.
  QApplication::setQuitOnLastWindowClosed(false);
  // A desktop that brings back the last session would start this program without the macro's name.
  QObject::connect(
      qApp, &QGuiApplication::saveStateRequest, qApp,
      [](QSessionManager& session) { session.setRestartHint(QSessionManager::RestartNever); }, Qt::DirectConnection);
  PanelWindow window(to_qt(request.file), QApplication::applicationFilePath());
  window.on_closed = [] { QCoreApplication::exit(); };
  window.begin(request.in_tray);
  return QApplication::exec();
}

int show_studio() {
  MainWindow window(QApplication::applicationFilePath());
  window.show();
  QTimer::singleShot(0, &window, [&window] { window.begin(QApplication::arguments().mid(1)); });
  return QApplication::exec();
}

}  // namespace
}  // namespace sindarin::studio

int main(int argc, char** argv) {
  using namespace sindarin;
  be_helper_if_asked(argc, argv);
  std::optional<studio::PanelRequest> panel;
  try {
    const std::vector<std::string> arguments = system::start_process(argc, argv);
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == worker::flag) worker::serve();
    if (first == face::flag) studio::serve_as_face(argc, argv);
    if (first == "--version" || first == "--help" || first == "-h") {
      const Message usage = bundle::carried_by_this_program() ? msg::ui_exported_usage() : msg::ui_usage();
      system::write_output(first == "--version" ? "sindarin-studio " SINDARIN_VERSION "\n"
                                                : usage.in(system::users_language()) + "\n");
      return 0;
    }
    try {
      panel = studio::panel_asked_for(arguments);
    } catch (const Failure& failure) {
      return studio::refuse(failure, 2);
    }
    studio::UsersDesktop::prepare();
  } catch (const Failure& failure) {
    return studio::refuse(failure, 3);
  }

  const QApplication application(argc, argv);
  app::mend_qts_fallbacks();
  QApplication::setApplicationName("sindarin-studio");
  return panel ? studio::show_panel(*panel) : studio::show_studio();
}
