#pragma once

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "studio/rooms/play/room_run.hpp"

namespace sindarin::studio {

// What stands above the floor in play: pause, step and speed, the room's clock, and the teams' scores.
class Transport final : public QWidget {
 public:
  Transport();

  [[nodiscard]] bool is_paused() const { return pause_->isChecked(); }
  void pause() { pause_->setChecked(true); }
  [[nodiscard]] double speed() const { return speed_->currentData().toDouble(); }
  void show_news(const RoomNews& news);

  std::function<void()> on_step = [] {};
  std::function<void(Duration)> on_skip = [](Duration) {};

 private:
  QToolButton* make_skip_button();

  QToolButton* pause_;
  QComboBox* speed_;
  QLabel* clock_;
  QLabel* game_;
  std::array<QLabel*, 4> scores_{};
};

// "12,50 s", in the user's language.
QString clock_reading(Duration time, int decimals);

}  // namespace sindarin::studio
