#include "desktop/screen.hpp"

#include <algorithm>
#include <cmath>

namespace sindarin {

Point Screen::nearest_to(Point point) {
  const auto distance = [point](const Region& monitor) {
    const Point nearest = monitor.nearest_to(point);
    return std::abs(static_cast<double>(nearest.x) - static_cast<double>(point.x)) +
           std::abs(static_cast<double>(nearest.y) - static_cast<double>(point.y));
  };
  return std::ranges::min(monitors(), {}, distance).nearest_to(point);
}

}  // namespace sindarin
