#pragma once

#include "desktop/screen.hpp"
#include "desktop/wayland/parts/compositor_source.hpp"
#include "desktop/wayland/parts/overlay_board.hpp"

namespace sindarin::wayland {

// One screen, of monitors that are read one by one.
class TiledScreen final : public Screen {
 public:
  explicit TiledScreen(CompositorSource& source) : source_(source) {}

  std::span<const Region> monitors() override { return source_.compositor().monitors().regions(); }
  Color pixel(Point point) override;
  ImageView grab(const Region& region) override;
  bool is_clear_of_overlays(const Region& region) override;
  std::int64_t cost_of_grab() override { return port().cost_of_grab(); }
  std::vector<Region> take_changes() override;
  Duration trust_in_changes() override { return port().trust_in_changes(); }

 private:
  ScreenPort& port() { return source_.compositor().screen(); }

  CompositorSource& source_;
  OverlayBoard board_;
  Image joined_;
};

}  // namespace sindarin::wayland
