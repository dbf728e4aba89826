// What a win looks like. Places are in the theme's units, from the board's corner.
#pragma once

#include "espacios/window/theme.hpp"

namespace sindarin::espacios {

// After this many seconds nothing moves.
inline constexpr double celebration_seconds = 6;

// How high a card is, as waves run along the rows.
double leap_of(Cell cell, double seconds);
// Fireworks, and a banner that stays.
void draw_celebration(QPainter& painter, const Theme& theme, const QString& words, double seconds);

}  // namespace sindarin::espacios
