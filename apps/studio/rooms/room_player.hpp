#pragma once

#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>

#include "studio/output/console.hpp"
#include "studio/output/place_list.hpp"
#include "studio/rooms/room_grid.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin::studio {

// Plays a room: users enter, walk, click and speak, and time passes only when asked to. Nothing is stored.
class RoomPlayer final : public QWidget {
 public:
  // The room has no errors. What it does is explained in the console.
  RoomPlayer(std::shared_ptr<const wired::Room> room, Console& console);

 private:
  QLayout* make_controls();
  [[nodiscard]] std::string user() const { return users_->currentText().trimmed().toStdString(); }
  void act(const std::function<void()>& action);
  void use_tile(Point tile);
  void explain(const wired::Explanation& line);
  void show_state();
  void show_values();

  std::shared_ptr<const wired::Room> room_;
  Console& console_;
  Random random_{std::nullopt};
  wired::Engine engine_;
  RoomGrid* grid_;
  PlaceList* values_;
  QComboBox* users_ = nullptr;
  QComboBox* tool_ = nullptr;
  QLabel* clock_ = nullptr;
  QElapsedTimer action_time_;
  int lines_in_action_ = 0;
};

}  // namespace sindarin::studio
