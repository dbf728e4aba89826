#include "espacios/notation.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {
namespace {

// Characters of 8 by 8 pixels, whose last row and column are blank.
using Sheet = std::array<std::string_view, 7>;
constexpr std::string_view letter_names = "0123456789JQK";
constexpr Sheet letters = {
    ".####.. ..##... .####.. .####.. ...##.. ######. ..###.. ######. .####.. .####.. ...###. .####.. ##..##.",
    "##..##. .###... ##..##. ##..##. ..###.. ##..... .##.... ....##. ##..##. ##..##. ....##. ##..##. ##.##..",
    "##.###. ..##... ....##. ....##. .#.##.. #####.. ##..... ...##.. ##..##. ##..##. ....##. ##..##. ####...",
    "###.##. ..##... ...##.. ..###.. ##.##.. ....##. #####.. ...##.. .####.. .#####. ....##. ##..##. ###....",
    "##..##. ..##... ..##... ....##. ######. ....##. ##..##. ..##... ##..##. ....##. ....##. ##..##. ####...",
    "##..##. ..##... .##.... ##..##. ...##.. ##..##. ##..##. ..##... ##..##. ...##.. ##..##. ##.##.. ##.##..",
    ".####.. .####.. ######. .####.. ...##.. .####.. .####.. .##.... .####.. .###... .####.. .##.##. ##..##.",
};
// The suits, and a cross.
constexpr Sheet signs = {
    "..###.. .##.##. ...#... ...#... ##...##", "..###.. ####### ..###.. ..###.. .##.##.",
    "##.#.## ####### .#####. .#####. ..###..", "####### ####### ####### ####### ...#...",
    "##.#.## .#####. ####### .#####. ..###..", "...#... ..###.. ...#... ..###.. .##.##.",
    "..###.. ...#... ..###.. ...#... ##...##",
};

// The machine mixed its inks from three levels of red, green and blue.
constexpr QColor ink(int red, int green, int blue) {
  return {std::min(red * 128, 255), std::min(green * 128, 255), std::min(blue * 128, 255)};
}

void draw_character(QPainter& painter, const Sheet& sheet, std::size_t index, QPoint corner, QColor color,
                    int size = 1) {
  for (int y = 0; const std::string_view row : sheet) {
    for (int x = 0; const char dot : row.substr(index * 8, 7)) {
      if (dot == '#') painter.fillRect(QRect(corner + (QPoint(x, y) * size), QSize(size, size)), color);
      ++x;
    }
    ++y;
  }
}

void print(QPainter& painter, const std::string& text, QPoint corner, QColor color) {
  for (const char letter : text) {
    draw_character(painter, letters, letter_names.find(letter), corner, color);
    corner.rx() += 8;
  }
}

// A card is four characters wide and five high, with one between it and the next.
class CpcTheme final : public Theme {
 public:
  CpcTheme() : Theme({"cpc", 48, true, ink(0, 0, 1), ink(2, 1, 0), ink(2, 2, 0)}) {}

  void draw_ground(QPainter& painter, const QRect& area) const override { painter.fillRect(area, traits.ground); }

  void draw_gap(QPainter& painter, const Look& look) const override {
    if (look.is_dead)
      draw_character(painter, signs, 4, {13, 17}, ink(2, 0, 0), 2);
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
    const std::string rank = rank_name(look.card.rank);
    const auto suit = static_cast<std::size_t>(look.card.suit);
    print(painter, rank, {6, 6}, pen);
    draw_character(painter, signs, suit, {27, 6}, pen);
    draw_character(painter, signs, suit, {13, 17}, pen, 2);
    print(painter, rank, {36 - (8 * static_cast<int>(rank.size())), 35}, pen);
    if (look.can_move) painter.fillRect(6, 38, 4, 4, pen);
  }

  void draw_number(QPainter& painter, int number) const override {
    print(painter, std::to_string(number), {number < 10 ? -3 : -7, -4}, traits.text);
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
