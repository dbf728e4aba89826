#pragma once

#include <chrono>
#include <map>

#include "desktop/overlays.hpp"
#include "desktop/x11/connection/overlay_list.hpp"

namespace sindarin::x11 {

// While anything is claimed, the server keeps each window's pixels apart from the screen's, and a macro reads those
// where the list says that an overlay is. A server that cannot do that gets no overlays.
class X11Overlays final : public Overlays {
 public:
  explicit X11Overlays(Connection& connection);

  void adopt(WindowId window) override;
  bool claim(WindowId window, const Region& place, Duration calm) override;
  void release(WindowId window) override;
  std::vector<Region> claims_of_others() override;
  Duration keep_up() override;

 private:
  using Time = std::chrono::steady_clock::time_point;
  struct Fading {
    OverlayRecord record;
    Time until;
  };

  [[nodiscard]] std::vector<OverlayRecord> records_of_others() const;
  [[nodiscard]] OverlayRecord with_shadow(xcb_window_t window, const Region& place) const;
  void keep_pixels_apart(bool is_wanted);
  void rewrite_list();
  void stay_on_top() const;

  Connection& connection_;
  bool has_composite_;
  bool is_keeping_apart_ = false;
  std::int64_t shadow_ = 0;
  Time next_look_;
  std::vector<xcb_window_t> own_;
  std::map<xcb_window_t, Region> claims_;
  std::vector<Fading> fading_;
};

}  // namespace sindarin::x11
