#include "desktop/wayland/ports/monitor_map.hpp"

#include <cmath>

#include "desktop/screen.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland {
namespace {

double real(std::int64_t number) {
  return static_cast<double>(number);
}

Region in_units(const Monitor& monitor) {
  return {monitor.x, monitor.y, std::llround(real(monitor.width) / monitor.scale),
          std::llround(real(monitor.height) / monitor.scale)};
}

}  // namespace

Box as_box(const Region& region) {
  return {real(region.x), real(region.y), real(region.width), real(region.height)};
}

MonitorMap::MonitorMap(std::vector<Monitor> monitors) : monitors_(std::move(monitors)) {
  if (monitors_.empty()) throw DesktopUnavailable(msg::no_monitor_on());
  const double largest = std::ranges::max(monitors_, {}, &Monitor::scale).scale;
  for (const Monitor& monitor : monitors_) {
    regions_.push_back({std::llround(real(monitor.x) * largest), std::llround(real(monitor.y) * largest), monitor.width,
                        monitor.height});
  }
}

std::size_t MonitorMap::index_of(const Region& region) const {
  return static_cast<std::size_t>(std::ranges::find(regions_, monitor_of(regions_, region)) - regions_.begin());
}

std::size_t MonitorMap::index_of(const Box& box) const {
  const auto whole = [](double number) { return static_cast<std::int64_t>(std::floor(number)); };
  std::vector<Region> places(monitors_.size());
  std::ranges::transform(monitors_, places.begin(), in_units);
  const Region place{whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
  return static_cast<std::size_t>(std::ranges::find(places, monitor_of(places, place)) - places.begin());
}

Box MonitorMap::extent() const {
  Region all;
  for (const Monitor& monitor : monitors_) all = enclosing(all, in_units(monitor));
  return as_box(all);
}

Spot MonitorMap::to_spot(Point point) const {
  const Box pixel = to_box(Region{.width = 1, .height = 1}.at(point));
  return {.x = pixel.x + (pixel.width / 4), .y = pixel.y + (pixel.height / 4)};
}

Point MonitorMap::to_point(Spot spot) const {
  const std::size_t index = index_of(Box{spot.x, spot.y, 1, 1});
  const Monitor& monitor = monitors_[index];
  const auto pixels = [&](double units) { return static_cast<std::int64_t>(std::floor(units * monitor.scale)); };
  return regions_[index].nearest_to(regions_[index].corner() +
                                    Point{pixels(spot.x - real(monitor.x)), pixels(spot.y - real(monitor.y))});
}

Region MonitorMap::to_region(const Box& box) const {
  const std::size_t index = index_of(box);
  const Monitor& monitor = monitors_[index];
  const auto pixels = [&](double units) { return std::llround(units * monitor.scale); };
  return {regions_[index].x + pixels(box.x - real(monitor.x)), regions_[index].y + pixels(box.y - real(monitor.y)),
          pixels(box.width), pixels(box.height)};
}

Box MonitorMap::to_box(const Region& region) const {
  const std::size_t index = index_of(region);
  const Monitor& monitor = monitors_[index];
  const auto units = [&](std::int64_t pixels) { return real(pixels) / monitor.scale; };
  return {real(monitor.x) + units(region.x - regions_[index].x), real(monitor.y) + units(region.y - regions_[index].y),
          units(region.width), units(region.height)};
}

}  // namespace sindarin::wayland
