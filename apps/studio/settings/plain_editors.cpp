#include "studio/settings/plain_editors.hpp"

#include "studio/kit/texts.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {

void TextEditor::show_value(const std::string& value) {
  if (field_->text() == to_qt(value)) return;
  field_->setText(to_qt(value));
  field_->setCursorPosition(0);
}

SwitchEditor::SwitchEditor(const FieldSpec& spec) : SettingEditor(spec) {
  add_main_field(box_, 0);
  connect(box_, &QCheckBox::clicked, this, [this] { enter(value()); });
}

QString SwitchEditor::describe(const std::string& value) const {
  return tr_text(value != "0" ? msg::ui_ticked() : msg::ui_not_ticked());
}

}  // namespace sindarin::studio
