#include "espacios/notation.hpp"
#include "espacios/window/pixel_letters.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {
namespace {

// The machine mixed its inks from three levels of red, green and blue.
constexpr QColor ink(int red, int green, int blue) {
  return {std::min(red * 128, 255), std::min(green * 128, 255), std::min(blue * 128, 255)};
}

QString sign_of(Suit suit) {
  return QString("♣♥♠♦").at(static_cast<qsizetype>(suit));
}

// A card is four characters wide and five high, with one between it and the next.
class CpcTheme final : public Theme {
 public:
  CpcTheme() : Theme({"cpc", 48, true, ink(0, 0, 1), ink(2, 1, 0), ink(2, 2, 0)}) {}

  void draw_ground(QPainter& painter, const QRect& area) const override { painter.fillRect(area, traits.ground); }

  void draw_gap(QPainter& painter, const Look& look) const override {
    if (look.is_prize)
      print_pixels(painter, "★", {10, 13}, ink(2, 2, 0), 3);
    else if (look.is_dead)
      print_pixels(painter, "×", {13, 17}, ink(2, 0, 0), 2);
    else
      draw_rim(painter, look.is_chosen || look.is_suggested ? ink(2, 0, 2) : ink(0, 1, 2), card_area);
  }

  void draw_card(QPainter& painter, const Look& look) const override {
    const QColor resting = look.is_in_place ? ink(1, 2, 1) : ink(2, 2, 2);
    QColor paper = look.can_move ? ink(2, 2, 1) : resting;
    QColor pen = look.card.is_red() ? ink(2, 0, 0) : ink(0, 0, 0);
    if (look.is_chosen) std::swap(paper, pen);
    if (look.is_suggested) draw_rim(painter, ink(2, 0, 2), card_area.adjusted(-2, -2, 2, 2));
    painter.fillRect(card_area, paper);
    const QString rank = QString::fromStdString(rank_name(look.card.rank));
    print_pixels(painter, rank, {6, 6}, pen);
    print_pixels(painter, sign_of(look.card.suit), {27, 6}, pen);
    print_pixels(painter, sign_of(look.card.suit), {13, 17}, pen, 2);
    print_pixels(painter, rank, {36 - (8 * static_cast<int>(rank.size())), 35}, pen);
    if (look.can_move) painter.fillRect(6, 38, 4, 4, pen);
  }

  void draw_number(QPainter& painter, int number) const override {
    print_pixels(painter, QString::number(number), {number < 10 ? -3 : -7, -4}, traits.text);
  }

  void draw_spark(QPainter& painter, Suit suit, QColor color, double strength) const override {
    print_pixels(painter, strength > 0.2 ? sign_of(suit) : "·", {-3, -3}, color);
  }

  void draw_banner(QPainter& painter, const QRect& area, const QString& words) const override {
    QRect inside = area;
    for (const QColor color : {ink(2, 0, 0), ink(2, 2, 0), ink(0, 2, 0), ink(0, 1, 2), ink(0, 0, 0)}) {
      painter.fillRect(inside, color);
      inside.adjust(2, 2, -2, -2);
    }
    const QPoint corner = area.center() - QPoint((8 * static_cast<int>(words.size())) - 2, 6);
    print_pixels(painter, words.toUpper(), corner + QPoint(1, 1), ink(2, 0, 0), 2);
    print_pixels(painter, words.toUpper(), corner, ink(2, 2, 0), 2);
  }

 private:
  static constexpr QRect card_area{4, 4, 32, 40};

  void draw_rim(QPainter& painter, QColor color, QRect area) const {
    painter.fillRect(area, color);
    painter.fillRect(area.adjusted(2, 2, -2, -2), traits.ground);
  }
};

}  // namespace

const Theme& cpc_theme() {
  static const CpcTheme theme;
  return theme;
}

}  // namespace sindarin::espacios
