#include "studio/panel/tray.hpp"

#include "studio/kit/texts.hpp"
#include "studio/panel/messages.hpp"

namespace sindarin::studio {

Tray::Tray(QWidget& window, QString name, Listener listener)
    : window_(window), name_(std::move(name)), listener_(std::move(listener)) {
  const auto add = [this](Phrase<0> text, const std::function<void()>& act) {
    QAction* action = menu_.addAction(QString(), this, act);
    localise(action, [action, text] { action->setText(tr_text(text())); });
    return action;
  };
  menu_.setObjectName("tray_menu");
  add(msg::ui_show_panel, [this] { show_window(); });
  menu_.addSeparator();
  start_ = add(msg::ui_start, listener_.orders.start);
  pause_ = add(msg::ui_panel_pause, listener_.orders.pause);
  stop_ = add(msg::ui_panel_stop, listener_.orders.stop);
  menu_.addSeparator();
  add(msg::ui_quit_panel, [this] { window_.close(); });
  icon_.setContextMenu(&menu_);
  icon_.setIcon(icon_of(Icon::Program));
  connect(&icon_, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
    if (reason != QSystemTrayIcon::Trigger) return;
    if (window_.isVisible() && !window_.isMinimized()) {
      hide_window();
    } else {
      show_window();
    }
  });
  // Qt does not say when a tray comes or goes.
  connect(&timer_, &QTimer::timeout, this, &Tray::look_for_tray);
  timer_.start(1000);
  icon_.setVisible(QSystemTrayIcon::isSystemTrayAvailable());
}

void Tray::look_for_tray() {
  if (QSystemTrayIcon::isSystemTrayAvailable() == is_there()) return;
  icon_.setVisible(!is_there());
  if (!is_there() && window_.isHidden()) show_window();
  listener_.came_or_went();
}

void Tray::hide_window() {
  look_for_tray();
  if (is_there()) window_.hide();
}

void Tray::show_window() {
  window_.showNormal();
  window_.raise();
  listener_.shown();
}

void Tray::offer(const RunChoices& choices, const QString& activity) {
  start_->setText(tr_text(choices.is_paused ? msg::ui_resume() : msg::ui_start()));
  start_->setEnabled(choices.can_start);
  pause_->setEnabled(choices.can_pause);
  stop_->setEnabled(choices.can_stop);
  const Icon going = choices.is_paused ? Icon::ProgramPaused : Icon::ProgramRunning;
  const Icon picture = choices.can_stop ? going : Icon::Program;
  if (std::exchange(picture_, picture) != picture) icon_.setIcon(icon_of(picture));
  // Some trays take it for markup and some do not, so it cannot be escaped.
  icon_.setToolTip(QString(name_).replace(u'<', u'‹') + '\n' + activity);
}

}  // namespace sindarin::studio
