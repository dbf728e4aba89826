#pragma once

#include <QPainter>

#include "studio/rooms/floor/scene.hpp"

namespace sindarin::studio {

// The area is a square, and the figure keeps within it.
void draw_user(QPainter& painter, const QRectF& area, const UserPiece& user);

}  // namespace sindarin::studio
