// What a box with an operation has in its form.
#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include "studio/rooms/forms/room_form.hpp"

namespace sindarin::studio {

// Seven common operations, and an entry that unfolds the rest. Unfolding chooses nothing.
void fill_operations(QComboBox* list, const std::string& wanted);
wired::Operation operation_in(const QComboBox* list);

// Works the operation out on numbers that the user can see and change.
class OperationExample final : public QWidget {
 public:
  OperationExample();

  // The reference is a number, or else the name of a variable. With neither, there is no result.
  void show_example(wired::Operation operation, std::optional<wired::Int> number, const QString& variable);

 private:
  void work_out();

  wired::Operation operation_ = wired::Operation::Assign;
  std::optional<wired::Int> number_;
  QString variable_;
  QFormLayout* rows_;
  QSpinBox* sample_;
  QLabel* variable_caption_;
  QLineEdit* variable_sample_;
  WrappedLabel* result_;
};

}  // namespace sindarin::studio
