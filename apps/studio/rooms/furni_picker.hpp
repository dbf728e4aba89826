#pragma once

#include <QButtonGroup>
#include <QFormLayout>
#include <QPushButton>
#include <map>

#include "studio/rooms/room_grid.hpp"
#include "wired/check/room.hpp"

namespace sindarin::studio {

// A box's lists of furni: a button for each in its form, and one floor on which the chosen list is picked.
class FurniPicker final : public QObject {
 public:
  // The floor goes into `columns` with the first list.
  FurniPicker(const wired::Room& room, QFormLayout& form, QBoxLayout& columns, std::function<void()> on_change);

  // `written` is null if the box has no such list yet.
  void add_list(wired::Parameter parameter, const wired::Value* written);
  void show_lists(const std::function<bool(wired::Parameter)>& is_needed);
  // As a room writes it.
  [[nodiscard]] std::string text_of(wired::Parameter parameter) const;

 private:
  struct List {
    QPushButton* button = nullptr;
    QStringList names;
  };

  QStringList& chosen_list() { return lists_[static_cast<wired::Parameter>(buttons_.checkedId())].names; }
  void toggle(Point tile);

  const wired::Room& room_;
  QFormLayout& form_;
  QBoxLayout& columns_;
  std::function<void()> on_change_;
  std::map<wired::Parameter, List> lists_;
  QButtonGroup buttons_;
  RoomGrid* grid_;
  QWidget* frame_;
};

}  // namespace sindarin::studio
