#include "desktop/x11/input/pointer.hpp"

#include <xcb/xtest.h>

#include <algorithm>

#include "desktop/x11/connection/interception.hpp"
#include "desktop/x11/connection/own_input.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/input/messages.hpp"

namespace sindarin::x11 {
namespace {

std::uint8_t number_of(Button button) {
  return std::array<std::uint8_t, 3>{1, 3, 2}.at(static_cast<std::size_t>(button));
}

}  // namespace

// A faked absolute motion also makes a raw event, whose coordinates a game that has captured the mouse takes for a
// distance, and spins. A warp makes none.
void Pointer::put_at(Point point) {
  xcb_warp_pointer(connection_.get(), XCB_NONE, connection_.root(), 0, 0, 0, 0, static_cast<std::int16_t>(point.x),
                   static_cast<std::int16_t>(point.y));
  last_target_ = point;
  last_move_ = std::chrono::steady_clock::now();
}

// In a burst of events the pointer is where the last one left it, and asking would halve the speed.
bool Pointer::is_in_a_burst() const {
  return std::chrono::steady_clock::now() - last_move_ < std::chrono::microseconds(500);
}

void Pointer::move(Point point) {
  if ((point != last_target_ && is_in_a_burst()) || position() != point) put_at(point);
  connection_.flush();
}

void Pointer::move_by(Point step) {
  constexpr std::uint8_t relative = 1;
  // SDL drops a motion that has the values and the millisecond of the one before.
  if (std::exchange(last_step_, step) == step)
    xcb_test_fake_input(connection_.get(), XCB_MOTION_NOTIFY, relative, XCB_CURRENT_TIME, XCB_NONE, 0, 0, 0);
  xcb_test_fake_input(connection_.get(), XCB_MOTION_NOTIFY, relative, XCB_CURRENT_TIME, XCB_NONE,
                      static_cast<std::int16_t>(step.x), static_cast<std::int16_t>(step.y), 0);
  last_move_ = {};
  connection_.flush();
}

// A left-handed user's mapping swaps faked buttons too, but `left` must reach programs as their main button.
Pointer::Held Pointer::choose_way(std::uint8_t number, std::string_view name) const {
  const auto asked = interception::ask(connection_);
  const Held way{.number = button_on_master(connection_, number),
                 .is_on_master = interception::is_there(connection_, asked, interception::of_clicks)};
  if (way.number == 0) throw Failure(msg::button_turned_off(name));
  return way;
}

// The master's own state will not do: it lags while a window manager has the pointer frozen.
bool Pointer::was_held_by_user(Button button, const std::function<void()>& next) {
  const auto seen_as = [this](DeviceId mouse, const KeyCodes& down) {
    return buttons_as_seen(connection_, mouse, down);
  };
  return mice_.down_before(next, seen_as)[number_of(button)];
}

// The server merges the mice: a button is down while any of them holds it.
bool Pointer::can_press(Button button) {
  bool may_be_lifted = false;
  const bool is_held = was_held_by_user(button, [&] {
    may_be_lifted = interception::is_there(connection_, interception::ask(connection_), interception::of_clicks);
  });
  return !is_held && !(may_be_lifted && interception::is_lifted(connection_, number_of(button), true));
}

// Many programs take a click's place from the last motion.
void Pointer::return_to(std::optional<Point> point) {
  if (point && (*point != last_target_ || !is_in_a_burst()) && position() != *point) put_at(*point);
}

void Pointer::send_button(Held button, bool down, std::optional<Point> at) {
  if (at) std::tie(last_target_, last_move_) = std::pair(*at, std::chrono::steady_clock::now());
  // A listener never hears the master's clicks, and would miss a remote user's that came between the marks.
  const OwnInput own(connection_, button.is_on_master ? XCB_NONE : listener_);
  if (button.is_on_master) {
    // Its axes are those of the last mouse that spoke, so the event cannot carry its place.
    fake_button(connection_, mice_.family().master, button.number, down);
  } else if (at) {
    fake_button(connection_, mice_.family().xtest, button.number, down, *at);
  } else {
    fake_button(connection_, button.number, down);
  }
}

bool Pointer::press(Button button, std::optional<Point> at) {
  watchdog_.get_ready();  // Not between the checks and the press.
  Held way{};
  if (was_held_by_user(button, [&] { way = choose_way(number_of(button), button_name(button)); })) return false;
  if (way.is_on_master && interception::is_lifted(connection_, number_of(button), true)) return false;
  return_to(at);
  watchdog_.set_button(way.number, true);
  held_[button] = way;
  // If another tool left it down, the server would drop the press. A release of one that is up reaches no program.
  send_button(way, false, std::nullopt);
  const bool is_swallowed = was_held_by_user(button, [&] {
    send_button(way, true, at);
    connection_.sync();
  });
  if (!is_swallowed) return true;
  release(button, std::nullopt);  // The user got there first.
  return false;
}

void Pointer::release(Button button, std::optional<Point> at) {
  const auto held = held_.extract(button);
  if (held.empty()) return;
  return_to(at);
  send_button(held.mapped(), false, at);
  connection_.sync();
  watchdog_.set_button(held.mapped().number, false);
}

// To X a step of the wheel is a click of one of four further buttons.
void Pointer::scroll(Direction direction) {
  const Held way = choose_way(std::array<std::uint8_t, 4>{6, 7, 4, 5}.at(static_cast<std::size_t>(direction)),
                              direction_name(direction));
  watchdog_.set_button(way.number, true);
  for (const bool down : {true, false}) send_button(way, down, std::nullopt);
  connection_.sync();
  watchdog_.set_button(way.number, false);
}

Reply<xcb_query_pointer_reply_t> Pointer::read_state() const {
  return connection_.reply(xcb_query_pointer_reply, xcb_query_pointer(connection_.get(), connection_.root()));
}

Point Pointer::position() const {
  const auto pointer = read_state();
  return {.x = pointer->root_x, .y = pointer->root_y};
}

KeyCodes Pointer::held_numbers() const {
  KeyCodes numbers;
  for (const auto& [button, held] : held_) numbers[held.number] = !held.is_on_master;
  return numbers;
}

bool Pointer::holds(Button button) const {
  return held_.contains(button) && is_down(button);
}

bool Pointer::is_down(Button button) const {
  return (read_state()->mask & (unsigned{XCB_BUTTON_MASK_1} << (number_of(button) - 1U))) != 0;
}

}  // namespace sindarin::x11
