#include "desktop/wayland/parts/seat_input.hpp"

namespace sindarin::wayland {

std::optional<Spot> SeatInput::spot_of(std::optional<Point> point) {
  return point ? std::optional(session_.compositor().monitors().to_spot(*point)) : std::nullopt;
}

bool SeatInput::is_clear_of_overlays(std::optional<Point> point) {
  if (!point) return true;
  const MonitorMap& map = session_.compositor().monitors();
  return board_.post_read(
      OverlayBoard::fraction_of(map.to_box(Region{.width = 1, .height = 1}.at(*point)), map.extent()));
}

void SeatInput::move(Point point) {
  last_target_ = point;
  pointer().move_to(session_.compositor().monitors().to_spot(point));
}

bool SeatInput::press(Button button, std::optional<Point> at) {
  if (holds(button)) return true;
  if (!can_press(button) || !is_clear_of_overlays(at ? at : last_target_)) return false;
  pointer().set_button(button, true, spot_of(at));
  buttons_.insert(button);
  return true;
}

void SeatInput::release(Button button, std::optional<Point> at) {
  if (buttons_.erase(button) > 0) pointer().set_button(button, false, spot_of(at));
}

std::size_t SeatInput::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  return keyboard().type(text, most, gate);
}

void SeatInput::end_typing() {
  if (keyboard_) keyboard_->end_typing();
}

}  // namespace sindarin::wayland
