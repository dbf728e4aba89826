#pragma once

#include <vector>

#include "backends/x11/connection.hpp"
#include "desktop/screen.hpp"

namespace sindarin::x11 {

// The root window, which spans all the monitors.
class RootScreen final : public Screen {
 public:
  explicit RootScreen(Connection& connection);

  std::span<const Region> monitors() override;
  Color pixel(Point point) override;

 private:
  [[nodiscard]] std::vector<Region> read_monitors() const;
  [[nodiscard]] Color color_of(std::uint32_t pixel) const;

  Connection& connection_;
  const xcb_visualtype_t* visual_ = nullptr;
  std::size_t bytes_per_pixel_ = 4;
  std::vector<Region> monitors_;
  std::uint64_t screen_changes_seen_ = 0;
};

}  // namespace sindarin::x11
