#include "desktop/wayland/sway/pointer.hpp"

#include <cmath>

#include "desktop/wayland/sway/messages.hpp"

namespace sindarin::wayland::sway {

Pointer::Pointer(wire::Display& display, const wire::Seat& seat, GetOutputs outputs, Bindings& bindings,
                 Watchdog& watchdog, TreeWindows& windows, Changes& changes)
    : display_(display),
      seat_(seat),
      outputs_(std::move(outputs)),
      bindings_(bindings),
      watchdog_(watchdog),
      windows_(windows),
      changes_(changes) {
  const bool is_first = !seat.has(wire::Seat::Device::Pointer);
  mouse_.emplace(display, seat);
  if (is_first) let_programs_find_device(display);
}

PointerProbe& Pointer::probe() {
  return probe_ ? *probe_ : probe_.emplace(display_, seat_, outputs_());
}

std::optional<Spot> Pointer::resting_place() const {
  return watchdog_.buttons_down() == 0 ? left_at_ : std::nullopt;
}

Spot Pointer::position() {
  if (const std::optional<Spot> seen = probe().look()) {
    if (!left_at_ || std::hypot(seen->x - left_at_->x, seen->y - left_at_->y) > 0.1) ++uses_;
    return *(left_at_ = seen);
  }
  if (watchdog_.buttons_down() == 0 || !left_at_) throw Failure(msg::sway_hides_pointer());
  // During the script's own drag, the pointer is put back where the script left it, and so it is there.
  move_to(*left_at_);
  return *left_at_;
}

void Pointer::send_move(Spot spot, bool may_wait) {
  if (bindings_.config()->confines_pointers())
    throw Failure(msg::sway_confines_pointers(), msg::sway_name_the_device());
  aimed_by_ = &outputs_();
  aimed_by_->require_unchanged();
  Region layout;
  for (const wire::Outputs::Output& output : aimed_by_->all()) layout = enclosing(layout, output.facts.place);
  const TreeWindow target = windows_.at(spot, may_wait).value_or(TreeWindow{});
  if (may_wait) windows_.snap(target);
  // Xwayland can lose a click on a window that the pointer has only entered, so it also moves there, within its pixel.
  if (std::exchange(aimed_into_, target.facts.serial) != target.facts.serial && is_x11_window(target.facts.id))
    mouse_->move_to({spot.x + (1.0 / 64), spot.y}, layout);
  mouse_->move_to(spot, layout);
  left_at_ = spot;
}

// At each of these, sway takes the pointer away from its window until no button is down.
std::uint64_t Pointer::upheavals() const {
  return changes_.reloads + (aimed_by_ != nullptr && aimed_by_->has_changed() ? 1 : 0);
}

bool Pointer::finish() {
  const bool has_arrived = display_.try_to_sync();
  ++changes_.windows;
  ++uses_;
  return has_arrived;
}

void Pointer::move_to(Spot spot) {
  send_move(spot, watchdog_.buttons_down() == 0);
  finish();
}

void Pointer::move_by(Point step) {
  mouse_->move_by(step);
  left_at_.reset();  // A game may have captured it.
  finish();
}

void Pointer::set_button(Button button, bool is_down, std::optional<Spot> at) {
  FirstFailure failure;
  if (at) failure.attempt([&] { send_move(*at, is_down); });
  // It must come up, even where it cannot be aimed.
  if (is_down) {
    failure.rethrow();
    watchdog_.note_button(button, true);
    if (watchdog_.buttons_down() == 1) upheavals_at_press_ = upheavals();
  }
  mouse_->set_button(button, is_down);
  if (!is_down && upheavals() != upheavals_at_press_) unheard_releases_.push_back(button);
  if (!is_down && watchdog_.buttons_down() == 1) {
    for (const Button each : std::exchange(unheard_releases_, {})) mouse_->set_button(each, false);
  }
  if (finish() && !is_down) watchdog_.note_button(button, false);
  failure.rethrow();
}

void Pointer::scroll(Direction direction) {
  mouse_->scroll(direction);
  finish();
}

}  // namespace sindarin::wayland::sway
