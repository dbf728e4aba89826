#include "studio/kit/card.hpp"

#include <QBoxLayout>
#include <QPainter>

namespace sindarin::studio {
namespace {

constexpr int card_margin = 9;
constexpr int card_icon_side = 20;

}  // namespace

Card::Card(const char* id)
    : heading_(new WrappedLabel((QByteArray(id) + "_heading").constData())),
      text_(new WrappedLabel((QByteArray(id) + "_text").constData())) {
  setObjectName(id);
  QFont bold = font();
  bold.setBold(true);
  heading_->setFont(bold);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins((2 * card_margin) + card_icon_side, card_margin, card_margin, card_margin);
  column->setSpacing(3);
  column->addWidget(heading_);
  column->addWidget(text_);
}

void Card::present(Hue hue, Icon icon, const QString& heading, const QString& text) {
  hue_ = hue;
  icon_ = icon;
  heading_->show_text(heading);
  text_->show_text(text);
  show();
  update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(tint(hue_));
  painter.drawRoundedRect(rect(), 6, 6);
  // Beside the first line of a long text, and in the middle of a short one.
  const bool is_long = height() > 3 * (fontMetrics().height() + card_margin);
  const int top = ((is_long ? fontMetrics().height() + (2 * card_margin) : height()) - card_icon_side) / 2;
  icon_of(icon_).paint(&painter, card_margin, top, card_icon_side, card_icon_side);
}

}  // namespace sindarin::studio
