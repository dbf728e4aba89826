#pragma once

#include <QPushButton>

#include "studio/kit/icons.hpp"

namespace sindarin::studio {

// A button of one strong colour while it can be pressed, which is found at a glance from inside a game.
class BigButton final : public QPushButton {
 public:
  BigButton(Icon icon, QRgb color);

 private:
  void paintEvent(QPaintEvent* event) override;

  QColor color_;
};

}  // namespace sindarin::studio
