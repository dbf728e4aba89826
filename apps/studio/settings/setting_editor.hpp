#pragma once

#include <QBoxLayout>
#include <QLineEdit>

#include "studio/capture/camera.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::studio {

struct CaptureTools {
  Camera& camera;
  UsersDesktop& desktop;
};

// The field and the buttons for one type of setting. Values are written as in a UserSetting.
class SettingEditor : public QWidget {
 public:
  // The value may be one that no longer fits.
  void present(const std::string& value);
  // Whether the user has changed it since.
  [[nodiscard]] bool is_touched() const { return is_touched_; }
  // Throws a Failure that says what to write instead.
  [[nodiscard]] virtual std::string value() const = 0;
  // For the user to read.
  [[nodiscard]] virtual QString describe(const std::string& value) const;

  // The user has done with a change.
  std::function<void()> on_done = [] {};

 protected:
  explicit SettingEditor(const UserSetting& setting);

  virtual void show_value(const std::string& value) = 0;
  void touch() { is_touched_ = true; }
  // As if the user had typed it.
  void enter(const std::string& value);
  // It is the one that gets the focus, and is called after the setting.
  void add_main_field(QWidget* field, int stretch);
  QLineEdit* add_text_field();
  [[nodiscard]] QHBoxLayout* row() const { return row_; }
  [[nodiscard]] const QString& label() const { return label_; }

 private:
  QHBoxLayout* row_;
  QString label_;
  bool is_touched_ = false;
};

// On one line, and of a length that can be read.
QString label_of(const UserSetting& setting);

}  // namespace sindarin::studio
