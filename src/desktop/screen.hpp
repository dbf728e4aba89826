#pragma once

#include <span>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace sindarin {

// Coordinates are physical pixels.
class Screen {
 public:
  virtual ~Screen() = default;

  // At least one. Monitors of different sizes leave gaps, which are off the screen.
  virtual std::span<const Region> monitors() = 0;
  // The point is on the screen.
  virtual Color pixel(Point point) = 0;

  // The point itself if it is on the screen.
  Point nearest_to(Point point);
};

// "[0,0]–[1919,1079], [1920,0]–[3199,1023]"
std::string describe(std::span<const Region> monitors);

}  // namespace sindarin
