#pragma once

#include <QLabel>

#include "studio/settings/setting_editor.hpp"

namespace sindarin::studio {

// For what is captured from the screen, or else typed as a few numbers: a Location, a Region or a Color.
class ScreenEditor final : public SettingEditor {
 public:
  ScreenEditor(const FieldSpec& spec, Camera& camera);
  [[nodiscard]] std::string value() const override;
  [[nodiscard]] QString describe(const std::string& value) const override;

 private:
  void show_value(const std::string& value) override;
  void paint_swatch();
  void capture();
  void show_on_screen();
  [[nodiscard]] Message names_of_parts() const;
  // Throws a Failure.
  [[nodiscard]] std::vector<std::int64_t> parts() const;

  Type type_;
  Camera& camera_;
  QLineEdit* field_;
  QLabel* swatch_ = nullptr;
};

// Of a value that the editor of a Color has given.
Color color_of(const std::string& value);

}  // namespace sindarin::studio
