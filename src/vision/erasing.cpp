#include "vision/erasing.hpp"

#include <cstdlib>

namespace sindarin::vision {
namespace {

// With no colour left, since what was erased may be private and the file may be shared.
constexpr std::uint32_t erased_pixel = 0;

}  // namespace

void erase_color(Image& picture, Point start, int tolerance, ErasingReach reach) {
  const Region whole{.width = picture.width, .height = picture.height};
  if (!whole.contains(start) || !is_opaque(picture.pixel(start))) return;
  const auto goes = [tolerance, color = picture.at(start)](std::uint32_t pixel) {
    return is_opaque(pixel) && is_near(Color::unpack(pixel), color, tolerance);
  };
  if (reach == ErasingReach::Everywhere) {
    std::ranges::replace_if(picture.pixels, goes, erased_pixel);
    return;
  }
  picture.pixel(start) = erased_pixel;
  for (std::vector<Point> edge = {start}; !edge.empty();) {
    const Point point = edge.back();
    edge.pop_back();
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      const Point next = point + step;
      if (!whole.contains(next) || !goes(picture.pixel(next))) continue;
      picture.pixel(next) = erased_pixel;
      edge.push_back(next);
    }
  }
}

Region under_eraser(Point point, int side) {
  return {point.x - (side / 2), point.y - (side / 2), side, side};
}

void erase_stroke(Image& picture, Point from, Point to, int side) {
  const Point way = to - from;
  const std::int64_t steps = std::max({std::abs(way.x), std::abs(way.y), std::int64_t{1}});
  for (std::int64_t step = 0; step <= steps; ++step) {
    const Point point = from + Point{way.x * step / steps, way.y * step / steps};
    const Region area = overlap(under_eraser(point, side), {.width = picture.width, .height = picture.height});
    for (std::int64_t y = area.y; y < area.bottom(); ++y)
      std::fill_n(&picture.pixel({area.x, y}), area.width, erased_pixel);
  }
}

}  // namespace sindarin::vision
