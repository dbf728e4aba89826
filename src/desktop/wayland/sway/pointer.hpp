#pragma once

#include "desktop/wayland/sway/bindings.hpp"
#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/pointer_probe.hpp"
#include "desktop/wayland/sway/tree_windows.hpp"
#include "desktop/wayland/sway/virtual_mouse.hpp"
#include "desktop/wayland/sway/watchdog.hpp"

namespace sindarin::wayland::sway {

class Pointer final : public PointerPort {
 public:
  // For what needs to know where the monitors are, and so ends the run if they change.
  using GetOutputs = std::function<const wire::Outputs&()>;

  Pointer(wire::Display& display, const wire::Seat& seat, GetOutputs outputs, Bindings& bindings, Watchdog& watchdog,
          TreeWindows& windows, Changes& changes);

  Spot position() override;
  void move_to(Spot spot) override;
  void move_by(Point step) override;
  void set_button(Button button, bool is_down, std::optional<Spot> at) override;
  void scroll(Direction direction) override;
  std::optional<bool> is_held_by_user(Button /*button*/) override { return std::nullopt; }

  // It goes up with all that the script sends, and when it finds the pointer elsewhere.
  [[nodiscard]] std::uint64_t uses() const { return uses_; }
  // Where the script has left it, if that is known and no button is down. The user may have moved it since.
  [[nodiscard]] std::optional<Spot> resting_place() const;
  PointerProbe& probe();

 private:
  void send_move(Spot spot, bool may_wait);
  [[nodiscard]] std::uint64_t upheavals() const;
  bool finish();

  wire::Display& display_;
  const wire::Seat& seat_;
  GetOutputs outputs_;
  Bindings& bindings_;
  Watchdog& watchdog_;
  TreeWindows& windows_;
  Changes& changes_;
  std::optional<VirtualMouse> mouse_;
  std::optional<PointerProbe> probe_;
  std::optional<Spot> left_at_;
  WindowSerial aimed_into_ = 0;
  std::uint64_t uses_ = 0;
  const wire::Outputs* aimed_by_ = nullptr;
  std::uint64_t upheavals_at_press_ = 0;
  std::vector<Button> unheard_releases_;  // To be sent again once the window has the pointer back.
};

}  // namespace sindarin::wayland::sway
