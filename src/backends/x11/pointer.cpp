#include "backends/x11/pointer.hpp"

#include <xcb/xtest.h>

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

void Pointer::set(Button button, bool down) const {
  xcb_test_fake_input(connection_.get(), down ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, number_of(button),
                      XCB_CURRENT_TIME, XCB_NONE, 0, 0, 0);
  connection_.sync();
}

bool Pointer::is_down(Button button) const {
  const auto pointer =
      connection_.reply(xcb_query_pointer_reply, xcb_query_pointer(connection_.get(), connection_.root()));
  return (pointer->mask & (unsigned{XCB_BUTTON_MASK_1} << (number_of(button) - 1U))) != 0;
}

}  // namespace sindarin::x11
