#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <set>

#include "studio/kit/wrapped_label.hpp"
#include "studio/rooms/floor/room_grid.hpp"
#include "studio/rooms/forms/choice_list.hpp"
#include "studio/rooms/forms/room_page.hpp"
#include "studio/rooms/forms/typed_line.hpp"
#include "wired/room_edit.hpp"

namespace sindarin::studio {

// A form for one part of a room. The room's own checker judges each change, and OK is offered only while that brings no
// new error. It has the floor for as long as it is on show.
class RoomForm : public RoomPage {
 public:
  struct Setting {
    std::shared_ptr<const wired::Room> room;
    RoomGrid& floor;
  };
  // From the part's text to the whole room's.
  using Splice = std::function<std::string(const std::string& part)>;

  RoomForm(const Setting& setting, const Message& title, const Message& help, Splice splice);

  void begin() override;
  [[nodiscard]] std::string room_text() const { return splice_(part_text()); }
  [[nodiscard]] virtual std::string part_text() const = 0;

  // For the fields. Each refreshes the form when the user changes it.
  TypedLine* make_line(const std::string& id, const Message& name, TypedLine::Takes takes, const wired::Value* value,
                       bool is_required);
  QComboBox* make_list(const std::string& id, Phrase<0> name);
  QCheckBox* make_flag(const std::string& id, Phrase<0> name, const wired::Value* value, bool usual = false);
  // The line, with a list of what it might say.
  QComboBox* with_suggestions(TypedLine* line, QStringList suggestions);
  void add_row(Phrase<0> caption, QWidget* field) const;
  void refresh();

  const std::shared_ptr<const wired::Room> room;
  RoomGrid& floor;
  QFormLayout* const form;

 protected:
  // Brings the fields in line with one another.
  virtual void align_fields() {}
  // What is still to be chosen, other than in a line, before OK can be offered.
  [[nodiscard]] virtual Message missing_choice() const { return {}; }
  // What to say of a part that is sound, given the room as it would be. It may show that on the floor too.
  virtual void review(const wired::Room& changed) = 0;
  void say(const QString& remark, Hue hue);

 private:
  struct Line {
    TypedLine* field;
    Message name;
    bool is_required;
  };

  bool eventFilter(QObject* watched, QEvent* event) override;
  // Each is false, having said why, if OK cannot be offered.
  bool is_filled_in();
  bool is_sound();

  Splice splice_;
  std::multiset<std::string> old_errors_;
  std::vector<Line> lines_;
  WrappedLabel* verdict_;
};

// Side by side, as one field.
QWidget* in_a_row(std::initializer_list<QWidget*> widgets, QWidget* stretched);

}  // namespace sindarin::studio
