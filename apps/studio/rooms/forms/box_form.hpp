#pragma once

#include <map>

#include "studio/rooms/forms/floor_picker.hpp"
#include "studio/rooms/forms/operation_fields.hpp"
#include "studio/rooms/forms/reference_field.hpp"

namespace sindarin::studio {

// The form of any box, made from its declaration: a field for each parameter, in their order.
class BoxForm final : public RoomForm {
 public:
  // `box` is null for a new one.
  BoxForm(const Setting& setting, const wired::Item& stack, const wired::BoxType& type, const wired::Call* box);

  [[nodiscard]] std::string part_text() const override;

 private:
  using Parameter = wired::Parameter;

  // box_form.cpp: making the fields, and keeping them in line.
  void add_field(Parameter parameter);
  void add_variable(Parameter parameter);
  void add_reference(Parameter parameter);
  void add_list(Parameter parameter);
  void add_line(Parameter parameter);
  void fill_holders(Parameter parameter, const std::string& wanted = {}) const;
  void align_fields() override;
  [[nodiscard]] Message missing_choice() const override;
  void review(const wired::Room& changed) override;

  // box_arguments.cpp: between what the fields hold and what a room writes.
  [[nodiscard]] const wired::Value* given(Parameter parameter) const;
  [[nodiscard]] std::string given_word(Parameter parameter) const;
  [[nodiscard]] bool is_required(Parameter parameter) const;
  // Whom a Target, a Source or a Place chooses among.
  [[nodiscard]] wired::Scope scope_of(Parameter holders) const;
  // What the room takes a choice for when it is left out. Empty if it must be written, or then means none.
  [[nodiscard]] std::string unsaid_choice(Parameter parameter, bool is_list_written) const;
  [[nodiscard]] bool needs_list(Parameter list) const;
  // Empty for what is left out: what does not apply, and a default that was not written before.
  [[nodiscard]] std::string value_of(Parameter parameter) const;
  [[nodiscard]] std::string value_of_list(Parameter parameter) const;
  [[nodiscard]] std::string value_of_flag(Parameter parameter) const;

  const wired::BoxType& type_;
  const wired::Call* box_;
  wired::BoxSet stack_has_;
  VariablePicker* variable_ = nullptr;
  std::optional<ReferenceField> reference_;
  OperationExample* example_ = nullptr;
  std::map<Parameter, QComboBox*> lists_;
  std::map<Parameter, TypedLine*> lines_;
  std::map<Parameter, QCheckBox*> flags_;
  FloorPicker picker_{*this};
};

}  // namespace sindarin::studio
