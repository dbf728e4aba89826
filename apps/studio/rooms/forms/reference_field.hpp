#pragma once

#include "studio/rooms/forms/room_form.hpp"
#include "studio/rooms/forms/variable_picker.hpp"

namespace sindarin::studio {

// A line for a number or a variable, and under it a panel that picks the variable.
class ReferenceField final {
 public:
  // `box` is null for a new one.
  ReferenceField(RoomForm& form, const wired::BoxType& type, wired::Parameter parameter, const wired::Call* box);

  void align(bool is_used);
  // Each gives nothing while the field is not used.
  [[nodiscard]] std::optional<wired::VariableId> variable() const;
  [[nodiscard]] std::optional<wired::Int> number() const;
  [[nodiscard]] std::string written() const { return line_->isEnabled() ? line_->written() : ""; }
  [[nodiscard]] wired::Scope scope() const { return picker_->scope(); }
  // For the rows that say whose variable it is.
  [[nodiscard]] QFormLayout& panel() const { return *panel_; }

 private:
  void take_picked();

  RoomForm& form_;
  TypedLine* line_;
  QPushButton* open_picker_;
  QFormLayout* panel_;
  VariablePicker* picker_;
  QString last_number_;
};

}  // namespace sindarin::studio
