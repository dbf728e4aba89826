#include "studio/picture_tools/picture_canvas.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <cmath>

#include "studio/capture/overlay.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/pictures/thumbnails.hpp"
#include "vision/erasing.hpp"

namespace sindarin::studio {

PictureCanvas::PictureCanvas() {
  name_widget(this, "canvas", msg::ui_canvas);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setCursor(Qt::CrossCursor);
}

void PictureCanvas::show_picture(const Image& picture) {
  picture_ = to_qt(picture);
  set_zoom(zoom_);
}

void PictureCanvas::set_zoom(int zoom) {
  zoom_ = zoom;
  setFixedSize(picture_.size() * zoom_);
  update();
}

void PictureCanvas::set_aim_side(int side) {
  aim_side_ = side;
  update();
}

QRect PictureCanvas::zoomed(const Region& pixels) const {
  const QRect area = to_rect(pixels);
  return {area.topLeft() * zoom_, area.size() * zoom_};
}

QPoint PictureCanvas::centre_of(Point pixel) const {
  return zoomed({pixel.x, pixel.y, 1, 1}).center();
}

void PictureCanvas::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.fillRect(event->rect(), chequers());
  const QRect seen = QRect(QPoint(event->rect().left() / zoom_, event->rect().top() / zoom_),
                           QPoint(event->rect().right() / zoom_, event->rect().bottom() / zoom_)) &
                     picture_.rect();
  painter.drawImage(zoomed({seen.x(), seen.y(), seen.width(), seen.height()}), picture_, seen);
  if (!shows_aim_ && !(hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))) return;
  const QRect aim = zoomed(vision::under_eraser(aim_, aim_side_));
  painter.setPen(Qt::black);
  painter.drawRect(aim.adjusted(-1, -1, 0, 0));
  painter.setPen(Qt::white);
  painter.drawRect(aim.adjusted(-2, -2, 1, 1));
}

void PictureCanvas::aim_at(const QMouseEvent& event) {
  const QPointF at = event.position() / zoom_;
  aim_ = {std::llround(std::floor(at.x())), std::llround(std::floor(at.y()))};
  shows_aim_ = true;
  update();
}

void PictureCanvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  aim_at(*event);
  on_press(aim_);
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event) {
  const Point from = aim_;
  aim_at(*event);
  if (event->buttons().testFlag(Qt::LeftButton) && aim_ != from) on_drag(from, aim_);
}

void PictureCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) on_release();
}

void PictureCanvas::keyPressEvent(QKeyEvent* event) {
  const Region whole{.width = picture_.width(), .height = picture_.height()};
  if (whole.empty()) {
    QWidget::keyPressEvent(event);
    return;
  }
  const std::int64_t step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
  aim_ = whole.nearest_to(aim_);
  switch (event->key()) {
    case Qt::Key_Left: aim_.x -= step; break;
    case Qt::Key_Right: aim_.x += step; break;
    case Qt::Key_Up: aim_.y -= step; break;
    case Qt::Key_Down: aim_.y += step; break;
    case Qt::Key_Space:
      on_press(aim_);
      on_release();
      break;
    default: QWidget::keyPressEvent(event); return;
  }
  aim_ = whole.nearest_to(aim_);
  shows_aim_ = true;
  on_key_aim(aim_);
  update();
}

void PictureCanvas::leaveEvent(QEvent* /*event*/) {
  shows_aim_ = false;
  update();
}

}  // namespace sindarin::studio
