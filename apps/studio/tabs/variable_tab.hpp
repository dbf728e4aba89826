#pragma once

#include <QLineEdit>

#include "studio/tabs/helper_tab.hpp"
#include "tooling/assist/variables.hpp"

namespace sindarin::studio {

// A helper tab that declares a variable, or updates the one of that name. The name is checked as it is typed.
class VariableTab : public HelperTab {
 public:
  VariableTab(Workspace& workspace, Type type);

 protected:
  // The value as a script writes it, or a remark.
  [[nodiscard]] virtual Offer value() const = 0;
  [[nodiscard]] std::string name() const { return name_->text().trimmed().toStdString(); }
  void insert() final;
  // After a capture: asks whether to update the variable, if the script has it.
  void offer_update();
  void catch_up() override;

  // These are for a tab whose value is in files.
  struct Plan {
    assist::ScriptChange change;
    std::vector<std::pair<std::string, SharedImage>> files;  // To write, by their paths as the script writes them.
    std::vector<std::string> replaced_files;
  };
  [[nodiscard]] virtual bool has_files() const { return false; }
  // Throws a Failure if it cannot be done.
  [[nodiscard]] virtual Plan plan(const assist::CheckedText& text) const;
  // Called when the name stands for another variable, or for none, or its value has changed.
  virtual void reopen(const assist::CheckedText& /*text*/) {}
  virtual void forget_value() {}

 private:
  [[nodiscard]] Offer offer() const final;
  [[nodiscard]] Offer offer_for(const assist::CheckedText& text) const;
  void follow(const assist::CheckedText& text);
  bool is_agreed(const assist::CheckedText& text, const Plan& plan);

  Type type_;
  QLineEdit* name_;
  std::string reopened_;  // Tells one variable, with its value, from any other.
};

}  // namespace sindarin::studio
