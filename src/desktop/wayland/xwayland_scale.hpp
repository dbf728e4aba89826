#pragma once

#include "desktop/wayland/ports/monitor_map.hpp"

namespace sindarin::wayland {

// Between a script's pixels and the coordinates of X11 programs. Those are the compositor's units, or in some
// desktops a multiple of them.
class XwaylandScale {
 public:
  XwaylandScale(MonitorMap monitors, const Region& x11_screen);

  // The least that covers it.
  [[nodiscard]] Region to_x11(const Region& region) const;
  [[nodiscard]] Point from_x11(Point point) const;
  // Whether the two agree on every monitor.
  [[nodiscard]] bool is_none() const;

 private:
  MonitorMap monitors_;
  Box extent_;
  Region x11_screen_;
  double factor_;
};

}  // namespace sindarin::wayland
