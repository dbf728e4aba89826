#pragma once

#include <deque>
#include <memory>

#include "desktop/screen.hpp"
#include "studio/face/overlay_window.hpp"

namespace sindarin::studio {

// The frames of `highlight`. Each is four windows, so that what is inside it is left as it is.
class Frames {
 public:
  Frames(Overlays& overlays, Screen& screen) : overlays_(overlays), screen_(screen) {}

  void add(const Region& region, Duration now);
  // Takes away those whose time is up.
  void keep_up(Duration now);
  void clear() { keep_up(Duration::max()); }
  [[nodiscard]] bool empty() const { return shown_.empty(); }

 private:
  using Edges = std::vector<std::unique_ptr<OverlayWindow>>;
  struct Frame {
    Region region;
    Duration until;
    Edges edges;
  };

  void retire_oldest();

  Overlays& overlays_;
  Screen& screen_;
  std::deque<Frame> shown_;  // Oldest first.
  std::deque<Edges> spare_;
};

}  // namespace sindarin::studio
