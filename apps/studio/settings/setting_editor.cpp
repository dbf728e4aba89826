#include "studio/settings/setting_editor.hpp"

#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {

QString label_of(const UserSetting& setting) {
  constexpr std::size_t longest_label = 300;
  const QString label = to_qt(clipped(setting.label, longest_label)).simplified();
  return label.isEmpty() ? to_qt(clipped(setting.name, longest_label)) : label;
}

SettingEditor::SettingEditor(const UserSetting& setting) : row_(new QHBoxLayout(this)), label_(label_of(setting)) {
  row_->setContentsMargins({});
  row_->setSpacing(4);
}

void SettingEditor::present(const std::string& value) {
  show_value(value);
  is_touched_ = false;
}

QString SettingEditor::describe(const std::string& value) const {
  return to_qt(clipped(value, 200));
}

void SettingEditor::enter(const std::string& value) {
  show_value(value);
  touch();
  on_done();
}

void SettingEditor::add_main_field(QWidget* field, int stretch) {
  field->setObjectName("value");
  field->setAccessibleName(label_);
  row_->addWidget(field, stretch);
  setFocusProxy(field);
}

QLineEdit* SettingEditor::add_text_field() {
  auto* field = new QLineEdit;
  field->setMaxLength(INT_MAX);
  add_main_field(field, 1);
  connect(field, &QLineEdit::textEdited, this, &SettingEditor::touch);
  connect(field, &QLineEdit::editingFinished, this, [this] { on_done(); });
  return field;
}

}  // namespace sindarin::studio
