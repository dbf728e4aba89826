#pragma once

#include <deque>
#include <memory>

#include "desktop/view.hpp"
#include "studio/face/overlay_window.hpp"

namespace sindarin::studio {

// The frames of `highlight`. Each is four windows, so that what is inside it is left as it is.
class Frames {
 public:
  Frames(Overlays& overlays, DesktopView& desktop) : overlays_(overlays), desktop_(desktop) {}

  void add(const Region& region);
  // Takes away those whose time is up, and shows those that there is room for.
  void keep_up(Duration now);
  void clear();
  [[nodiscard]] bool empty() const { return shown_.empty() && waiting_.empty(); }

 private:
  using Edges = std::vector<std::unique_ptr<OverlayWindow>>;
  struct Frame {
    Region region;
    Duration since;
    Edges edges;
  };

  void retire_oldest();
  // False if there is no room for it yet.
  bool show(const Region& region, Duration now);

  Overlays& overlays_;
  DesktopView& desktop_;
  std::deque<Region> waiting_;
  std::deque<Frame> shown_;  // Oldest first.
  std::deque<Edges> spare_;
};

}  // namespace sindarin::studio
