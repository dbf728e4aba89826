#include "backends/x11/pointer.hpp"

#include <xcb/xtest.h>

#include <algorithm>

#include "base/catalogue/x11.hpp"

namespace sindarin::x11 {
namespace {

std::uint8_t number_of(Button button) {
  return button == Button::Left ? XCB_BUTTON_INDEX_1 : XCB_BUTTON_INDEX_3;
}

}  // namespace

void Pointer::move(Point point) const {
  xcb_test_fake_input(connection_.get(), XCB_MOTION_NOTIFY, 0, XCB_CURRENT_TIME, connection_.root(),
                      static_cast<std::int16_t>(point.x), static_cast<std::int16_t>(point.y), 0);
  connection_.flush();
}

// A left-handed user's mapping swaps faked buttons too, but `left` must reach programs as their main button.
std::uint8_t Pointer::physical_number(Button button) const {
  const auto reply = connection_.reply(xcb_get_pointer_mapping_reply, xcb_get_pointer_mapping(connection_.get()));
  const auto mapping = items(xcb_get_pointer_mapping_map(reply.get()), reply->map_len);
  const auto found = std::ranges::find(mapping, number_of(button));
  if (found == mapping.end()) throw Failure(msg::button_turned_off(button_name(button)));
  return static_cast<std::uint8_t>(found - mapping.begin() + 1);
}

void Pointer::press(Button button) {
  const std::uint8_t number = physical_number(button);
  // If another tool left it down, the server would drop the press.
  if (is_down(button)) fake_button(connection_, number, false);
  watchdog_.set_button(number, true);
  held_[button] = number;
  fake_button(connection_, number, true);
  connection_.sync();
}

void Pointer::release(Button button) {
  const auto held = held_.extract(button);
  if (held.empty()) return;
  fake_button(connection_, held.mapped(), false);
  connection_.sync();
  watchdog_.set_button(held.mapped(), false);
}

bool Pointer::holds(Button button) const {
  return held_.contains(button) && is_down(button);
}

bool Pointer::is_down(Button button) const {
  const auto pointer =
      connection_.reply(xcb_query_pointer_reply, xcb_query_pointer(connection_.get(), connection_.root()));
  return (pointer->mask & (unsigned{XCB_BUTTON_MASK_1} << (number_of(button) - 1U))) != 0;
}

}  // namespace sindarin::x11
