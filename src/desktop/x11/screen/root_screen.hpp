#pragma once

#include <chrono>
#include <map>
#include <vector>

#include "desktop/screen.hpp"
#include "desktop/x11/connection/overlay_list.hpp"
#include "desktop/x11/screen/underlay.hpp"

namespace sindarin::x11 {

// The root window, which spans all the monitors. Where a macro's label or frame is, it gives what is under that.
class RootScreen final : public Screen {
 public:
  explicit RootScreen(Connection& connection);

  std::span<const Region> monitors() override;
  Color pixel(Point point) override;
  ImageView grab(const Region& region) override;
  std::int64_t cost_of_grab() override { return grabber_.cost_of_grab(); }
  std::vector<Region> take_changes() override;
  Duration trust_in_changes() override;

 private:
  void watch_damage();
  void watch_damage_of(xcb_window_t window);
  // What is asked along with the pixels of a read, to spare it round trips.
  struct Asked {
    xcb_get_property_cookie_t overlays{};
    std::vector<Underlay::Patch> patches;  // By the overlays and windows as they were last known.
  };
  Asked ask_what_covers(const Region& region);
  // Calls `paint` for each part of the region that an overlay covers.
  void see_through(const Region& region, Asked asked, const std::function<void(const Image&, Point corner)>& paint);
  void listen_to_root(bool hears_of_windows);
  void forget_underlay();

  Connection& connection_;
  Grabber grabber_;
  std::uint32_t damage_ = 0;
  std::vector<OverlayRecord> overlays_;
  std::optional<Underlay> underlay_;
  std::chrono::steady_clock::time_point underlay_stale_at_;
  bool has_observer_ = false;
  bool hears_of_windows_ = false;
  bool have_windows_changed_ = false;
  // What these draw under an overlay changes nothing on the screen.
  std::map<xcb_window_t, std::uint32_t> damage_of_covered_;
  std::vector<Region> changes_;
  std::vector<Region> monitors_;
  std::uint64_t screen_changes_seen_ = 0;
};

}  // namespace sindarin::x11
