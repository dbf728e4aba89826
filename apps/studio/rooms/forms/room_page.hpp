#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <functional>

#include "base/message.hpp"

namespace sindarin::studio {

// A question that is asked beside the floor, so that the room can be seen and clicked meanwhile. Enter answers it, and
// Escape gives it up.
class RoomPage : public QWidget {
 public:
  explicit RoomPage(const Message& title);

  // Once it is on show.
  virtual void begin() = 0;

  std::function<void()> on_accepted = [] {};
  std::function<void()> on_cancelled = [] {};

 protected:
  // After all else, so that Tab reaches them last.
  void add_buttons();

  QVBoxLayout* column;
  QPushButton* accept;

 private:
  void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace sindarin::studio
