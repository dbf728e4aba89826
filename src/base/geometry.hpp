#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace sindarin {

// As wide as a Number, so that no script value is cut short on its way to an error message.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(Point, Point) = default;
};

struct Region {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  friend bool operator==(const Region&, const Region&) = default;

  // The region must not be empty.
  [[nodiscard]] Point nearest_to(Point point) const {
    return {.x = std::clamp(point.x, x, x + width - 1), .y = std::clamp(point.y, y, y + height - 1)};
  }
};

inline std::string to_text(Point point) {
  return "[" + std::to_string(point.x) + "," + std::to_string(point.y) + "]";
}

}  // namespace sindarin
