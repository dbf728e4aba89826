// The words on a floor: users' names, and bubbles. None covers another, or a user's figure if it can be helped.
#pragma once

#include <QPainter>

#include "studio/rooms/floor/floor_plan.hpp"

namespace sindarin::studio {

struct Caption {
  QRectF area;
  QString text;
  const UserPiece* user = nullptr;  // Null for a message to the whole room.
  const Bubble* bubble = nullptr;   // Null for a name.
};

// They point into the scene. What finds no place in `visible` is left out.
std::vector<Caption> place_captions(const RoomScene& scene, const FloorPlan& plan, const QRect& visible,
                                    const QFont& font);
void draw_captions(QPainter& painter, const std::vector<Caption>& captions, const FloorPlan& plan, const QFont& font);

}  // namespace sindarin::studio
