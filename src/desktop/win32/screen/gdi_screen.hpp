#pragma once

#include <type_traits>

#include "desktop/screen.hpp"
#include "desktop/win32/screen/overlay_board.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// The manifest declares per-monitor DPI awareness, so coordinates are physical pixels. The main monitor starts at
// [0,0], and those above it or to its left at negative ones.
class GdiScreen final : public Screen {
 public:
  std::span<const Region> monitors() override;
  Color pixel(Point point) override;
  ImageView grab(const Region& region) override;
  bool is_clear_of_overlays(const Region& region) override { return board_.begin_read(region); }
  // The compositor makes each grab wait for a frame, in which a large monitor could be copied.
  std::int64_t cost_of_grab() override { return 4'000'000; }
  // GDI tells of no changes, so whoever waits for one must keep looking.
  std::vector<Region> take_changes() override { return {}; }
  Duration trust_in_changes() override { return std::chrono::milliseconds(10); }

 private:
  struct Delete {
    void operator()(HBITMAP bitmap) const { DeleteObject(bitmap); }
    void operator()(HDC context) const { DeleteDC(context); }
  };

  void make_room_for(const Region& region);

  std::vector<Region> monitors_;
  Duration monitors_fresh_until_{};
  std::unique_ptr<std::remove_pointer_t<HBITMAP>, Delete> bitmap_;  // Outlives the context that holds it.
  std::unique_ptr<std::remove_pointer_t<HDC>, Delete> canvas_;
  ImageView pixels_;
  OverlayBoard board_;
};

}  // namespace sindarin::win32
