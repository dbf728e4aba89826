#include "studio/rooms/room_grid.hpp"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include "base/values/literal.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/messages.hpp"

namespace sindarin::studio {
namespace {

constexpr int tile_side = 44;
constexpr int ruler = 18;
// What lies further out is in the text and the list, but not on the floor.
constexpr Region widest_floor{.x = -50, .y = -50, .width = 250, .height = 250};

void draw_piece(QPainter& painter, const Piece& piece, QRect tile, const QPalette& palette) {
  // A user covers only the lower half, so that what they stand on still shows.
  const QRect body = tile.adjusted(3, piece.is_user ? tile_side / 2 : 3, -2, -2);
  const Hue hue = piece.is_user ? Hue::Blue : Hue::Amber;
  painter.setPen(QPen(ink(hue), 1.5));
  painter.setBrush(piece.is_marked ? ink(hue) : tint(hue));
  painter.drawRoundedRect(body, piece.is_user ? 10 : 4, piece.is_user ? 10 : 4);
  painter.setPen(piece.is_marked ? palette.base().color() : palette.text().color());
  painter.drawText(QRect(body.topLeft(), QSize(body.width(), (tile_side / 2) - 2)), Qt::AlignCenter,
                   painter.fontMetrics().elidedText(piece.name, Qt::ElideRight, body.width() - 1));
}

}  // namespace

RoomGrid::RoomGrid(const char* id) {
  name_widget(this, id, msg::ui_room_floor);
  setFocusPolicy(Qt::StrongFocus);
  show_pieces({});
}

QScrollArea* RoomGrid::in_scroll_area() {
  frame_ = new QScrollArea;
  frame_->setWidget(this);
  frame_->setFocusPolicy(Qt::NoFocus);
  frame_->setBackgroundRole(QPalette::Base);
  return frame_;
}

void RoomGrid::show_pieces(std::vector<Piece> pieces) {
  pieces_ = std::move(pieces);
  floor_ = {.width = 8, .height = 5};
  for (const Piece& piece : pieces_)
    floor_ = enclosing(floor_, overlap({piece.tile.x, piece.tile.y, 2, 2}, widest_floor));
  setFixedSize(area_of({floor_.right(), floor_.bottom()}).x() + 1, area_of({floor_.right(), floor_.bottom()}).y() + 1);
  current_ = floor_.nearest_to(current_);
  update();
}

QRect RoomGrid::area_of(Point tile) const {
  return {ruler + (static_cast<int>(tile.x - floor_.x) * tile_side),
          ruler + (static_cast<int>(tile.y - floor_.y) * tile_side), tile_side, tile_side};
}

Point RoomGrid::tile_at(QPoint place) const {
  return floor_.nearest_to(floor_.corner() + Point{(place.x() - ruler) / tile_side, (place.y() - ruler) / tile_side});
}

QString RoomGrid::describe(Point tile) const {
  QString text = to_qt(literal_of(tile));
  for (const Piece& piece : pieces_) text += piece.tile == tile && text.size() < 400 ? " " + piece.name : QString();
  return text;
}

const Piece* RoomGrid::choose_piece(Point tile) {
  std::vector<const Piece*> there;
  for (const Piece& piece : pieces_) {
    if (piece.tile == tile && there.size() < 40) there.push_back(&piece);
  }
  if (there.size() < 2) return there.empty() ? nullptr : there.front();
  QMenu menu;
  for (const Piece* piece : there) menu.addAction(as_caption(piece->name));
  const qsizetype chosen = menu.actions().indexOf(menu.exec(mapToGlobal(centre_of(tile))));
  return chosen < 0 ? nullptr : there[static_cast<std::size_t>(chosen)];
}

void RoomGrid::move_to(Point tile) {
  current_ = floor_.nearest_to(tile);
  setAccessibleDescription(describe(current_));
  if (frame_ != nullptr)
    frame_->ensureVisible(centre_of(current_).x(), centre_of(current_).y(), tile_side / 2, tile_side / 2);
  update();
}

void RoomGrid::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  QFont small = font();
  small.setPixelSize(10);
  painter.setFont(small);
  painter.setPen(ink(Hue::Grey));
  const Point first = tile_at(event->rect().topLeft());
  const Point last = tile_at(event->rect().bottomRight());
  for (Point at = first; at.y <= last.y; at = {first.x, at.y + 1}) {
    painter.drawText(QRect(0, area_of(at).y(), ruler, tile_side), Qt::AlignCenter, QString::number(at.y));
    for (; at.x <= last.x; ++at.x) {
      painter.fillRect(area_of(at).adjusted(1, 1, 0, 0),
                       (at.x + at.y) % 2 == 0 ? tint(Hue::Grey) : palette().alternateBase().color());
      if (at.y == first.y)
        painter.drawText(QRect(area_of(at).x(), 0, tile_side, ruler), Qt::AlignCenter, QString::number(at.x));
    }
  }
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Piece& piece : pieces_) {
    if (floor_.contains(piece.tile) && event->rect().intersects(area_of(piece.tile)))
      draw_piece(painter, piece, area_of(piece.tile), palette());
  }
  painter.setPen(QPen(palette().highlight(), 2));
  painter.setBrush(Qt::NoBrush);
  if (hasFocus()) painter.drawRect(area_of(current_).adjusted(1, 1, 0, 0));
}

void RoomGrid::mousePressEvent(QMouseEvent* event) {
  is_pressed_ = event->button() == Qt::LeftButton;
  current_ = tile_at(event->pos());
  update();
}

void RoomGrid::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(is_pressed_, false)) return;
  const Point from = current_;
  move_to(tile_at(event->pos()));
  if (from == current_) {
    on_chosen(from);
  } else {
    on_dragged(from, current_);
  }
}

void RoomGrid::mouseDoubleClickEvent(QMouseEvent* event) {
  on_opened(tile_at(event->pos()));
}

void RoomGrid::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const Point step{static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                   static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
  const Point from = current_;
  if (step != Point{}) {
    move_to(from + step);
    if (event->modifiers().testFlag(Qt::ShiftModifier) && from != current_) on_dragged(from, current_);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
    (key == Qt::Key_Space ? on_chosen : on_opened)(from);
  } else {
    QWidget::keyPressEvent(event);
  }
}

bool RoomGrid::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* hover = static_cast<QHelpEvent*>(event);
  QToolTip::showText(hover->globalPos(), as_tooltip(describe(tile_at(hover->pos()))), this);
  return true;
}

}  // namespace sindarin::studio
