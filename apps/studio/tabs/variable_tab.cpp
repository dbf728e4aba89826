#include "studio/tabs/variable_tab.hpp"

#include "studio/kit/messages.hpp"
#include "studio/tabs/messages.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::studio {

VariableTab::VariableTab(Workspace& workspace, std::string type)
    : HelperTab(workspace), type_(std::move(type)), name_(add_field<QLineEdit>(row(), "name", msg::ui_name)) {
  name_->setFixedWidth(name_->fontMetrics().averageCharWidth() * 24);
  setFocusProxy(name_);
  connect(name_, &QLineEdit::textChanged, this, &HelperTab::refresh);
  connect(name_, &QLineEdit::returnPressed, this, [this] { insert(); });
}

Message VariableTab::name_fault() const {
  const Document& script = workspace().current();
  return name().empty() ? msg::ui_give_a_name()
                        : assist::fault_of_new_name(*script.checked(), name(), script.unchecked_names);
}

HelperTab::Offer VariableTab::offer() const {
  if (Message fault = name_fault(); !fault.empty()) return {.remark = std::move(fault), .is_fault = !name().empty()};
  Offer whole = value();
  if (!whole.line.empty()) whole.line = assist::declaration_line(type_, name(), whole.line);
  return whole;
}

void VariableTab::insert() {
  if (offer().line.empty() || workspace().current().isReadOnly()) return;
  HelperTab::insert();
  workspace().current().unchecked_names.push_back(name());
  name_->clear();
}

}  // namespace sindarin::studio
