#include "desktop/x11/recording/picker.hpp"

#include <thread>

#include "desktop/unavailable.hpp"
#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/recording/messages.hpp"
#include "desktop/x11/screen/xwayland_screen.hpp"

namespace sindarin::x11 {
namespace {

xcb_cursor_t create_crosshair(xcb_connection_t* connection) {
  constexpr std::string_view font_name = "cursor";  // Built into every server.
  constexpr std::uint16_t glyph = 34;
  constexpr std::uint16_t full = 0xFFFF;
  const xcb_font_t font = xcb_generate_id(connection);
  const xcb_cursor_t cursor = xcb_generate_id(connection);
  xcb_open_font(connection, font, font_name.size(), font_name.data());
  xcb_create_glyph_cursor(connection, cursor, font, font, glyph, glyph + 1, 0, 0, 0, full, full, full);
  return cursor;
}

bool is_wheel(xcb_button_t button) {
  return button >= 4 && button <= 7;
}

}  // namespace

Picker::Picker(const DisplayAddress& display, posix::PosixProcess& process) : connection_(display), process_(process) {
  const xcb_cursor_t crosshair = create_crosshair(connection_.get());
  // The menu or the click that started this may have the pointer for a moment yet.
  for (int tries = 0; tries < 100 && !process_.stop().requested(); ++tries) {
    const auto grab = connection_.reply(
        xcb_grab_pointer_reply,
        xcb_grab_pointer(connection_.get(), 0, connection_.root(),
                         XCB_EVENT_MASK_BUTTON_PRESS | XCB_EVENT_MASK_BUTTON_RELEASE, XCB_GRAB_MODE_ASYNC,
                         XCB_GRAB_MODE_ASYNC, XCB_NONE, crosshair, XCB_CURRENT_TIME));
    if (grab->status == XCB_GRAB_STATUS_SUCCESS) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  if (!process_.stop().requested()) throw DesktopUnavailable(msg::pointer_taken(), msg::free_the_pointer());
}

std::optional<Picked> Picker::wait_for_click() {
  const std::unique_ptr<Screen> screen = open_screen(connection_, find_keyboards(connection_).is_of_xwayland);
  std::optional<Picked> picked;
  xcb_button_t pressed = 0;
  bool is_released = false;
  connection_.observe([&](const xcb_generic_event_t& event) {
    const auto& click = reinterpret_cast<const xcb_button_press_event_t&>(event);
    if (kind_of(event) == XCB_BUTTON_PRESS && !picked && !is_wheel(click.detail)) {
      const Point point{.x = click.root_x, .y = click.root_y};
      picked = {.point = point, .color = screen->pixel(point)};
      pressed = click.detail;
    }
    return is_released |= kind_of(event) == XCB_BUTTON_RELEASE && click.detail == pressed;
  });
  const posix::SteadyClock::Listening listening(process_.clock(), connection_);
  while (!is_released && !process_.stop().requested()) process_.clock().wait_for_news(forever);
  return is_released ? picked : std::nullopt;
}

}  // namespace sindarin::x11
