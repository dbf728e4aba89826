#include <QPainterPath>
#include <sstream>

#include "espacios/notation.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {
namespace {

// From the M, L, C and Z of an SVG path, with spaces round every number.
QPainterPath path_of(const std::string& text) {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  std::istringstream words(text);
  const auto next_point = [&words] {
    QPointF point;
    words >> point.rx() >> point.ry();
    return point;
  };
  for (char verb = 0; words >> verb;) {
    if (verb == 'Z') {
      path.closeSubpath();
    } else if (verb == 'C') {
      const std::array points = {next_point(), next_point(), next_point()};
      path.cubicTo(points[0], points[1], points[2]);
    } else if (verb == 'M') {
      path.moveTo(next_point());
    } else {
      path.lineTo(next_point());
    }
  }
  return path;
}

// The middle of each letter's stroke, in a box of 60 by 70.
const QPainterPath& letter_path(char letter) {
  static const std::map<char, QPainterPath> paths = {
      {'0', path_of("M 30 6 C 15 6 11 20 11 35 C 11 50 15 64 30 64 C 45 64 49 50 49 35 C 49 20 45 6 30 6 Z")},
      {'1', path_of("M 16 17 L 31 6 L 31 64")},
      {'2', path_of("M 10 18 C 13 2 49 0 49 21 C 49 35 22 48 10 64 L 52 64")},
      {'3', path_of("M 11 14 C 20 1 48 4 48 19 C 48 30 37 34 27 34 C 40 34 51 38 51 49 C 51 68 17 68 9 55")},
      {'4', path_of("M 41 64 L 41 6 L 7 46 L 54 46")},
      {'5', path_of("M 49 6 L 14 6 L 11 29 C 28 20 51 26 51 45 C 51 68 18 69 9 55")},
      {'6', path_of("M 42 6 C 20 6 9 24 9 45 C 9 70 51 71 51 46 C 51 26 16 25 9 44")},
      {'7', path_of("M 8 6 L 52 6 L 22 64")},
      {'8', path_of("M 30 34 C 3 32 3 6 30 6 C 57 6 57 32 30 34 C 1 36 1 64 30 64 C 59 64 59 36 30 34 Z")},
      {'9', path_of("M 18 64 C 40 64 51 46 51 25 C 51 0 9 -1 9 24 C 9 44 44 45 51 26")},
      {'J', path_of("M 34 6 L 49 6 L 49 45 C 49 69 12 69 9 50")},
      {'Q',
       path_of("M 29 6 C 13 6 7 20 7 34 C 7 49 13 63 29 63 C 45 63 51 49 51 34 C 51 20 45 6 29 6 Z M 35 48 L 55 67")},
      {'K', path_of("M 10 6 L 10 64 M 50 6 L 11 40 M 25 29 L 52 64")}};
  return paths.at(letter);
}

// In a box of 70 by 70.
const QPainterPath& suit_path(Suit suit) {
  static const std::array paths = [] {
    QPainterPath clubs = path_of("M 30 28 L 40 28 C 38 50 40 62 48 70 L 22 70 C 30 62 32 50 30 28 Z");
    for (const QPointF leaf : {QPointF(35, 15), QPointF(15, 39), QPointF(55, 39)}) clubs.addEllipse(leaf, 15, 15);
    clubs.addEllipse(QPointF(35, 36), 8, 8);
    return std::array{
        clubs, path_of("M 35 69 C 26 54 1 40 1 20 C 1 -3 30 -5 35 17 C 40 -5 69 -3 69 20 C 69 40 44 54 35 69 Z"),
        path_of("M 35 0 C 44 14 68 26 68 43 C 68 60 45 62 38 50 C 39 60 42 65 48 70 L 22 70 C 28 65 31 60 32 50 C 25 "
                "62 2 60 2 43 C 2 26 26 14 35 0 Z"),
        path_of("M 35 0 C 43 13 53 25 64 35 C 53 45 43 57 35 70 C 27 57 17 45 6 35 C 17 25 27 13 35 0 Z")};
  }();
  return paths.at(static_cast<std::size_t>(suit));
}

// A jack's band, a queen's coronet and a king's crown, in a box of 140 by 70.
const QPainterPath& headgear_path(int rank) {
  static const std::array paths = {
      path_of("M 28 70 L 24 48 L 56 48 L 70 30 L 84 48 L 116 48 L 112 70 Z"),
      path_of("M 24 70 L 10 24 C 26 48 40 48 48 44 C 60 36 66 24 70 10 C 74 24 80 36 92 44 C 100 48 114 48 130 24 L "
              "116 70 Z"),
      path_of("M 18 70 L 4 12 L 28 38 L 38 4 L 56 34 L 70 0 L 84 34 L 102 4 L 112 38 L 136 12 L 122 70 Z")};
  return paths.at(static_cast<std::size_t>(rank - 11));
}

QTransform placed(QPointF corner, double height) {
  return QTransform::fromTranslate(corner.x(), corner.y()).scale(height / 70, height / 70);
}

void write(QPainter& painter, const std::string& text, QPointF corner, double height, QColor color) {
  for (const char letter : text) {
    painter.strokePath(placed(corner, height).map(letter_path(letter)),
                       QPen(color, height * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    corner.rx() += height * 0.66;
  }
}

class ModernTheme final : public Theme {
 public:
  ModernTheme() : Theme({"modern", 56, false, {17, 74, 55}, {201, 168, 92}, {232, 240, 228}}) {}

  void draw_ground(QPainter& painter, const QRect& area) const override {
    QRadialGradient felt(area.center(), area.width() * 0.62);
    felt.setColorAt(0, {33, 116, 84});
    felt.setColorAt(1, traits.ground);
    painter.fillRect(area, felt);
  }

  void draw_gap(QPainter& painter, const Look& look) const override {
    if (look.is_prize) {
      static const QPainterPath star = path_of(
          "M 20 15 L 23.2 23.6 L 32.4 24 L 25.2 29.7 L 27.6 38.5 L 20 33.5 L 12.4 38.5 L 14.8 29.7 L 7.6 24 L 16.8 "
          "23.6 Z");
      painter.fillPath(star, glow);
      return;
    }
    const bool is_lit = look.is_chosen || look.is_suggested;
    painter.setBrush(QColor(0, 0, 0, look.is_dead ? 75 : 25));
    painter.setPen(look.is_dead ? Qt::NoPen : QPen(is_lit ? accent : glow, is_lit ? 1.6 : 0.7));
    painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), 3, 3);
    if (!look.is_dead) return;
    static const QPainterPath cross = path_of("M 15 23 L 25 33 M 25 23 L 15 33");
    painter.strokePath(cross, QPen(QColor(226, 112, 100), 1.8, Qt::SolidLine, Qt::RoundCap));
  }

  void draw_card(QPainter& painter, const Look& look) const override {
    if (look.is_chosen) painter.translate(0, -2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawRoundedRect(face.translated(0.4, look.is_chosen ? 3 : 1), 3.5, 3.5);
    const QColor resting = look.is_in_place ? QColor(208, 234, 208) : QColor(238, 236, 229);
    painter.setBrush(look.can_move ? QColor(255, 252, 232) : resting);
    if (look.is_chosen || look.is_suggested)
      painter.setPen(QPen(accent, 2.4));
    else if (look.can_move)
      painter.setPen(QPen(glow, 1.8));
    painter.drawRoundedRect(face, 3, 3);

    const QColor color = look.card.is_red() ? QColor(196, 30, 48) : QColor(28, 32, 44);
    write(painter, rank_name(look.card.rank), {5, 7}, 11.5, color);
    const QPainterPath& sign = suit_path(look.card.suit);
    painter.fillPath(placed({24, 7.5}, 10.5).map(sign), color);
    painter.fillPath(placed({9.5, 28.5}, 21).map(sign), color);
    if (look.card.rank > 10)
      painter.fillPath(placed({12, 19.8}, 8).map(headgear_path(look.card.rank)), QColor(214, 156, 32));
  }

  void draw_number(QPainter& painter, int number) const override {
    write(painter, std::to_string(number), {number < 10 ? -2.6 : -4.6, -3}, 6, {170, 206, 184});
  }

  void draw_spark(QPainter& painter, Suit suit, QColor color, double strength) const override {
    painter.setOpacity(std::min(3 * strength, 1.0));
    painter.rotate(360 * strength);
    painter.fillPath(placed({-4.5, -4.5}, 9).map(suit_path(suit)), color);
  }

  void draw_banner(QPainter& painter, const QRect& area, const QString& words) const override {
    painter.setPen(QPen(glow, 2));
    painter.setBrush(QColor(110, 16, 32));
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 10, 10);
    QFont letters = painter.font();
    letters.setPixelSize(26);
    letters.setBold(true);
    painter.setFont(letters);
    painter.drawText(area, Qt::AlignCenter, words);
  }

 private:
  static constexpr QRectF face{2.5, 3.5, 35, 49};
  static constexpr QColor glow{255, 206, 64};
  static constexpr QColor accent{72, 184, 255};
};

}  // namespace

const Theme& modern_theme() {
  static const ModernTheme theme;
  return theme;
}

}  // namespace sindarin::espacios
