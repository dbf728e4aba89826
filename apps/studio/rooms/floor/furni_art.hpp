#pragma once

#include <QPainter>

#include "studio/rooms/floor/scene.hpp"

namespace sindarin::studio {

// Without its name or the number of its state. The area is a square.
void draw_furni(QPainter& painter, const QRectF& area, const FurniPiece& furni);

}  // namespace sindarin::studio
