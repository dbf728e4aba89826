#include "studio/kit/wrapped_label.hpp"

#include <QPainter>
#include <QTextLayout>
#include <cmath>

namespace sindarin::studio {
namespace {

// Gives the height.
int break_into_lines(QTextLayout& layout, const QLabel& label, int width) {
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setText(label.text().replace(u'\n', QChar::LineSeparator));
  layout.setFont(label.font());
  layout.setTextOption(option);
  qreal height = 0;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(width);
    line.setPosition({0, height});
    height += line.height();
  }
  layout.endLayout();
  return static_cast<int>(std::ceil(height));
}

}  // namespace

WrappedLabel::WrappedLabel(const char* id, std::optional<Hue> hue) : hue_(hue) {
  setObjectName(id);
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
}

void WrappedLabel::show_text(const QString& text) {
  setText(text);
  setVisible(!text.isEmpty());
}

void WrappedLabel::set_hue(std::optional<Hue> hue) {
  hue_ = hue;
  update();
}

int WrappedLabel::heightForWidth(int width) const {
  QTextLayout layout;
  return break_into_lines(layout, *this, width);
}

void WrappedLabel::paintEvent(QPaintEvent* /*event*/) {
  QTextLayout layout;
  const int spare = height() - break_into_lines(layout, *this, width());
  QPainter painter(this);
  // It can still be read while its form is locked.
  painter.setPen(hue_ ? ink(*hue_) : palette().color(QPalette::Active, QPalette::WindowText));
  layout.draw(&painter, QPoint(0, std::max(spare / 2, 0)));
}

}  // namespace sindarin::studio
