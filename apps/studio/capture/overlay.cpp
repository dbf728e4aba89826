#include "studio/capture/overlay.hpp"

#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QTimer>
#include <QWindow>
#include <cmath>

#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {
namespace {

constexpr int magnified_pixels = 15;
constexpr int magnification = 10;
constexpr QRgb panel_color = 0x202226;
constexpr QRgb mark_color = 0xFF3DB0;

void outline(QPainter& painter, const QRectF& area) {
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(Qt::white, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.drawRect(area.adjusted(-2, -2, 2, 2));
  painter.setPen(QPen(QColor(mark_color), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.drawRect(area.adjusted(-2, -2, 2, 2));
}

// The pane whose `side` has that point, or is nearest to it.
const Pane& pane_near(const std::vector<Pane>& panes, Region Pane::* side, Point point) {
  return *std::ranges::min_element(panes, {}, [&](const Pane& pane) {
    const Point gap = (pane.*side).nearest_to(point) - point;
    return std::abs(gap.x) + std::abs(gap.y);
  });
}

QPointF carried(QPointF point, const Region& from, const Region& to) {
  const QRectF source = to_rect(from);
  const QRectF target = to_rect(to);
  return target.topLeft() + ((point - source.topLeft()) * (target.width() / source.width()));
}

}  // namespace

QRect to_rect(const Region& region) {
  return {static_cast<int>(region.x), static_cast<int>(region.y), static_cast<int>(region.width),
          static_cast<int>(region.height)};
}

Overlay::Overlay(UsersDesktop& desktop, Request request, Done done)
    : QWidget(nullptr, Qt::Window | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::BypassWindowManagerHint),
      request_(std::move(request)),
      done_(std::move(done)) {
  name_widget(this, "overlay", msg::ui_capture);
  setAccessibleDescription(request_.instruction);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setAttribute(Qt::WA_QuitOnClose, false);
  setMouseTracking(true);
  setCursor(request_.task == Task::Look ? Qt::ArrowCursor : Qt::CrossCursor);
  for (const Pane& pane : request_.shot.panes) own_ = enclosing(own_, pane.own);
  // Qt keeps a monitor's corner in physical pixels, and scales only what is measured from it.
  const QPoint corner = to_rect(own_).topLeft();
  const QScreen* first = QGuiApplication::screenAt(corner);
  const qreal scale = (first != nullptr ? first : screen())->devicePixelRatio();
  const QSizeF size = QSizeF(to_rect(own_).size()) / scale;
  setGeometry(
      QRect(corner, QSize(static_cast<int>(std::ceil(size.width())), static_cast<int>(std::ceil(size.height())))));
  show();
  // A modal dialog lets input through to its own windows. This comes after `show`, so that only Qt knows of it.
  windowHandle()->setTransientParent(QGuiApplication::modalWindow());
  windowHandle()->installEventFilter(this);
  try {
    desktop.spread(winId(), own_);
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): a dialog would open under it. A click still ends it.
  }
  // A game that has captured the mouse lets go of it only when it loses the focus.
  activateWindow();
  grabKeyboard();
  aim(pixel_at(mapFromGlobal(QCursor::pos())));
}

void Overlay::aim(QPoint pixel) {
  const QImage& picture = request_.shot.picture;
  aim_ = {std::clamp(pixel.x(), 0, picture.width() - 1), std::clamp(pixel.y(), 0, picture.height() - 1)};
  update();
}

// By the time that a widget gets an event, its position has been rounded to a logical pixel.
bool Overlay::eventFilter(QObject* /*window*/, QEvent* event) {
  if (event->isSinglePointEvent()) pointer_ = pixel_at(static_cast<QSinglePointEvent*>(event)->position());
  return false;
}

QPoint Overlay::pixel_at(QPointF place) const {
  const QPoint own = (place * devicePixelRatio()).toPoint() + to_rect(own_).topLeft();
  const Pane& pane = pane_near(request_.shot.panes, &Pane::own, {own.x(), own.y()});
  const QPointF pixel = carried(QPointF(own) + QPointF(0.5, 0.5), pane.own, pane.pixels);
  return QPoint(qFloor(pixel.x()), qFloor(pixel.y())) - picture_corner();
}

QRectF Overlay::logical(const QRect& pixels) const {
  const QRect area = pixels.translated(picture_corner());
  const auto place_of = [this](QPointF point, QPoint pixel) {
    const Pane& pane = pane_near(request_.shot.panes, &Pane::pixels, {pixel.x(), pixel.y()});
    return (carried(point, pane.pixels, pane.own) - to_rect(own_).topLeft()) / devicePixelRatio();
  };
  return {place_of(area.topLeft(), area.topLeft()), place_of(QRectF(area).bottomRight(), area.bottomRight())};
}

QPoint Overlay::picture_corner() const {
  return to_rect(Region{}.at(request_.shot.corner)).topLeft();
}

QRect Overlay::selection() const {
  return QRect::span(request_.task == Task::PickRegion ? anchor_.value_or(aim_) : aim_, aim_);
}

void Overlay::mouseMoveEvent(QMouseEvent* /*event*/) {
  // A point is where the button went down, however the hand slips before it is up.
  if (request_.task == Task::PickRegion || !anchor_) aim(pointer_);
}

void Overlay::mousePressEvent(QMouseEvent* event) {
  aim(pointer_);
  if (event->button() == Qt::LeftButton) anchor_ = aim_;
}

// Both ends of a click or a key are swallowed, so it ends at the release.
void Overlay::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::RightButton) finish(false);
  if (event->button() != Qt::LeftButton || !anchor_) return;
  if (request_.task == Task::PickRegion) aim(pointer_);
  if (request_.task == Task::PickRegion && *anchor_ == aim_) {
    anchor_.reset();
  } else {
    finish(true);
  }
}

