#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

#include "studio/rooms/floor/room_grid.hpp"
#include "studio/rooms/play/room_run.hpp"

namespace sindarin::studio {

// How the player acts as the room's users: a few fields, and clicks on the floor.
class UserControls final : public QWidget {
 public:
  UserControls(const wired::Room& room, RoomGrid& floor);

  [[nodiscard]] QString user() const;
  void show_users(const std::vector<UserPiece>& users);

  // The bubble is shown unless the action fails. It may have no text.
  std::function<void(RoomRun::Action, Bubble)> on_action;

 private:
  enum class Tool : std::uint8_t { Walk, Click, ClickTile, Jump };
  using Deed = std::function<void(wired::Engine&, const std::string& user)>;

  // A line that is sent with Enter, and a menu of the suggestions if there are any.
  void add_prompt(QBoxLayout* row, const char* id, Phrase<0> caption, const QStringList& suggestions,
                  const std::function<void(const QString&)>& send);
  void act(const Deed& deed, Bubble::Kind kind = {}, const QString& words = {}) const;
  void enter();
  void use_tile(Point tile, Tool tool);
  void walk_to(Point tile);
  void click_on(Point tile);

  RoomGrid& floor_;
  QComboBox* users_;
  QComboBox* tool_;
  QStringList present_;
};

}  // namespace sindarin::studio
