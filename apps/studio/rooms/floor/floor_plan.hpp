#pragma once

#include <QRectF>
#include <cmath>

#include "studio/rooms/floor/scene.hpp"

namespace sindarin::studio {

// Where the tiles lie, in pixels.
struct FloorPlan {
  static constexpr int ruler = 20;  // The numbers of the rows and the columns stand in this margin.

  Region tiles{.width = 1, .height = 1};
  int side = 1;
  QPoint corner;

  [[nodiscard]] QRect area_of(Point tile) const {
    return {corner + (side * QPoint(static_cast<int>(tile.x - tiles.x), static_cast<int>(tile.y - tiles.y))),
            QSize(side, side)};
  }
  // It must not be empty, and must lie on the plan.
  [[nodiscard]] QRect area_of(const Region& region) const {
    return area_of(region.corner()) | area_of(Point{region.right() - 1, region.bottom() - 1});
  }
  [[nodiscard]] QRectF area_of(const Piece& piece, qreal size) const {
    QRectF area(0, 0, side * size, side * size);
    area.moveCenter(QRectF(area_of(piece.tile)).center() + (piece.shift * side));
    return area;
  }
  // The nearest, if the place is off the floor.
  [[nodiscard]] Point tile_at(QPoint place) const {
    return tiles.nearest_to(tiles.corner() + Point{(place.x() - corner.x()) / side, (place.y() - corner.y()) / side});
  }
};

}  // namespace sindarin::studio
