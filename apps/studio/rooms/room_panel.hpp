#pragma once

#include <QStackedWidget>

#include "studio/rooms/play/room_player.hpp"
#include "studio/rooms/room_editor.hpp"

namespace sindarin::studio {

// The floor of the current room, which is either being edited or being played.
class RoomPanel final : public QWidget {
 public:
  RoomPanel(Workspace& workspace, Console& console);

  // The editor or the player, for the window to put beside the floor.
  [[nodiscard]] QStackedWidget* side() const { return side_; }
  // Null if none is open.
  [[nodiscard]] QWidget* form() const { return editor_->form(); }
  [[nodiscard]] QWidget* floor() const { return floor_; }
  // Follows the current document, and hides if that is no room. A change of the text ends play.
  void refresh();
  void toggle_play();

  std::function<void()> on_play_started = [] {};
  std::function<void()> on_form_changed = [] {};

 private:
  void keyPressEvent(QKeyEvent* event) override;
  void end_play();
  void show_mode();

  Workspace& workspace_;
  Console& console_;
  std::shared_ptr<const wired::Room> room_;
  RoomGrid* floor_;
  RoomEditor* editor_;
  QStackedWidget* side_;
  QHBoxLayout* bar_;
  QPushButton* play_;
  QLabel* remark_;
  RoomPlayer* player_ = nullptr;
};

}  // namespace sindarin::studio
