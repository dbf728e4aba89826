#pragma once

#include <QSlider>

#include "studio/settings/setting_editor.hpp"

namespace sindarin::studio {

// A field with arrows, and a slider too if the range is short.
class NumberEditor final : public SettingEditor {
 public:
  explicit NumberEditor(const FieldSpec& spec);
  [[nodiscard]] std::string value() const override;

 private:
  class Spinner;

  void show_value(const std::string& value) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void add_slider();
  void step(int steps);
  [[nodiscard]] bool has_range() const { return least_ != INT64_MIN || most_ != INT64_MAX; }
  [[nodiscard]] std::optional<std::int64_t> typed() const;

  std::int64_t least_;
  std::int64_t most_;
  Spinner* spinner_;
  QSlider* slider_ = nullptr;
};

}  // namespace sindarin::studio
