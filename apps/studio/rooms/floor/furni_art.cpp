#include "studio/rooms/floor/furni_art.hpp"

#include <QPainterPath>
#include <QPixmapCache>
#include <cmath>
#include <numbers>

namespace sindarin::studio {
namespace {

// On a square of 100 units.
class FurniArtist {
 public:
  FurniArtist(QPainter& painter, const FurniStyle& style, wired::Int state)
      : painter_(painter), style_(style), state_(state), color_(style.color), dark_(color_.darker(175)) {}

  void draw() {
    using enum FurniStyle::Shape;
    if (style_.shape != Wall && style_.shape != Gate && style_.shape != Dice) base();
    switch (style_.shape) {
      case Plain: fill(accent()).drawRoundedRect(QRectF(30, 24, 40, 40), 8, 8); break;
      case Emblem: emblem(); break;
      case Wall: wall(); break;
      case Gate: gate(); break;
      case Dice: dice(); break;
      case Finish: finish(); break;
      case Switch: lever(); break;
      case Portal: portal(); break;
      case Seat: seat(); break;
      case Ball: ball(); break;
      case Lamp: lamp(); break;
      case Plant: plant(); break;
      case Coin: coin(); break;
      case Trophy: trophy(); break;
      case Arrow: arrow(); break;
      case Ice: snowflake(); break;
      case Gem: gem(); break;
      case Ladder: ladder(); break;
      case Snake: snake(); break;
      case Mud: mud(); break;
      case Rock: rock(); break;
      case Table: table(); break;
      case Board: board(); break;
    }
  }

 private:
  static constexpr QPointF middle{50, 45};
  static constexpr QRgb lit = 0xFFE45C;
  static constexpr QRgb gold = 0xF5C431;

