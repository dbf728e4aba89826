#pragma once

#include <functional>
#include <memory>

#include "base/values/duration.hpp"
#include "base/values/window.hpp"
#include "desktop/wayland/ports/monitor_map.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::wayland {

// A compositor cannot leave macros' labels and frames out of a read, so they keep off what is being read. All of a
// user's macros tell one another through a page of memory.
//
// Labels are X11 windows, whose coordinates may have another scale than the compositor's. So a place here is in
// fractions of the whole desktop.
class OverlayBoard {
 public:
  static Box fraction_of(const Box& part, const Box& whole);

  // For a reader. True if no overlay is in the way, and then none comes there for a moment.
  bool post_read(const Box& place);
  [[nodiscard]] bool is_overlay(WindowId window);

  // These are as in Overlays.
  bool claim(WindowId window, const Box& place, Duration calm);
  void release(WindowId window);

 private:
  struct PostedOverlay;
  struct PostedRead;
  struct Page;

  // No other process uses the page meanwhile. Throws a Failure.
  void use(const std::function<void(Page&)>& visit);

  posix::Descriptor file_;
  std::shared_ptr<Page> page_;
};

}  // namespace sindarin::wayland
