#pragma once

#include <functional>
#include <vector>

#include "desktop/x11/screen/grabber.hpp"

namespace sindarin::x11 {

// What the screen would show without any macro's labels and frames, put together from the windows' own pixels. It is of
// one moment's windows.
class Underlay {
 public:
  // `before_reading` is told of each window whose pixels are used.
  Underlay(const Connection& connection, Grabber& grabber, std::vector<Region> overlays,
           std::function<void(xcb_window_t)> before_reading);

  Image at(const Region& region);

 private:
  struct Layer {
    xcb_window_t window;
    Region area;   // With its border.
    Point origin;  // Of its inside.
    bool has_alpha;
  };
  struct Piece {
    const Layer* layer;
    Region area;
  };

  void list_layers();
  // Topmost first, down to the first that hides all below it.
  std::vector<Piece> pieces_in(const Region& region, bool& is_ground_hidden) const;
  Image ground(const Region& region);
  [[nodiscard]] std::optional<Image> wallpaper(const Region& region) const;

  const Connection& connection_;
  Grabber& grabber_;
  std::vector<Region> overlays_;
  std::function<void(xcb_window_t)> before_reading_;
  std::vector<Layer> layers_;  // Topmost first.
};

}  // namespace sindarin::x11