  [[nodiscard]] bool is_on() const { return state_ != 0; }
  [[nodiscard]] QColor accent() const { return is_on() ? QColor(lit) : color_.lighter(135); }
  QPainter& fill(const QColor& color) {
    painter_.setPen(QPen(dark_, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(color);
    return painter_;
  }
  QPainter& stroke(const QColor& color, qreal width) {
    painter_.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(Qt::NoBrush);
    return painter_;
  }
  static QPointF round_the_middle(qreal radius, qreal turns) {
    const qreal angle = 2 * std::numbers::pi * turns;
    return middle + (radius * QPointF(std::sin(angle), -std::cos(angle)));
  }
  static QPolygonF star(int points, qreal outer, qreal inner) {
    QPolygonF corners;
    for (int i = 0; i < 2 * points; ++i) corners << round_the_middle(i % 2 == 0 ? outer : inner, i / (2.0 * points));
    return corners;
  }

  // What is solid stands up from the floor, and the rest lies flat on it.
  void block(const QColor& top) {
    fill(top.darker(150)).drawRoundedRect(QRectF(4, 14, 92, 83), 9, 9);
    fill(top).drawRoundedRect(QRectF(4, 3, 92, 78), 9, 9);
  }
  void base() {
    const QColor color = is_on() ? color_.lighter(115) : color_;
    if (style_.is_solid) {
      block(color);
    } else {
      fill(color).setPen(QPen(color_.darker(125), 3));
      painter_.drawRoundedRect(QRectF(7, 7, 86, 86), 14, 14);
    }
  }

  void emblem() {
    constexpr auto stars =
        std::to_array<std::pair<int, qreal>>({{2, 27}, {5, 12}, {3, 27}, {4, 10}, {12, 26}, {3, 13}, {8, 17}});
    const auto [points, inner] = stars.at(static_cast<std::size_t>(style_.emblem) % stars.size());
    fill(is_on() ? QColor(lit) : QColor(Qt::white)).drawPolygon(star(points, 27, inner));
  }
  void wall() {
    block(is_on() ? color_.lighter(125) : color_);
    stroke(color_.darker(140), 3);
    for (const int y : {29, 55}) painter_.drawLine(6, y, 94, y);
    for (const QPoint top : {QPoint(50, 5), QPoint(27, 29), QPoint(73, 29), QPoint(50, 55)})
      painter_.drawLine(top, top + QPoint(0, 24));
  }
  void gate() {
    if (!is_on()) {
      for (const int y : {26, 58}) fill(color_.darker(115)).drawRect(10, y, 80, 9);
      for (const int x : {28, 45, 62}) fill(color_.lighter(125)).drawRoundedRect(x, 12, 10, 72, 4, 4);
    }
    for (const int x : {4, 80}) fill(color_).drawRoundedRect(x, 6, 16, 86, 5, 5);
  }
  void dice() {
    block(color_.lighter(165));
    // A bit for each of nine places, row by row.
    constexpr std::array<unsigned, 10> faces = {0, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777};
    if (state_ < 1 || state_ > 9) {
      stroke(dark_, 5).drawEllipse(QPointF(50, 42), 13, 13);
      return;
    }
    fill(dark_.darker(150)).setPen(Qt::NoPen);
    for (int place = 0; place < 9; ++place) {
      if (((faces.at(static_cast<std::size_t>(state_)) >> place) & 1U) != 0)
        painter_.drawEllipse(QPoint(27 + (place % 3 * 23), 20 + (place / 3 * 22)), 8, 8);
    }
  }
  void finish() {
    for (int cell = 0; cell < 16; ++cell) {
      const QColor light = is_on() ? QColor(lit) : QColor(Qt::white);
      painter_.fillRect(18 + (cell % 4 * 16), 14 + (cell / 4 * 16), 16, 16,
                        (cell + (cell / 4)) % 2 == 0 ? QColor(0x2B2E34) : light);
    }
  }
  void lever() {
    const QPointF knob(is_on() ? 70 : 30, 24);
    stroke(dark_.darker(140), 7).drawLine(QPointF(50, 60), knob);
    fill(QColor(0xE4E6EA)).drawRoundedRect(QRectF(26, 54, 48, 16), 7, 7);
    fill(QColor(is_on() ? 0x45D06A : 0xE5484D)).drawEllipse(knob, 11, 11);
  }
  void portal() {
    fill(dark_.darker(130)).drawEllipse(middle, 30, 30);
    for (const int radius : {22, 13, 4}) stroke(accent(), 4).drawEllipse(middle, radius, radius);
  }
  void seat() {
    fill(color_.darker(125)).drawRoundedRect(QRectF(24, 15, 52, 30), 9, 9);
    fill(accent()).drawRoundedRect(QRectF(26, 40, 48, 30), 6, 6);
    for (const int x : {17, 71}) fill(color_.darker(125)).drawRoundedRect(x, 35, 12, 37, 5, 5);
  }
  void ball() {
    fill(is_on() ? QColor(lit) : QColor(Qt::white)).drawEllipse(middle, 28, 28);
    fill(dark_).drawPolygon(star(5, 11, 9));
    for (int i = 0; i < 5; ++i) painter_.drawLine(middle, round_the_middle(27, i / 5.0));
  }
  void lamp() {
    for (int i = -3; i <= 3 && is_on(); ++i)
      stroke(Qt::white, 4).drawLine(round_the_middle(26, i / 10.0), round_the_middle(34, i / 10.0));
    fill(QColor(0x8A9099)).drawRoundedRect(QRectF(41, 58, 18, 15), 3, 3);
    fill(is_on() ? QColor(lit) : QColor(0x5C626C)).drawEllipse(middle, 19, 19);
  }
  void plant() {
    fill(QColor(0x9A6238)).drawRect(44, 50, 12, 24);
    for (const QPointF leaves : {QPointF(35, 44), QPointF(65, 44), QPointF(50, 29)})
      fill(QColor(is_on() ? 0x8FDB5E : 0x3E9B4F)).drawEllipse(leaves, 17, 16);
  }
  void coin() {
    fill(QColor(is_on() ? lit : gold)).drawEllipse(middle, 26, 26);
    fill(QColor(0xFFF4C2)).setPen(Qt::NoPen);
    painter_.drawPolygon(star(5, 17, 8));
  }
  void trophy() {
    for (const int x : {30, 70}) stroke(dark_, 4).drawEllipse(QPoint(x, 32), 10, 9);
    QPainterPath cup({30, 17});
    cup.cubicTo(30, 45, 38, 50, 46, 54);
    for (const QPointF corner : {QPointF(46, 63), QPointF(35, 72), QPointF(65, 72), QPointF(54, 63), QPointF(54, 54)})
      cup.lineTo(corner);
    cup.cubicTo(62, 50, 70, 45, 70, 17);
    cup.closeSubpath();
    fill(QColor(is_on() ? lit : gold)).drawPath(cup);
  }
  void arrow() {
    stroke(is_on() ? QColor(lit) : QColor(Qt::white), 9);
    for (const qreal x : {28, 52}) painter_.drawPolyline(QPolygonF({{x, 25}, {x + 20, 45}, {x, 65}}));
  }
  void snowflake() {
    stroke(is_on() ? QColor(lit) : QColor(Qt::white), 5);
    for (int i = 0; i < 6; ++i) {
      painter_.drawLine(middle, round_the_middle(28, i / 6.0));
      for (const qreal side : {-0.05, 0.05})
        painter_.drawLine(round_the_middle(15, i / 6.0), round_the_middle(24, (i / 6.0) + side));
    }
  }
  void gem() {
    fill(QColor(is_on() ? lit : 0x7FE3F5)).drawPolygon(QPolygonF({{34, 21}, {66, 21}, {79, 39}, {50, 72}, {21, 39}}));
    stroke(Qt::white, 2.5)
        .drawPolyline(QPolygonF({{25, 39}, {75, 39}, {61, 39}, {50, 66}, {39, 39}, {50, 24}, {61, 39}}));
  }
  void ladder() {
    const QColor wood(is_on() ? lit : 0xE9C08A);
    for (const int y : {22, 37, 52}) fill(wood).drawRect(34, y, 32, 7);
    for (const int x : {29, 63}) fill(wood).drawRoundedRect(x, 13, 8, 60, 3, 3);
  }
  void snake() {
    const QColor skin(is_on() ? lit : 0x58C15E);
    QPainterPath body({22, 66});
    body.cubicTo(90, 76, 84, 46, 50, 46);
    body.cubicTo(18, 46, 24, 20, 62, 25);
    stroke(dark_, 14).drawPath(body);
    stroke(skin, 9).drawPath(body);
    stroke(QColor(0xE5484D), 3).drawLine(76, 27, 85, 30);
    fill(skin).drawEllipse(QPointF(66, 25), 11, 9);
    stroke(Qt::black, 4).drawPoint(68, 23);
  }
  void mud() {
    fill(QColor(is_on() ? 0xB98A55 : 0x7A5230)).setPen(Qt::NoPen);
    for (const QRectF& splash :
         {QRectF(16, 32, 48, 34), QRectF(36, 20, 44, 34), QRectF(44, 42, 40, 30), QRectF(20, 18, 10, 8)})
      painter_.drawEllipse(splash);
    for (const QPoint bubble : {QPoint(36, 50), QPoint(58, 34), QPoint(66, 57)})
      stroke(QColor(0xD2B089), 2.5).drawEllipse(bubble, 4, 3);
  }
  void rock() {
    fill(QColor(is_on() ? lit : 0xA9AEB6))
        .drawPolygon(QPolygonF({{18, 68}, {22, 40}, {40, 18}, {66, 22}, {82, 48}, {78, 68}}));
    stroke(QColor(0x6F7580), 3).drawPolyline(QPolygonF({{41, 21}, {48, 44}, {79, 49}, {48, 44}, {36, 66}}));
  }
  void table() {
    for (const int x : {24, 67}) fill(QColor(0x9A6238)).drawRect(x, 46, 9, 26);
    fill(QColor(is_on() ? lit : 0xE9C08A)).drawPolygon(QPolygonF({{26, 22}, {74, 22}, {84, 50}, {16, 50}}));
  }
  void board() {
    fill(QColor(0x2B2E34)).drawRoundedRect(QRectF(17, 16, 66, 54), 5, 5);
    stroke(is_on() ? QColor(lit) : QColor(Qt::white), 5);
    for (const int row : {0, 1, 2}) painter_.drawLine(28, 29 + (row * 14), 72 - (row * 13), 29 + (row * 14));
  }

  QPainter& painter_;
  const FurniStyle& style_;
  wired::Int state_;
  QColor color_;
  QColor dark_;
};

// A floor may have thousands of furni, and few that differ.
QPixmap picture_of_furni(const FurniPiece& furni, int side) {
  const FurniStyle& style = furni.style;
  const wired::Int state = furni.state >= 0 && furni.state <= 9 ? furni.state : 10;
  const QString key = QString::asprintf("furni %d %x %d %d %d %d", static_cast<int>(style.shape), style.color,
                                        style.emblem, static_cast<int>(style.is_solid), static_cast<int>(state), side);
  QPixmap picture;
  if (QPixmapCache::find(key, &picture)) return picture;
  picture = QPixmap(side, side);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(side / 100.0, side / 100.0);
  FurniArtist(painter, style, state).draw();
  painter.end();
  QPixmapCache::insert(key, picture);
  return picture;
}

}  // namespace

void draw_furni(QPainter& painter, const QRectF& area, const FurniPiece& furni) {
  const QPixmap picture =
      picture_of_furni(furni, std::max(qRound(area.width() * painter.device()->devicePixelRatioF()), 1));
  painter.setOpacity(furni.is_hidden ? 0.22 : 1);
  painter.drawPixmap(area, picture, picture.rect());
  painter.setOpacity(1);
  if (!furni.is_hidden) return;
  const qreal margin = area.width() * 0.07;
  painter.setPen(QPen(QColor(furni.style.color).darker(130), 1.5, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(area.adjusted(margin, margin, -margin, -margin), 2 * margin, 2 * margin);
}

}  // namespace sindarin::studio
