#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/values/geometry.hpp"

namespace sindarin::wayland {

// These two are in the compositor's own units, of which one may be several pixels.
struct Spot {
  double x = 0;
  double y = 0;
};
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  friend bool operator==(const Box&, const Box&) = default;
};

// The same numbers.
Box as_box(const Region& region);

struct Monitor {
  std::string name;
  std::int64_t x = 0;  // In the compositor's units.
  std::int64_t y = 0;
  std::int64_t width = 0;  // In pixels, as it stands if it is turned.
  std::int64_t height = 0;
  double scale = 1;

  friend bool operator==(const Monitor&, const Monitor&) = default;
};

// Between a script's pixels and the compositor's units. Monitors keep their order, spaced out by the largest scale, so
// that none overlaps another and every pixel has one address.
class MonitorMap {
 public:
  // The main one first. Throws DesktopUnavailable if there is none.
  explicit MonitorMap(std::vector<Monitor> monitors);

  // These two are in the same order.
  [[nodiscard]] std::span<const Monitor> monitors() const { return monitors_; }
  [[nodiscard]] std::span<const Region> regions() const { return regions_; }

  // A spot inside that pixel, whether a program rounds it or cuts it short.
  [[nodiscard]] Spot to_spot(Point point) const;
  [[nodiscard]] Point to_point(Spot spot) const;
  // Both go by the monitor that shows most of it.
  [[nodiscard]] Region to_region(const Box& box) const;
  [[nodiscard]] Box to_box(const Region& region) const;
  [[nodiscard]] std::size_t index_of(const Region& region) const;
  // Round all the monitors.
  [[nodiscard]] Box extent() const;

 private:
  [[nodiscard]] std::size_t index_of(const Box& box) const;

  std::vector<Monitor> monitors_;
  std::vector<Region> regions_;
};

}  // namespace sindarin::wayland
