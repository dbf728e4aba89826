#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>
#include <functional>

namespace sindarin::studio {

// A macro's keys and clicks look like the user's. While this is up no key reaches the window, which is to keep its
// controls disabled, and it stays up until the macro's last input has gone by.
class InputGuard final : public QObject {
 public:
  InputGuard(QWidget& window, std::function<void()> on_lowered);

  void raise();
  // Once the macro has stopped sending.
  void lower_soon();
  [[nodiscard]] bool is_up() const { return is_up_; }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;

  QWidget& window_;
  QTimer quiet_;
  QDeadlineTimer patience_;
  bool is_up_ = false;
};

}  // namespace sindarin::studio
