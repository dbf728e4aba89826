#pragma once

#include <QButtonGroup>
#include <QComboBox>

#include "wired/check/room.hpp"

namespace sindarin::studio {

// Four scope icons, and a list of the room's variables in the scope that is chosen.
class VariablePicker final : public QWidget {
 public:
  VariablePicker(const wired::Room& room, const std::string& id, QComboBox* list, bool only_writable);

  // With no name it keeps the variable that it has, if the scope has one called that.
  void choose(wired::Scope scope, const std::string& name = {});
  // As a box has them, where either may be null. With neither, it is the first variable that the room declares.
  void choose_written(const wired::Value* name, const wired::Value* scope);
  [[nodiscard]] wired::Scope scope() const { return static_cast<wired::Scope>(scopes_.checkedId()); }
  [[nodiscard]] std::string variable() const;

  // Both only for what the user does. Another scope also picks another variable.
  std::function<void()> on_picked = [] {};
  std::function<void()> on_scope_changed = [] {};

 private:
  const wired::Room& room_;
  QButtonGroup scopes_;
  QComboBox* list_;
  bool only_writable_;
};

}  // namespace sindarin::studio
