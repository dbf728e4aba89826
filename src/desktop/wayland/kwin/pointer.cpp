#include "desktop/wayland/kwin/pointer.hpp"

#include <cmath>

#include "base/failure.hpp"
#include "base/long_work.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {

void Pointer::await_hearing() {
  while (!is_ready()) {
    check_for_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

// KWin rounds it to whole units, so the spot that it was sent to is the better answer while the two agree.
Spot Pointer::position() {
  const nlohmann::json told = script_.ask("pointer");
  const Spot spot{told.at(0).get<double>(), told.at(1).get<double>()};
  constexpr double rounding = 0.51;
  if (sent_to_ && std::max(std::abs(sent_to_->x - spot.x), std::abs(sent_to_->y - spot.y)) > rounding) sent_to_.reset();
  return sent_to_.value_or(spot);
}

// KWin 5 rounds what it tells programs to whole units, so on a scaled monitor some pixels cannot be pointed at.
Spot Pointer::within_reach(Spot spot) {
  if (input_.is_kwin_6()) return spot;
  const MonitorMap& map = monitors_();
  const Point pixel = map.to_point(spot);
  if (map.to_point({std::round(spot.x), std::round(spot.y)}) == pixel) return spot;
  const Point above = map.to_point({std::ceil(spot.x), std::ceil(spot.y)});
  return {above.x == pixel.x ? std::ceil(spot.x) : std::floor(spot.x),
          above.y == pixel.y ? std::ceil(spot.y) : std::floor(spot.y)};
}

void Pointer::require_exact_place() {
  if (!missed_) return;
  const Point actual = monitors_().to_point(position());
  if (sent_to_) throw Failure(msg::kwin_pixel_out_of_reach(to_text(*missed_), to_text(actual)), msg::kwin_unscale());
}

void Pointer::go_to(Spot wanted) {
  const Spot spot = within_reach(wanted);
  const Point pixel = monitors_().to_point(wanted);
  missed_ = monitors_().to_point(spot) != pixel ? std::optional(pixel) : std::nullopt;
  const auto is_there = [&] { return sent_to_ && sent_to_->x == spot.x && sent_to_->y == spot.y; };
  if (is_there()) position();  // Which forgets it if the user has moved.
  if (is_there()) return;
  input_.request("pointer_motion_absolute", {spot.x, spot.y});
  sent_to_ = spot;
}

void Pointer::move_to(Spot spot) {
  await_hearing();
  go_to(spot);
}

void Pointer::move_by(Point step) {
  await_hearing();
  sent_to_.reset();
  missed_.reset();
  input_.request("pointer_motion", {static_cast<double>(step.x), static_cast<double>(step.y)});
}

void Pointer::set_button(Button button, bool is_down, std::optional<Spot> at) {
  static_assert(BTN_RIGHT - BTN_LEFT == static_cast<int>(Button::Right) &&
                BTN_MIDDLE - BTN_LEFT == static_cast<int>(Button::Middle));
  FirstFailure failure;
  if (is_down) {
    await_hearing();
    if (at) go_to(*at);
    require_exact_place();
  } else if (at) {
    failure.attempt([&] { go_to(*at); });
  }
  input_.change(std::array{FakeInput::Change{BTN_LEFT + static_cast<std::uint32_t>(button), is_down}});
  hearing_.note_held();
  failure.rethrow();
}

void Pointer::scroll(Direction direction) {
  // fake_input has no notches, and this is the distance that Xwayland and the toolkits take for one.
  constexpr double notch = 10;
  await_hearing();
  const bool is_sideways = direction == Direction::Left || direction == Direction::Right;
  const bool is_back = direction == Direction::Left || direction == Direction::Up;
  input_.request("axis", {is_sideways ? 1 : 0, is_back ? -notch : notch});
}

}  // namespace sindarin::wayland::kwin
