#pragma once

#include <functional>
#include <vector>

#include "desktop/x11/screen/grabber.hpp"

namespace sindarin::x11 {

// What the screen would show without any macro's labels and frames, put together from the windows' own pixels. It holds
// for as long as no window comes, goes or moves.
class Underlay {
 public:
  struct Piece {
    Region area;
    bool has_alpha;
    xcb_get_image_cookie_t pixels;
  };
  // A part of the screen that an overlay covers, whose pixels have been asked for.
  struct Patch {
    Region area;
    std::vector<Piece> pieces;  // Topmost first, down to the first that hides all below it.
    bool is_ground_hidden = false;
  };

  // `before_reading` is told of each window whose pixels are used.
  Underlay(const Connection& connection, Grabber& grabber, std::vector<Region> overlays,
           std::function<void(xcb_window_t)> before_reading);

  // Each must then be taken or dropped.
  std::vector<Patch> ask(const Region& region);
  Image take(const Patch& patch);
  void drop(const Patch& patch) const;

 private:
  struct Layer {
    xcb_window_t window;
    Region area;   // With its border.
    Point origin;  // Of its inside.
    bool has_alpha;
    std::optional<std::vector<Region>> shape;  // Once it has been needed.
  };

  void list_layers();
  const std::vector<Region>& shape_of(Layer& layer) const;
  Patch ask_patch(const Region& area);
  Image ground(const Region& region);
  [[nodiscard]] std::optional<Image> wallpaper(const Region& region) const;

  const Connection& connection_;
  Grabber& grabber_;
  std::vector<Region> overlays_;
  std::function<void(xcb_window_t)> before_reading_;
  std::vector<Layer> layers_;  // Topmost first.
};

}  // namespace sindarin::x11
