#pragma once

#include <QLineEdit>

#include "studio/tabs/helper_tab.hpp"

namespace sindarin::studio {

// A helper tab that declares a variable, whose name is checked as it is typed.
class VariableTab : public HelperTab {
 public:
  VariableTab(Workspace& workspace, std::string type);

 protected:
  // The value as a script writes it, or a remark.
  [[nodiscard]] virtual Offer value() const = 0;
  [[nodiscard]] std::string name() const { return name_->text().trimmed().toStdString(); }
  // Empty if the name will do.
  [[nodiscard]] Message name_fault() const;
  void insert() override;

 private:
  [[nodiscard]] Offer offer() const final;

  std::string type_;
  QLineEdit* name_;
};

}  // namespace sindarin::studio
