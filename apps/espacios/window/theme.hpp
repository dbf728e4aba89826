#pragma once

#include <QPainter>

#include "espacios/board.hpp"

namespace sindarin::espacios {

// How one cell stands in the game.
struct Look {
  Card card;
  bool can_move = false;
  bool is_in_place = false;
  bool is_dead = false;
  bool is_prize = false;  // A gap of a game that is won.
  bool is_chosen = false;
  bool is_suggested = false;
};

// Draws cards with no font of the system, so that one looks the same on every computer. A cell's slot is 40 units wide.
class Theme {
 public:
  static constexpr int slot_width = 40;

  struct Traits {
    std::string_view name;
    int slot_height;
    bool has_whole_pixels;  // Such a theme is enlarged only by whole numbers, and does not slide its cards.
    QColor ground;
    QColor frame;  // Nothing else has this colour, so that a macro can find the board.
    QColor text;
  };

  explicit Theme(Traits its_traits) : traits(its_traits) {}
  virtual ~Theme() = default;

  virtual void draw_ground(QPainter& painter, const QRect& area) const = 0;
  // These have the slot's corner, or the number's centre, at the origin.
  virtual void draw_gap(QPainter& painter, const Look& look) const = 0;
  virtual void draw_card(QPainter& painter, const Look& look) const = 0;
  virtual void draw_number(QPainter& painter, int number) const = 0;
  // Of a firework, round the origin. Its `strength` falls from 1 to 0.
  virtual void draw_spark(QPainter& painter, Suit suit, QColor color, double strength) const = 0;
  virtual void draw_banner(QPainter& painter, const QRect& area, const QString& words) const = 0;

  Traits traits;
};

const Theme& modern_theme();
const Theme& cpc_theme();

inline const Theme* find_theme(std::string_view name) {
  for (const Theme* theme : {&modern_theme(), &cpc_theme()}) {
    if (theme->traits.name == name) return theme;
  }
  return nullptr;
}

}  // namespace sindarin::espacios
