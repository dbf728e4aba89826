#include "studio/editor/gutter.hpp"

#include <QPainter>
#include <QTextBlock>

#include "studio/editor/code_view.hpp"
#include "studio/kit/theme.hpp"

namespace sindarin::studio {

Gutter::Gutter(CodeView* view) : QWidget(view), view_(view) {
  setObjectName("gutter");
}

QSize Gutter::sizeHint() const {
  const QFontMetrics metrics = view_->fontMetrics();
  return {metrics.height() + metrics.horizontalAdvance(QString::number(std::max(view_->blockCount(), 99))) + 10, 0};
}

void Gutter::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(view_->font());
  painter.fillRect(event->rect(), palette().alternateBase());
  const qreal side = view_->fontMetrics().height();
  for (QTextBlock block = view_->firstVisibleBlock(); block.isValid(); block = block.next()) {
    const qreal top = view_->blockBoundingGeometry(block).translated(view_->contentOffset()).top();
    if (top > event->rect().bottom()) break;
    painter.setPen(block == view_->textCursor().block() ? palette().text().color() : ink(Hue::Grey));
    painter.drawText(QRectF(0, top, width() - 6, side), Qt::AlignRight, QString::number(block.blockNumber() + 1));
    const QPointF centre(2 + (side / 2), top + (side / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink(Hue::Red));
    if (block.userData() != nullptr) painter.drawEllipse(centre, side / 3, side / 3);
    if (std::cmp_not_equal(block.blockNumber() + 1, view_->halt_line())) continue;
    painter.setPen(palette().text().color());
    painter.setBrush(QColor(0xFFC933));
    painter.drawPolygon(QPolygonF({centre + QPointF(-side / 4, -side / 3), centre + QPointF(side / 3, 0),
                                   centre + QPointF(-side / 4, side / 3)}));
  }
}

void Gutter::mousePressEvent(QMouseEvent* event) {
  view_->toggle_breakpoint(view_->cursorForPosition({0, event->pos().y()}).block());
}

}  // namespace sindarin::studio
