#include <QApplication>
#include <QTimer>
#include <cstdio>

#include "desktop/driver.hpp"
#include "studio/messages.hpp"
#include "studio/window/main_window.hpp"
#include "system/terminal.hpp"
#include "worker/worker.hpp"

int main(int argc, char** argv) {
  using namespace sindarin;
  be_helper_if_asked(argc, argv);
  const std::vector<std::string> arguments = system::start_process(argc, argv);
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == worker::flag) worker::serve();
  if (first == "--version" || first == "--help" || first == "-h") {
    std::puts(first == "--version" ? "sindarin-studio " SINDARIN_VERSION
                                   : msg::ui_usage().in(language_of_environment()).c_str());
    return 0;
  }
  if (const Message fault = studio::UsersDesktop::prepare(); !fault.empty()) {
    std::fprintf(stderr, "sindarin-studio: %s\n", fault.in(language_of_environment()).c_str());
    return 3;
  }

  const QApplication application(argc, argv);
  QApplication::setApplicationName("sindarin-studio");
  studio::MainWindow window(QApplication::applicationFilePath());
  window.show();
  QTimer::singleShot(0, &window, [&window] { window.begin(QApplication::arguments().mid(1)); });
  return QApplication::exec();
}
