#include "studio/panel/big_button.hpp"

#include <QPainter>

namespace sindarin::studio {

BigButton::BigButton(Icon icon, QRgb color) : color_(color) {
  QFont bold = font();
  bold.setBold(true);
  bold.setPointSizeF(bold.pointSizeF() * 1.1);
  setFont(bold);
  setIcon(icon_of(icon));
  setAttribute(Qt::WA_Hover);
  setMinimumHeight(fontMetrics().height() * 5 / 2);
  // A new caption must not move another button under the pointer.
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void BigButton::paintEvent(QPaintEvent* /*event*/) {
  constexpr int side = 20;
  constexpr int gap = 4;
  const QColor words = isEnabled() ? QColor(Qt::white) : palette().color(QPalette::ButtonText);
  const QColor ground = isDown() ? color_.darker(120) : color_.lighter(underMouse() ? 112 : 100);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(isEnabled() ? ground : QColor(words.red(), words.green(), words.blue(), 110));
  painter.setBrush(isEnabled() ? QBrush(ground) : Qt::NoBrush);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
  painter.setPen(words);
  if (hasFocus()) painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5), 4, 4);

  QPixmap sign = icon().pixmap(QSize(side, side), devicePixelRatio());
  {
    QPainter dye(&sign);
    dye.setCompositionMode(QPainter::CompositionMode_SourceIn);
    dye.fillRect(sign.rect(), words);
  }
  const int left = (width() - side - gap - fontMetrics().horizontalAdvance(text())) / 2;
  painter.drawPixmap(QRect(left, (height() - side) / 2, side, side), sign);
  painter.drawText(rect().adjusted(left + side + gap, 0, 0, 0), Qt::AlignVCenter, text());
}

}  // namespace sindarin::studio
