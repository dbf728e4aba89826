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

// The Location of something that was not found.
inline constexpr Point nowhere{.x = INT64_MIN, .y = INT64_MIN};

struct Region {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  friend bool operator==(const Region&, const Region&) = default;

  // In unsigned numbers, which cannot overflow.
  [[nodiscard]] bool contains(Point point) const {
    const auto spans = [](std::int64_t start, std::int64_t length, std::int64_t at) {
      return length > 0 && at >= start &&
             static_cast<std::uint64_t>(at) - static_cast<std::uint64_t>(start) < static_cast<std::uint64_t>(length);
    };
    return spans(x, width, point.x) && spans(y, height, point.y);
  }

  // The region must not be empty.
  [[nodiscard]] Point nearest_to(Point point) const {
    return {.x = std::clamp(point.x, x, x + width - 1), .y = std::clamp(point.y, y, y + height - 1)};
  }
};

inline std::string to_text(Point point) {
  return point == nowhere ? "nowhere" : "[" + std::to_string(point.x) + "," + std::to_string(point.y) + "]";
}

inline std::string to_text(const Region& region) {
  return "[" + std::to_string(region.x) + "," + std::to_string(region.y) + "," + std::to_string(region.width) + "," +
         std::to_string(region.height) + "]";
}

}  // namespace sindarin
