#pragma once

#include "desktop/screen.hpp"
#include "desktop/wayland/parts/overlay_board.hpp"
#include "desktop/wayland/parts/session.hpp"

namespace sindarin::wayland {

// One screen, of monitors that are read one by one.
class TiledScreen final : public Screen {
 public:
  explicit TiledScreen(Session& session) : session_(session) {}

  std::span<const Region> monitors() override { return session_.compositor().monitors().regions(); }
  Color pixel(Point point) override;
  ImageView grab(const Region& region) override;
  bool is_clear_of_overlays(const Region& region) override;
  std::int64_t cost_of_grab() override { return port().cost_of_grab(); }
  std::vector<Region> take_changes() override;
  Duration trust_in_changes() override { return port().trust_in_changes(); }

 private:
  ScreenPort& port() { return session_.compositor().screen(); }

  Session& session_;
  OverlayBoard board_;
  Image joined_;
};

}  // namespace sindarin::wayland
