// The original's five tabs, one for each classic type.
#pragma once

#include <QCheckBox>
#include <array>

#include "studio/capture/camera.hpp"
#include "studio/tabs/variable_tab.hpp"

namespace sindarin::studio {

class LocationTab final : public VariableTab {
 public:
  LocationTab(Workspace& workspace, Camera& camera, std::function<void(Color)> give_color);
  [[nodiscard]] Point point() const { return {.x = x_->value(), .y = y_->value()}; }

 private:
  [[nodiscard]] Offer value() const override;

  QSpinBox* x_;
  QSpinBox* y_;
};

class ColorTab final : public VariableTab {
 public:
  ColorTab(Workspace& workspace, Camera& camera, const LocationTab& location);
  void set_color(Color color);

 private:
  [[nodiscard]] Offer value() const override;
  [[nodiscard]] Color color() const;
  void paint_swatch();

  std::array<QSpinBox*, 3> channels_;
  QLabel* swatch_;
};

// Shows the name of the key that is pressed in it. Tab leaves it, except just after a click or Space on it.
class KeyField final : public QLineEdit {
 public:
  KeyField();
  [[nodiscard]] std::optional<Key> key() const { return key_; }

  UsersDesktop* desktop = nullptr;

 private:
  bool event(QEvent* event) override;
  void show_key();

  std::optional<Key> key_;
  bool takes_tab_ = false;
};

class MacrokeyTab final : public VariableTab {
 public:
  MacrokeyTab(Workspace& workspace, UsersDesktop& desktop);

 private:
  [[nodiscard]] Offer value() const override;

  KeyField* key_;
  std::vector<std::pair<Key, QCheckBox*>> modifiers_;
};

class NumberTab final : public VariableTab {
 public:
  explicit NumberTab(Workspace& workspace);

 private:
  [[nodiscard]] Offer value() const override;

  QLineEdit* value_;
};

class StringTab final : public VariableTab {
 public:
  explicit StringTab(Workspace& workspace);

 private:
  [[nodiscard]] Offer value() const override;

  QLineEdit* value_;
};

}  // namespace sindarin::studio
