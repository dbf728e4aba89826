#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

#include "base/failure.hpp"
#include "studio/kit/wrapped_label.hpp"

namespace sindarin::studio {

// Asks for a new name, and stays open until its owner accepts it. What comes about a name that is no longer in the
// field is passed over.
class RenameDialog final : public QDialog {
 public:
  RenameDialog(QWidget& parent, const std::string& old_name);

  void refuse(const std::string& name, const Failure& why);
  void refuse_any_name(const Failure& why);
  // Only once the user has seen the caution, if there is one, and has chosen that name again.
  bool agrees_to(const std::string& name, const Message& caution);

  std::function<void(const std::string& name)> on_chosen;

 private:
  [[nodiscard]] std::string chosen_name() const { return field_->text().trimmed().toStdString(); }
  void remark(const QString& text, Hue hue);

  QLineEdit* field_;
  WrappedLabel* remark_ = new WrappedLabel("rename_remark");
  QPushButton* rename_;
};

}  // namespace sindarin::studio
