#include "studio/settings/setting_editor.hpp"

#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"
#include "studio/settings/key_editor.hpp"
#include "studio/settings/number_editor.hpp"
#include "studio/settings/plain_editors.hpp"
#include "studio/settings/screen_editor.hpp"

namespace sindarin::studio {

SettingEditor::SettingEditor(const FieldSpec& spec) : row_(new QHBoxLayout(this)), label_(spec.label) {
  row_->setContentsMargins({});
  row_->setSpacing(4);
}

// A field that loses the focus as it goes would call what has already gone.
SettingEditor::~SettingEditor() {
  for (const QObject* child : findChildren<QObject*>()) child->disconnect(this);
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

SettingEditor* make_editor(const FieldSpec& spec, CaptureTools tools) {
  const Type type = spec.type;
  if (spec.is_check_box) return new SwitchEditor(spec);
  if (type == Type::Number) return new NumberEditor(spec);
  if (type == Type::Macrokey) return new KeyEditor(spec, tools.desktop);
  if (type == Type::Location || type == Type::Region || type == Type::Color)
    return new ScreenEditor(spec, tools.camera);
  return new TextEditor(spec);
}

}  // namespace sindarin::studio
