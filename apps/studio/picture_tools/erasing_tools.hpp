#pragma once

#include <QCheckBox>
#include <QRadioButton>
#include <QSpinBox>

#include "base/values/image.hpp"

namespace sindarin::studio {

// The choice between erasing a colour and rubbing out, and the options of each.
class ErasingTools final : public QWidget {
 public:
  ErasingTools();

  [[nodiscard]] bool rubs_out() const { return eraser_->isChecked(); }
  // Of the square that a click touches at least.
  [[nodiscard]] int side() const { return rubs_out() ? side_->value() : 1; }
  // A click is a stroke that ends where it began.
  [[nodiscard]] Image used_on(Image picture, Point from, Point to) const;

  std::function<void()> on_change = [] {};

 private:
  QRadioButton* wand_;
  QSpinBox* tolerance_ = nullptr;
  QCheckBox* everywhere_;
  QRadioButton* eraser_;
  QSpinBox* side_ = nullptr;
};

}  // namespace sindarin::studio
