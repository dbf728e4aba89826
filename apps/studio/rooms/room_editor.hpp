#pragma once

#include <QMenu>
#include <QStackedLayout>

#include "studio/rooms/forms/room_form.hpp"
#include "studio/rooms/part_list.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// A room's list of parts, or in its place the form of one of them. It keeps nothing of its own: each change is an edit
// of the text, so there is one undo history, and what it cannot read stays as it is.
class RoomEditor final : public QWidget {
 public:
  RoomEditor(Workspace& workspace, RoomGrid& floor);

  // It gives up any form, and takes the floor.
  void show_room(std::shared_ptr<const wired::Room> room);
  void close_form();
  [[nodiscard]] RoomPage* form() const { return form_; }

  // Asks for `show_room` if the text has changed.
  std::function<void()> catch_up = [] {};
  std::function<void()> on_form_changed = [] {};
  std::function<void(const QString&)> on_remark = [](const QString&) {};

 private:
  QLayout* make_buttons();
  QMenu* make_add_menu();
  void take_floor();
  void show_selection();
  void enable_buttons();
  // Null if there is none, or the user would not say which.
  [[nodiscard]] const wired::Item* furni_on(Point tile);

  // Whether the room can be changed. It is first brought up to date with the text.
  bool may_edit();
  void write(const std::string& text);
  void open(RoomPage* page, std::function<void()> on_accepted);
  void open_form(RoomForm* form);
  void add_item(wired::Item::Kind kind);
  void choose_box(wired::BoxKind kind);
  void edit_selected();
  void remove_selected();
  void move_box(int step);
  void move_furni(Point from, Point to);

  Workspace& workspace_;
  RoomGrid& floor_;
  std::shared_ptr<const wired::Room> room_;
  RoomScene scene_;
  QStackedLayout* pages_;
  PartList* parts_;
  QPushButton* add_ = nullptr;
  QList<QAbstractButton*> part_buttons_;
  QList<QAction*> box_actions_;
  RoomPage* form_ = nullptr;
  bool came_from_floor_ = false;
};

}  // namespace sindarin::studio
