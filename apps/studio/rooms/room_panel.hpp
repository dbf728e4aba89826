#pragma once

#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

#include "studio/rooms/part_list.hpp"
#include "studio/rooms/room_player.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// The current room as a floor and a list of its parts. It keeps nothing of its own: each change is an edit of the text,
// so there is one undo history, and what it cannot read stays as it is.
class RoomPanel final : public QWidget {
 public:
  RoomPanel(Workspace& workspace, Console& console);

  // Follows the current document, and hides if that is no room. A change of the text ends play.
  void refresh();
  void toggle_play();

  std::function<void()> on_play_started = [] {};

 private:
  QMenu* make_add_menu();
  void show_room();
  void show_floor();
  void enable_buttons();
  [[nodiscard]] const wired::Item* furni_on(Point tile);

  // The edit gives the new text, or nothing. It gets the room as the text stands now.
  void change(const std::function<std::optional<std::string>(const wired::Room&)>& edit);
  void add_item(wired::Item::Kind kind);
  void add_box(const wired::BoxType& type);
  void edit_selected();
  void move_box(int step);

  Workspace& workspace_;
  Console& console_;
  std::shared_ptr<const wired::Room> room_;
  QStackedLayout* pages_;
  RoomGrid* grid_;
  PartList* parts_;
  QLabel* remark_;
  QPushButton* add_;
  QPushButton* play_;
  QList<QPushButton*> part_buttons_;
  QList<QAction*> box_menus_;
  RoomPlayer* player_ = nullptr;
};

}  // namespace sindarin::studio