void Overlay::keyPressEvent(QKeyEvent* event) {
  const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 1;
  switch (event->key()) {
    case Qt::Key_Left: aim(aim_ - QPoint(step, 0)); break;
    case Qt::Key_Right: aim(aim_ + QPoint(step, 0)); break;
    case Qt::Key_Up: aim(aim_ - QPoint(0, step)); break;
    case Qt::Key_Down: aim(aim_ + QPoint(0, step)); break;
    case Qt::Key_Escape:
    case Qt::Key_Space:
    case Qt::Key_Enter:
    case Qt::Key_Return: closing_key_ = event->key(); break;
    default: break;
  }
}

void Overlay::keyReleaseEvent(QKeyEvent* event) {
  if (event->isAutoRepeat() || event->key() != closing_key_) return;
  if (closing_key_ != Qt::Key_Escape && request_.task == Task::PickRegion && !anchor_) {
    anchor_ = aim_;
  } else {
    finish(closing_key_ != Qt::Key_Escape);
  }
}

void Overlay::finish(bool is_accepted) {
  if (std::exchange(is_finished_, true)) return;
  releaseKeyboard();
  // To hide it would activate the game for an instant, and under Wine the game may then keep the keys.
  setGeometry(to_rect(Region{.width = 1, .height = 1}.at(own_.corner() - Point{1000, 1000})));
  const QRect chosen = selection();
  const Region region{request_.shot.corner.x + chosen.x(), request_.shot.corner.y + chosen.y(), chosen.width(),
                      chosen.height()};
  QTimer::singleShot(0, this, [this, result = is_accepted ? std::optional(region) : std::nullopt] {
    QGuiApplication::sync();
    done_(result);
    deleteLater();
  });
}

void Overlay::paint_magnifier(QPainter& painter) const {
  constexpr int side = magnified_pixels * magnification;
  const int line = fontMetrics().height();
  const QPointF at = logical({aim_, aim_}).topLeft();
  // The arrow keys move the aim, and not the pointer.
  painter.setPen(QPen(QColor(mark_color), 1.5));
  for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
    painter.drawLine(at + (way * 4), at + (way * 14));
  QRectF panel(at + QPointF(24, 24), QSizeF(side + 8, side + 14 + (2 * line)));
  if (panel.right() > width()) panel.moveRight(at.x() - 24);
  if (panel.bottom() > height()) panel.moveBottom(at.y() - 24);
  painter.fillRect(panel, QColor(panel_color));

  const QRectF lens(panel.topLeft() + QPointF(4, 4), QSizeF(side, side));
  constexpr int half = magnified_pixels / 2;
  painter.drawImage(lens,
                    request_.shot.picture.copy(aim_.x() - half, aim_.y() - half, magnified_pixels, magnified_pixels));
  outline(painter,
          {lens.topLeft() + QPointF(half * magnification, half * magnification), QSizeF(magnification, magnification)});

  const Point point = Point{aim_.x(), aim_.y()} + request_.shot.corner - request_.origin;
  const QString detail = anchor_ && request_.task == Task::PickRegion
                             ? QString("%1×%2").arg(selection().width()).arg(selection().height())
                             : to_qt(literal_of(Color::unpack(request_.shot.picture.pixel(aim_))));
  painter.setPen(Qt::white);
  painter.drawText(panel.adjusted(0, side + 6, 0, 0), Qt::AlignCenter, to_qt(literal_of(point)) + "\n" + detail);
}

void Overlay::paint_instruction(QPainter& painter) const {
  const QScreen* monitor = QGuiApplication::screenAt(QCursor::pos());
  const QRect area = monitor != nullptr ? QRect(mapFromGlobal(monitor->geometry().topLeft()), monitor->size()) : rect();
  constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
  QRect box =
      fontMetrics().boundingRect(area.adjusted(40, 0, -40, 0), flags, request_.instruction).adjusted(-14, -8, 14, 8);
  box.moveTop(area.top() + 16);
  if (box.adjusted(-30, -30, 30, 30).contains(logical({aim_, aim_}).topLeft().toPoint()))
    box.moveBottom(area.bottom() - 16);
  painter.fillRect(box, QColor(panel_color));
  painter.setPen(Qt::white);
  painter.drawText(box, flags, request_.instruction);
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (const Pane& pane : request_.shot.panes) {
    const QRect pixels = to_rect(pane.pixels).translated(-picture_corner());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pane.own.width != pane.pixels.width);
    painter.drawImage(logical(pixels), request_.shot.picture, pixels);
  }
  painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
  for (const Region& mark : request_.marks)
    outline(painter, logical(to_rect(mark.at(mark.corner() - request_.shot.corner))));
  if (anchor_ && request_.task == Task::PickRegion) outline(painter, logical(selection()));
  paint_instruction(painter);
  if (request_.task != Task::Look) paint_magnifier(painter);
}

}  // namespace sindarin::studio
