#include "studio/panel/run_buttons.hpp"

#include <QEvent>

#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/panel/messages.hpp"

namespace sindarin::studio {

RunButtons::RunButtons(RunOrders orders)
    : orders_(std::move(orders)),
      start_(make_button("start", msg::ui_start, orders_.start, Icon::Run)),
      pause_(make_button("pause", msg::ui_panel_pause, orders_.pause, Icon::Pause)),
      stop_(make_button("stop", msg::ui_panel_stop, [this] { stop(); }, Icon::Stop)) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(8);
  QFont bold = font();
  bold.setBold(true);
  for (QPushButton* button : {start_, pause_, stop_}) {
    button->setFont(bold);
    button->setIconSize({20, 20});
    button->setMinimumHeight(fontMetrics().height() * 5 / 2);
    // A new caption must not move another button under the pointer.
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(button, 1);
  }
  start_->setToolTip("F5");
  for (QPushButton* button : {pause_, stop_}) {
    button->setFocusPolicy(Qt::NoFocus);
    button->installEventFilter(this);
  }
  localise(this, [this] { show_choices(); });
}

void RunButtons::offer(const RunChoices& choices) {
  choices_ = choices;
  if (!choices.can_stop) same_stop_.setRemainingTime(0);
  show_choices();
}

void RunButtons::show_choices() {
  const QString caption = tr_text(choices_.is_paused ? msg::ui_go_on() : msg::ui_start());
  start_->setText(caption);
  start_->setAccessibleName(caption);
  const auto show_as = [](QPushButton* button, bool is_enabled, Hue hue) {
    QPalette colors;
    if (is_enabled) colors.setColor(QPalette::Button, tint(hue));
    button->setPalette(colors);
    button->setEnabled(is_enabled);
  };
  show_as(start_, choices_.can_start, Hue::Green);
  show_as(pause_, choices_.can_pause, Hue::Amber);
  show_as(stop_, choices_.can_stop, Hue::Red);
}

// A second stop cuts `on stop` short, which neither a double click nor an auto-clicker means.
void RunButtons::stop() {
  if (!same_stop_.hasExpired()) return;
  same_stop_.setRemainingTime(1500);
  orders_.stop();
}

// At the press, and of any button: the macro may hold the left one, or move the pointer away before the release.
bool RunButtons::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) return false;
  static_cast<QPushButton*>(watched)->click();
  return true;
}

void RunButtons::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) show_choices();
}

}  // namespace sindarin::studio
