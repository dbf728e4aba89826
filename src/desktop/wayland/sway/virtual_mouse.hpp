#pragma once

#include "base/values/key.hpp"
#include "desktop/wayland/ports/monitor_map.hpp"
#include "desktop/wayland/wire/seat.hpp"

namespace sindarin::wayland::sway {

// For the seat's first device of a kind. Programs miss its events until they have asked for it, and nothing tells when.
void let_programs_find_device(wire::Display& display);

// A mouse of the run's own. None of this waits.
class VirtualMouse {
 public:
  VirtualMouse(wire::Display& display, const wire::Seat& seat);

  // `layout` is round all the monitors, in the compositor's units.
  void move_to(Spot spot, const Region& layout) const;
  void move_by(Point step) const;
  void set_button(Button button, bool is_down) const;
  void scroll(Direction direction) const;

 private:
  wire::Proxy device_;
};

}  // namespace sindarin::wayland::sway
