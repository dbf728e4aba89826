// From the many places that the mouse went through to a few straight stretches.
#pragma once

#include <span>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"

namespace sindarin::recorder {

struct Waypoint {
  Duration time{};
  Point place;
};

// A player who walks while turning ends up elsewhere if the turn comes early or late. A drawing only needs its shape.
enum class Pace : std::uint8_t { Loose, Close };

// The first, the last, and those between that even glides need to follow the path. It must have two at least.
std::vector<Waypoint> corners_of(std::span<const Waypoint> path, Pace pace);
// From the nearest point of the line between the two.
double distance_from_line(Point point, Point from, Point to);
double distance_between(Point one, Point other);

}  // namespace sindarin::recorder
