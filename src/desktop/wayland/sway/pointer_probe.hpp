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
  enum class Look : std::uint8_t { Hidden, Mark };
  using Dress = std::function<void(Look)>;
  static constexpr std::uint32_t mark_color = 0xFF7B8479;

  PointerProbe(wire::Display& display, const wire::Seat& seat, const wire::Outputs& outputs);

  // The seat must have a pointer. Nothing while a button is held, or the screen is locked.
  std::optional<Spot> look();
  // Has the pointer for as long as the work takes, which may change how it looks. False, with no work done and no
  // program disturbed, if it is not at that spot or cannot be had.
  bool borrow(Spot spot, const std::function<void(const Dress&)>& work);

 private:
  struct Cover {
    Region place;
    std::optional<std::uint32_t> serial;
    wire::Proxy surface;
    wire::Proxy viewport;
    wire::Proxy layer;
  };

  void prepare(Cover& cover, const wire::Outputs::Output& output, const Region& place) const;
  void show(const Cover& cover) const;
  void remove(Cover& cover) const;

  wire::Display& display_;
  const wire::Seat& seat_;
  const wire::Outputs& outputs_;
  wire::Proxy compositor_;
  wire::Proxy viewporter_;
  wire::Proxy shell_;
  wire::Proxy nowhere_;
  wire::SharedBuffer clear_pixel_;
  wire::SharedBuffer mark_;
};

}  // namespace sindarin::wayland::sway
