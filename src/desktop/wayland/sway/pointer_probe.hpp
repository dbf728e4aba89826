#pragma once

#include "desktop/wayland/ports/monitor_map.hpp"
#include "desktop/wayland/wire/outputs.hpp"
#include "desktop/wayland/wire/seat.hpp"
#include "desktop/wayland/wire/shared_memory.hpp"

namespace sindarin::wayland::sway {

// sway tells only the surface under the pointer where that is. So a clear one is put over each monitor and taken away
// again, in one batch of requests, between which sway neither draws nor reads a device. The program underneath sees the
// pointer leave and come back.
class PointerProbe {
 public:
  PointerProbe(wire::Display& display, const wire::Seat& seat, const wire::Outputs& outputs);

  // The seat must have a pointer. Nothing while a button is held, or the screen is locked.
  std::optional<Spot> look();

 private:
  struct Cover {
    Region place;
    std::optional<std::uint32_t> serial;
    wire::Proxy surface;
    wire::Proxy viewport;
    wire::Proxy layer;
  };

  void prepare(Cover& cover, const wire::Outputs::Output& output) const;

  wire::Display& display_;
  const wire::Seat& seat_;
  const wire::Outputs& outputs_;
  wire::Proxy compositor_;
  wire::Proxy viewporter_;
  wire::Proxy shell_;
  wire::Proxy nowhere_;
  wire::SharedBuffer clear_pixel_;
};

}  // namespace sindarin::wayland::sway
