#include "studio/panel/run_buttons.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QWindow>

#include "studio/kit/widgets.hpp"
#include "studio/panel/big_button.hpp"
#include "studio/panel/messages.hpp"

namespace sindarin::studio {

namespace {

QPushButton* make_big_button(const char* id, Phrase<0> caption, Icon icon, QRgb color, std::function<void()> on_click) {
  auto* button = new BigButton(icon, color);
  name_widget(button, id, caption);
  localise(button, [button, caption] { button->setText(tr_text(caption())); });
  QObject::connect(button, &QPushButton::clicked, button, std::move(on_click));
  return button;
}

}  // namespace

RunButtons::RunButtons(RunOrders orders)
    : orders_(std::move(orders)),
      start_(make_big_button("start", msg::ui_start, Icon::Run, 0x1F7A4D, orders_.start)),
      pause_(make_big_button("pause", msg::ui_panel_pause, Icon::Pause, 0xA86400, orders_.pause)),
      stop_(make_big_button("stop", msg::ui_panel_stop, Icon::Stop, 0xC0303A, [this] { stop(); })) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(8);
  for (QPushButton* button : {start_, pause_, stop_}) row->addWidget(button, 1);
  start_->setToolTip("F5");
  // A field that lost the focus could lose its red message too, and move Start away in the middle of the click.
  start_->setFocusPolicy(Qt::TabFocus);
  for (QPushButton* button : {pause_, stop_}) button->setFocusPolicy(Qt::NoFocus);
  qApp->installEventFilter(this);
  localise(this, [this] { show_choices(); });
}

void RunButtons::offer(const RunChoices& choices) {
  choices_ = choices;
  if (!choices.can_stop) same_stop_.setRemainingTime(0);
  show_choices();
}

void RunButtons::show_choices() {
  const QString caption = tr_text(choices_.is_paused ? msg::ui_resume() : msg::ui_start());
  start_->setText(caption);
  start_->setAccessibleName(caption);
  start_->setEnabled(choices_.can_start);
  pause_->setEnabled(choices_.can_pause);
  stop_->setEnabled(choices_.can_stop);
}

// A second stop cuts `on stop` short, which neither a double click nor an auto-clicker means.
void RunButtons::stop() {
  if (!same_stop_.hasExpired()) return;
  same_stop_.setRemainingTime(1500);
  orders_.stop();
}

// At the press, and of any button: the macro may move the pointer away before the release, or hold the left one. Qt
// then gives all clicks to the widget on which that went down, so they are taken from the window.
bool RunButtons::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) return false;
  if (event->type() == QEvent::MouseButtonPress && watched == window()->windowHandle()) {
    const QWidget* const pressed = childAt(mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()));
    for (QPushButton* button : {pause_, stop_}) {
      if (pressed == button) button->click();
    }
  }
  return watched == pause_ || watched == stop_;
}

}  // namespace sindarin::studio
