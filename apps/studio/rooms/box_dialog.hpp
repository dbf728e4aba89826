#pragma once

#include <QCheckBox>
#include <QSpinBox>
#include <map>

#include "studio/rooms/furni_picker.hpp"
#include "studio/rooms/room_dialog.hpp"
#include "studio/rooms/variable_picker.hpp"

namespace sindarin::studio {

// The form of any box, made from its declaration: a field for each parameter, in their order.
class BoxDialog final : public RoomDialog {
 public:
  // `box` is null for a new one.
  BoxDialog(QWidget* parent, const wired::Room& edited, const wired::Item& stack, const wired::BoxType& type,
            const wired::Call* box);

 private:
  using Parameter = wired::Parameter;

  [[nodiscard]] std::string part_text() const override;
  void refresh() override;

  [[nodiscard]] std::string written(Parameter parameter) const;
  void add_field(Parameter parameter);
  VariablePicker* make_picker(const char* id, Parameter variable, Parameter scope);
  void add_reference();

  void fill_operations(const std::string& wanted, bool shows_advanced) const;
  void fill_holders(QComboBox* list, wired::Scope scope, const std::string& wanted = {}) const;
  void show_example() const;

  [[nodiscard]] wired::Scope target_scope() const { return target_ != nullptr ? target_->scope() : wired::Scope::User; }
  [[nodiscard]] std::optional<wired::Operation> operation() const;
  // The variable that the reference field names, in the scope that is chosen for it if it has two.
  [[nodiscard]] std::optional<wired::VariableId> reference() const;
  [[nodiscard]] bool needs_list(Parameter list) const;
  [[nodiscard]] std::string value_of(Parameter parameter) const;

  const wired::BoxType& type_;
  const wired::Call* box_;
  wired::BoxSet stack_has_;
  VariablePicker* target_ = nullptr;
  VariablePicker* source_ = nullptr;
  QPushButton* open_picker_ = nullptr;
  QWidget* source_panel_ = nullptr;
  std::map<Parameter, QComboBox*> lists_;
  std::map<Parameter, QLineEdit*> lines_;
  std::map<Parameter, QCheckBox*> flags_;
  std::optional<FurniPicker> furni_;
  QSpinBox* sample_ = nullptr;
  QLabel* example_ = nullptr;
};

}  // namespace sindarin::studio
