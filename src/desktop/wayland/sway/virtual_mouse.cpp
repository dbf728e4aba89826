#include "desktop/wayland/sway/virtual_mouse.hpp"

#include <linux/input-event-codes.h>

#include <cmath>

#include "desktop/wayland/sway/protocol.hpp"

namespace sindarin::wayland::sway {

void let_programs_find_device(wire::Display& display) {
  display.try_to_sync();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

VirtualMouse::VirtualMouse(wire::Display& display, const wire::Seat& seat)
    : device_(display.bind(protocol::pointer_manager())
                  .make(protocol::pointer(), "create_virtual_pointer", {seat.proxy(), wire::NewObject{}})) {}

void VirtualMouse::move_to(Spot spot, const Region& layout) const {
  // As fine as what programs are told.
  constexpr std::int64_t parts = 256;
  const auto from = [](std::int64_t start, double place) {
    return std::max(std::llround((place - static_cast<double>(start)) * parts), 0LL);
  };
  device_.send("motion_absolute", {protocol::time_now(), from(layout.x, spot.x), from(layout.y, spot.y),
                                   layout.width * parts, layout.height * parts});
  device_.send("frame");
}

void VirtualMouse::move_by(Point step) const {
  device_.send("motion", {protocol::time_now(), static_cast<double>(step.x), static_cast<double>(step.y)});
  device_.send("frame");
}

void VirtualMouse::set_button(Button button, bool is_down) const {
  constexpr std::array codes{BTN_LEFT, BTN_RIGHT, BTN_MIDDLE};
  device_.send("button", {protocol::time_now(), codes.at(static_cast<std::size_t>(button)), is_down});
  device_.send("frame");
}

void VirtualMouse::scroll(Direction direction) const {
  constexpr double degrees_per_notch = 15;
  constexpr int wheel = 0;
  const bool is_sideways = direction == Direction::Left || direction == Direction::Right;
  const int notches = direction == Direction::Left || direction == Direction::Up ? -1 : 1;
  device_.send("axis_discrete", {protocol::time_now(), is_sideways, notches * degrees_per_notch, notches});
  device_.send("axis_source", {wheel});
  device_.send("frame");
}

}  // namespace sindarin::wayland::sway
