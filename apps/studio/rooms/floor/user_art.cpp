#include "studio/rooms/floor/user_art.hpp"

#include <QPainterPath>
#include <cmath>
#include <numbers>

namespace sindarin::studio {
namespace {

// No shirt has the colour of a team.
constexpr std::array<QRgb, 5> shirt_colors = {0x8E6BBF, 0xF2F2F2, 0xE58FB4, 0x6F7785, 0xB08968};
constexpr std::array<QRgb, 4> skin_colors = {0xF6D3B3, 0xE5B187, 0xC58A5C, 0x96613D};
constexpr std::array<QRgb, 7> hair_colors = {0x2B2320, 0x6B3F22, 0xD9A441, 0xB5482A, 0x3A3550, 0x4A2F1C, 0xCFCFD4};

// A name gives the same looks in every run.
template <std::size_t Count>
QColor color_for_name(const QString& name, const std::array<QRgb, Count>& colors) {
  std::size_t number = 0;
  for (const QChar character : name) number = (number * 31) + character.unicode();
  return colors.at(number % Count);
}

// These draw on a square of 100 units.
void draw_body(QPainter& painter, const UserPiece& user) {
  const qreal swing = std::sin(2 * std::numbers::pi * user.stride);
  const QColor shirt = user.team ? color_of(*user.team) : color_for_name(user.name, shirt_colors);
  for (const int side : {-1, 1}) {
    painter.setBrush(QColor(0x3B4252));
    painter.drawRoundedRect(QRectF(44 + (8 * side), 66, 12, 21 + (4 * swing * side)), 4, 4);
    painter.setBrush(color_for_name(user.name, skin_colors));
    painter.drawEllipse(QPointF(50 + (21 * side), 62 - (5 * swing * side)), 5.5, 5.5);
  }
  painter.setBrush(shirt);
  painter.drawRoundedRect(QRectF(32, 42, 36, 32), 11, 11);
}

void draw_head(QPainter& painter, const UserPiece& user) {
  painter.setBrush(color_for_name(user.name, skin_colors));
  painter.drawEllipse(QPointF(50, 27), 20, 19);
  QPainterPath hair({30, 28});
  hair.cubicTo(26, 0, 74, 0, 70, 28);
  hair.cubicTo(62, 22, 58, 20, 55, 15);
  hair.cubicTo(48, 21, 38, 22, 30, 28);
  painter.setBrush(color_for_name(user.name, hair_colors));
  painter.drawPath(hair);
  painter.setBrush(painter.pen().color());
  for (const qreal x : {43, 57}) painter.drawEllipse(QPointF(x, 30), 1.2, 1.8);
  painter.drawArc(QRectF(44, 32, 12, 8), 210 * 16, 120 * 16);
}

void draw_ice(QPainter& painter, int opacity) {
  painter.setPen(QPen(QColor(0x4FA8DC), 3));
  painter.setBrush(QColor(190, 235, 255, opacity));
  painter.drawRoundedRect(QRectF(15, 3, 70, 92), 10, 10);
  painter.setPen(QPen(Qt::white, 4, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(23, 28, 39, 12);
  painter.drawLine(23, 42, 30, 35);
  painter.drawLine(62, 86, 77, 71);
}

}  // namespace

void draw_user(QPainter& painter, const QRectF& area, const UserPiece& user) {
  painter.save();
  painter.translate(area.topLeft());
  painter.scale(area.width() / 100, area.height() / 100);
  painter.setPen(user.team ? QPen(color_of(*user.team), 5) : QPen(Qt::NoPen));
  painter.setBrush(QColor(0, 0, 0, 55));
  painter.drawEllipse(QPointF(50, 86), 29, 9);
  if (user.is_frozen) draw_ice(painter, 215);
  // A pale rim sets the figure off from whatever it stands on.
  painter.setPen(QPen(QColor(255, 255, 255, 230), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  draw_body(painter, user);
  draw_head(painter, user);
  painter.setPen(QPen(QColor(0x23262D), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  draw_body(painter, user);
  draw_head(painter, user);
  if (user.is_frozen) draw_ice(painter, 55);
  painter.restore();
}

}  // namespace sindarin::studio
