#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace sindarin {

// A script may give any Number as a coordinate. One that saturates is still far off every screen.
constexpr std::int64_t saturating_sum(std::int64_t left, std::int64_t right) {
  std::int64_t sum = 0;
  if (!__builtin_add_overflow(left, right, &sum)) return sum;
  return right > 0 ? INT64_MAX : INT64_MIN + 1;
}

// As wide as a Number, so that no script value is cut short on its way to an error message.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point left, Point right) {
    return {.x = saturating_sum(left.x, right.x), .y = saturating_sum(left.y, right.y)};
  }
  // `right` must not be nowhere.
  friend Point operator-(Point left, Point right) { return left + Point{.x = -right.x, .y = -right.y}; }
};

// The Location of something that was not found.
inline constexpr Point nowhere{.x = INT64_MIN, .y = INT64_MIN};

struct Region {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  friend bool operator==(const Region&, const Region&) = default;

  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] Point corner() const { return {.x = x, .y = y}; }
  [[nodiscard]] Region at(Point point) const { return {.x = point.x, .y = point.y, .width = width, .height = height}; }
  // Just outside it.
  [[nodiscard]] std::int64_t right() const { return saturating_sum(x, width); }
  [[nodiscard]] std::int64_t bottom() const { return saturating_sum(y, height); }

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

// All zeros if they have no pixel in common.
inline Region overlap(const Region& one, const Region& other) {
  const Point first{.x = std::max(one.x, other.x), .y = std::max(one.y, other.y)};
  const Point end{.x = std::min(one.right(), other.right()), .y = std::min(one.bottom(), other.bottom())};
  if (one.empty() || other.empty() || first.x >= end.x || first.y >= end.y) return {};
  return {.x = first.x, .y = first.y, .width = end.x - first.x, .height = end.y - first.y};
}

// The smallest region that holds both, which must be of a screen's size.
inline Region enclosing(const Region& one, const Region& other) {
  if (one.empty() || other.empty()) return one.empty() ? other : one;
  const Point first{.x = std::min(one.x, other.x), .y = std::min(one.y, other.y)};
  return {.x = first.x,
          .y = first.y,
          .width = std::max(one.right(), other.right()) - first.x,
          .height = std::max(one.bottom(), other.bottom()) - first.y};
}

inline std::string to_text(Point point) {
  return point == nowhere ? "nowhere" : "[" + std::to_string(point.x) + "," + std::to_string(point.y) + "]";
}

inline std::string to_text(const Region& region) {
  return "[" + std::to_string(region.x) + "," + std::to_string(region.y) + "," + std::to_string(region.width) + "," +
         std::to_string(region.height) + "]";
}

}  // namespace sindarin
