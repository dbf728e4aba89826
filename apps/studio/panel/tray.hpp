#pragma once

#include <QMenu>
#include <QSystemTrayIcon>
#include <QTimer>

#include "studio/kit/icons.hpp"
#include "studio/panel/run_buttons.hpp"

namespace sindarin::studio {

// The panel's icon in the desktop's tray. The window is never left hidden without one.
class Tray final : public QObject {
 public:
  struct Listener {
    RunOrders orders;
    std::function<void()> shown;  // The window has come back.
    std::function<void()> came_or_went;
  };

  Tray(QWidget& window, QString name, Listener listener);

  [[nodiscard]] bool is_there() const { return icon_.isVisible(); }
  // Does nothing if there is no tray.
  void hide_window();
  void show_window();
  void offer(const RunChoices& choices, const QString& activity);

 private:
  void look_for_tray();

  QWidget& window_;
  QString name_;
  Listener listener_;
  QMenu menu_;
  QSystemTrayIcon icon_;
  QAction* start_;
  QAction* pause_;
  QAction* stop_;
  std::optional<Icon> picture_;
  QTimer timer_;
};

}  // namespace sindarin::studio
