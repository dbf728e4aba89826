// Directions and distances on a floor whose tiles may have any coordinates.
#pragma once

#include <array>
#include <optional>

#include "base/values/geometry.hpp"
#include "wired/format/parameters.hpp"

namespace sindarin::wired {

inline constexpr int direction_count = static_cast<int>(Direction::Random);

constexpr Point stride_of(Direction direction) {
  constexpr std::array<Point, direction_count> strides = {
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  return strides.at(static_cast<std::size_t>(direction));
}

// By that many eighths of a turn, clockwise.
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((static_cast<int>(direction) + eighths + direction_count) % direction_count);
}

// Up, for the same tile.
constexpr Direction heading(Point from, Point to) {
  using enum Direction;
  constexpr std::array<Direction, 9> compass = {UpLeft, Up, UpRight, Left, Up, Right, DownLeft, Down, DownRight};
  const auto third = [](Int start, Int end) { return (end >= start ? 1U : 0U) + (end > start ? 1U : 0U); };
  return compass.at((3 * third(from.y, to.y)) + third(from.x, to.x));
}

// Nothing where the numbers end.
inline std::optional<Point> beside(Point tile, Direction direction) {
  const Point stride = stride_of(direction);
  Point next;
  if (__builtin_add_overflow(tile.x, stride.x, &next.x) || __builtin_add_overflow(tile.y, stride.y, &next.y))
    return std::nullopt;
  return next == nowhere ? std::nullopt : std::optional(next);
}

constexpr std::uint64_t gap(Int one, Int other) {
  return static_cast<std::uint64_t>(std::max(one, other)) - static_cast<std::uint64_t>(std::min(one, other));
}

// With nothing in the way.
constexpr std::uint64_t steps_between(Point one, Point other) {
  return std::max(gap(one.x, other.x), gap(one.y, other.y));
}

// The tiles that are at most `distance` steps away, which must be a small number.
inline Region square_round(Point tile, Int distance) {
  const Point corner = tile + Point{-distance, -distance};
  const Point last = tile + Point{distance, distance};
  return {corner.x, corner.y, last.x - corner.x + 1, last.y - corner.y + 1};
}

}  // namespace sindarin::wired
