#include "studio/panel/input_guard.hpp"

#include <QGuiApplication>
#include <QWindow>

namespace sindarin::studio {

InputGuard::InputGuard(QWidget& window, std::function<void()> on_lowered) : window_(window) {
  // A window manager holds each click back for a moment, so some are on their way when the macro has ended.
  quiet_.setSingleShot(true);
  quiet_.setInterval(300);
  connect(&quiet_, &QTimer::timeout, this, [this, on_lowered = std::move(on_lowered)] {
    is_up_ = false;
    on_lowered();
  });
  qApp->installEventFilter(this);
}

void InputGuard::raise() {
  is_up_ = true;
  quiet_.stop();
}

void InputGuard::lower_soon() {
  constexpr int longest_wait = 3000;  // Or a user who kept on clicking would keep it up.
  if (!is_up_ || quiet_.isActive()) return;
  patience_.setRemainingTime(longest_wait);
  quiet_.start();
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
  if (!is_up_) return false;
  const auto* widget = qobject_cast<QWidget*>(watched);
  if (watched != window_.windowHandle() && (widget == nullptr || widget->window() != &window_)) return false;
  const QEvent::Type type = event->type();
  const bool is_key = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
  const bool is_click = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease;
  if ((is_key || is_click) && quiet_.isActive() && !patience_.hasExpired()) quiet_.start();
  // A menu would take the next click, which may be the user's on Stop.
  if (!is_key && type != QEvent::ContextMenu) return false;
  event->accept();
  return true;
}

}  // namespace sindarin::studio
