#include "studio/run/input_origin.hpp"

#include <QCoreApplication>
#include <QKeyEvent>

#include "worker/protocol.hpp"

namespace sindarin::studio {

InputOrigin::InputOrigin(std::function<void()> catch_up) : catch_up_(std::move(catch_up)) {
  for (QTimer& timer : lately_) {
    timer.setSingleShot(true);
    // With time for the input to get here, which a window manager may hold back.
    timer.setInterval(worker::Sending::period + std::chrono::milliseconds(500));
  }
  QCoreApplication::instance()->installEventFilter(this);
}

bool InputOrigin::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  const bool is_key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (!is_key && type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) return false;
  catch_up_();
  const Device device = is_key ? Device::Keyboard : Device::Mouse;
  // A key that a macro holds down repeats with no word from it, and a long text takes its time to arrive.
  const bool goes_on = is_key && doubt_ == device && static_cast<QKeyEvent*>(event)->isAutoRepeat();
  doubt_ = lately(device).isActive() || goes_on ? std::optional(device) : std::nullopt;
  if (doubt_ == Device::Keyboard) note_macro_at(device);
  return false;
}

}  // namespace sindarin::studio
