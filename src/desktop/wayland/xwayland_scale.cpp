#include "desktop/wayland/xwayland_scale.hpp"

#include <algorithm>
#include <cmath>

namespace sindarin::wayland {

XwaylandScale::XwaylandScale(MonitorMap monitors, const Region& x11_screen)
    : monitors_(std::move(monitors)),
      extent_(monitors_.extent()),
      x11_screen_(x11_screen),
      factor_(static_cast<double>(x11_screen.width) / extent_.width) {
  // Sizes in units are rounded, so that is only near the true factor.
  for (const Monitor& monitor : monitors_.monitors()) {
    if (std::abs(monitor.scale - factor_) < 0.005) factor_ = monitor.scale;
  }
}

Region XwaylandScale::to_x11(const Region& region) const {
  constexpr double slack = 1e-6;
  const auto down = [this](double units) { return std::llround(std::floor((units * factor_) + slack)); };
  const auto up = [this](double units) { return std::llround(std::ceil((units * factor_) - slack)); };
  const Box box = monitors_.to_box(region);
  const Point corner{down(box.x - extent_.x), down(box.y - extent_.y)};
  const Point end{up(box.x + box.width - extent_.x), up(box.y + box.height - extent_.y)};
  return Region{.width = end.x - corner.x, .height = end.y - corner.y}.at(corner + x11_screen_.corner());
}

Point XwaylandScale::from_x11(Point point) const {
  const auto units = [this](std::int64_t pixel) { return (static_cast<double>(pixel) + 0.5) / factor_; };
  return monitors_.to_point({extent_.x + units(point.x - x11_screen_.x), extent_.y + units(point.y - x11_screen_.y)});
}

bool XwaylandScale::is_none() const {
  return std::ranges::all_of(monitors_.regions(), [this](const Region& monitor) { return to_x11(monitor) == monitor; });
}

}  // namespace sindarin::wayland
