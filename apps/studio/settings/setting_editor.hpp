#pragma once

#include <QBoxLayout>
#include <QLineEdit>

#include "language/types/type.hpp"
#include "studio/capture/camera.hpp"

namespace sindarin::studio {

struct CaptureTools {
  Camera& camera;
  UsersDesktop& desktop;
};

// A value that the user is asked for: a Number, String, Location, Region, Color or Macrokey.
struct FieldSpec {
  Type type;
  QString label;  // What a screen reader says, and what a capture is headed with. The editor does not show it.
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  bool is_check_box = false;
};

// The field and the buttons for one type of value. Values are written as in a UserSetting, which for all but a String
// is also how a script may write them.
class SettingEditor : public QWidget {
 public:
  ~SettingEditor() override;
  SettingEditor(const SettingEditor&) = delete;
  SettingEditor& operator=(const SettingEditor&) = delete;

  // The value may be one that no longer fits.
  void present(const std::string& value);
  // Whether the user has changed it since.
  [[nodiscard]] bool is_touched() const { return is_touched_; }
  // Throws a Failure that says what to write instead.
  [[nodiscard]] virtual std::string value() const = 0;
  [[nodiscard]] const QString& label() const { return label_; }
  // For the user to read.
  [[nodiscard]] virtual QString describe(const std::string& value) const;

  // The user has done with a change.
  std::function<void()> on_done = [] {};
  // The value has been taken from that part of the screen.
  std::function<void(const Scene&, const Region&)> on_captured = [](const Scene&, const Region&) {};

 protected:
  explicit SettingEditor(const FieldSpec& spec);

  virtual void show_value(const std::string& value) = 0;
  void touch() { is_touched_ = true; }
  // As if the user had typed it.
  void enter(const std::string& value);
  // It is the one that gets the focus, and has the label for its name.
  void add_main_field(QWidget* field, int stretch);
  QLineEdit* add_text_field();
  [[nodiscard]] QHBoxLayout* row() const { return row_; }

 private:
  QHBoxLayout* row_;
  QString label_;
  bool is_touched_ = false;
};

// It is empty until it is given a value with `present`.
SettingEditor* make_editor(const FieldSpec& spec, CaptureTools tools);

}  // namespace sindarin::studio
