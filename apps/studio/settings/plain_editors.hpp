// For a String, and for a check box.
#pragma once

#include <QCheckBox>

#include "studio/settings/setting_editor.hpp"

namespace sindarin::studio {

class TextEditor final : public SettingEditor {
 public:
  explicit TextEditor(const FieldSpec& spec) : SettingEditor(spec), field_(add_text_field()) {}
  [[nodiscard]] std::string value() const override { return field_->text().toStdString(); }

 private:
  void show_value(const std::string& value) override;

  QLineEdit* field_;
};

class SwitchEditor final : public SettingEditor {
 public:
  explicit SwitchEditor(const FieldSpec& spec);
  [[nodiscard]] std::string value() const override { return box_->isChecked() ? "1" : "0"; }
  [[nodiscard]] QString describe(const std::string& value) const override;

 private:
  void show_value(const std::string& value) override { box_->setChecked(value != "0"); }

  QCheckBox* box_ = new QCheckBox;
};

}  // namespace sindarin::studio
