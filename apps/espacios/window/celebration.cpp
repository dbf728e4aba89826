#include "espacios/window/celebration.hpp"

#include <cmath>
#include <numbers>

namespace sindarin::espacios {
namespace {

void draw_firework(QPainter& painter, const Theme& theme, int number, double age) {
  constexpr double life = 1.6;
  constexpr int sparks = 22;
  if (age <= 0 || age >= life) return;
  // Inks of the Amstrad, which suit the other theme too.
  constexpr std::array<QRgb, 5> colors = {0xFFFF00, 0xFF0080, 0x00FFFF, 0xFF00FF, 0x0080FF};
  const QPointF middle(40 + (number * 197 % 440), theme.traits.slot_height * (0.2 + (number * 7 % 10 * 0.3)));
  for (int spark = 0; spark < sparks; ++spark) {
    const double angle = number + (2 * std::numbers::pi * spark / sparks);
    const double reach = (spark % 2 == 0 ? 85 : 50) * (1 - std::exp(-3 * age));
    const QPointF place = middle + QPointF(reach * std::cos(angle), (reach * std::sin(angle)) + (28 * age * age));
    painter.save();
    painter.translate(theme.traits.has_whole_pixels ? place.toPoint() : place);
    theme.draw_spark(painter, static_cast<Suit>(spark % rows),
                     colors.at(static_cast<std::size_t>(number + (spark % 2)) % colors.size()), 1 - (age / life));
    painter.restore();
  }
}

}  // namespace

double leap_of(Cell cell, double seconds) {
  constexpr int waves = 3;
  const double phase = (seconds - (column_of(cell) * 0.07) - (row_of(cell) * 0.12)) / 1.5;
  const double part = 3 * (phase - std::floor(phase));
  return phase < 0 || phase >= waves || part > 1 ? 0 : 12 * std::sin(part * std::numbers::pi);
}

void draw_celebration(QPainter& painter, const Theme& theme, const QString& words, double seconds) {
  for (int number = 0; number < 16; ++number) draw_firework(painter, theme, number, seconds - (number * 0.28));
  // It leaves bare the spot at which macros look for a card, 30 units down each slot.
  const int height = theme.traits.slot_height;
  theme.draw_banner(painter, QRect(3 * Theme::slot_width, height + 34, 7 * Theme::slot_width, height - 8), words);
}

}  // namespace sindarin::espacios
