#pragma once

#include <QPushButton>

#include "base/values/chord.hpp"
#include "studio/settings/setting_editor.hpp"

namespace sindarin::studio {

// For a Macrokey. After Capture it takes the keys or mouse buttons that go down, until the first comes up.
class KeyEditor final : public SettingEditor {
 public:
  KeyEditor(const FieldSpec& spec, UsersDesktop& desktop);
  [[nodiscard]] std::string value() const override { return value_; }
  [[nodiscard]] QString describe(const std::string& value) const override;

 private:
  void show_value(const std::string& value) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  // False if the event is none of its business.
  bool hear(QEvent& event);
  void listen();
  void end_listening(bool is_taken);
  void show_state();

  UsersDesktop& desktop_;
  QLineEdit* field_ = new QLineEdit;
  QPushButton* button_;
  std::string value_;
  std::optional<Chord> heard_;  // Nothing unless it is listening.
};

// The keys of a KeyEditor's value.
Chord chord_of(const std::string& value);

}  // namespace sindarin::studio
