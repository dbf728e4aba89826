#pragma once

#include <QButtonGroup>
#include <map>

#include "studio/rooms/forms/room_form.hpp"

namespace sindarin::studio {

// What a box's form takes from clicks in the room: its lists of furni, and its tile or area. Each has a button, and the
// clicks go to the one whose button is down.
class FloorPicker final : public QObject {
 public:
  explicit FloorPicker(RoomForm& form);

  // `written` is null if the box has no such list yet.
  void add_list(wired::Parameter parameter, Phrase<0> label, const wired::Value* written);
  void add_place(wired::Parameter parameter, Phrase<0> label, TypedLine* line);
  // A list that has just become needed gets the clicks.
  void show_picks(const std::function<bool(wired::Parameter)>& is_needed);

  [[nodiscard]] bool is_empty(wired::Parameter list) const { return picks_.at(list).furni.empty(); }
  // As a room writes it.
  [[nodiscard]] std::string text_of(wired::Parameter list) const;
  // What a click would do now. Empty if nothing.
  [[nodiscard]] Message advice() const;

 private:
  struct Pick {
    QPushButton* button = nullptr;
    Phrase<0> label;
    TypedLine* line = nullptr;  // Null for a list, which has the rest.
    WrappedLabel* names = nullptr;
    std::vector<std::uint32_t> furni;
    bool is_needed = true;
  };

  Pick& add(wired::Parameter parameter, Phrase<0> label, const std::string& id);
  [[nodiscard]] std::optional<wired::Parameter> current() const;
  void take(Point from, Point to);
  void mark_floor() const;

  RoomForm& form_;
  RoomScene scene_;
  std::map<wired::Parameter, Pick> picks_;
  QButtonGroup buttons_;
};

}  // namespace sindarin::studio
