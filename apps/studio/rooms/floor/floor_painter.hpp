#pragma once

#include <QPainter>

#include "studio/rooms/floor/floor_plan.hpp"

namespace sindarin::studio {

// The tiles and all that stands on them, as far as they are visible.
void draw_floor(QPainter& painter, const RoomScene& scene, const FloorPlan& plan, const QRect& visible);

}  // namespace sindarin::studio
