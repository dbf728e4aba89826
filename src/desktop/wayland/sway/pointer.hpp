#pragma once

#include "desktop/wayland/sway/bindings.hpp"
#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/pointer_probe.hpp"
#include "desktop/wayland/sway/virtual_mouse.hpp"
#include "desktop/wayland/sway/watchdog.hpp"

namespace sindarin::wayland::sway {

class Pointer final : public PointerPort {
 public:
  // For what needs to know where the monitors are, and so ends the run if they change.
  using GetOutputs = std::function<const wire::Outputs&()>;

  Pointer(wire::Display& display, const wire::Seat& seat, GetOutputs outputs, Bindings& bindings, Watchdog& watchdog,
          Changes& changes);

  Spot position() override;
  void move_to(Spot spot) override;
  void move_by(Point step) override;
  void set_button(Button button, bool is_down, std::optional<Spot> at) override;
  void scroll(Direction direction) override;
  std::optional<bool> is_held_by_user(Button /*button*/) override { return std::nullopt; }

 private:
  void send_move(Spot spot);
  bool finish();

  wire::Display& display_;
  const wire::Seat& seat_;
  GetOutputs outputs_;
  Bindings& bindings_;
  Watchdog& watchdog_;
  Changes& changes_;
  std::optional<VirtualMouse> mouse_;
  std::optional<PointerProbe> probe_;
  std::optional<Spot> left_at_;
};

}  // namespace sindarin::wayland::sway
