#include "desktop/x11/picker.hpp"

#include <poll.h>

#include <thread>

#include "desktop/x11/messages.hpp"
#include "desktop/x11/root_screen.hpp"
#include "system/unavailable.hpp"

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

Picker::Picker(const DisplayAddress& display, const posix::SignalStop& stop) : connection_(display), stop_(stop) {
  const xcb_cursor_t crosshair = create_crosshair(connection_.get());
  // The menu or the click that started this may have the pointer for a moment yet.
  for (int tries = 0; tries < 100 && !stop_.requested(); ++tries) {
    const auto grab = connection_.reply(
        xcb_grab_pointer_reply,
        xcb_grab_pointer(connection_.get(), 0, connection_.root(),
                         XCB_EVENT_MASK_BUTTON_PRESS | XCB_EVENT_MASK_BUTTON_RELEASE, XCB_GRAB_MODE_ASYNC,
                         XCB_GRAB_MODE_ASYNC, XCB_NONE, crosshair, XCB_CURRENT_TIME));
    if (grab->status == XCB_GRAB_STATUS_SUCCESS) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  if (!stop_.requested()) throw DesktopUnavailable(msg::pointer_taken(), msg::free_the_pointer());
}

Reply<xcb_generic_event_t> Picker::next_event() {
  while (!stop_.requested()) {
    if (Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) return event;
    connection_.flush();
    std::array<pollfd, 2> waits = {{{.fd = xcb_get_file_descriptor(connection_.get()), .events = POLLIN},
                                    {.fd = stop_.descriptor(), .events = POLLIN}}};
    poll(waits.data(), waits.size(), -1);
  }
  return nullptr;
}

std::optional<Picked> Picker::wait_for_click() {
  RootScreen screen(connection_);
  std::optional<Picked> picked;
  xcb_button_t pressed = 0;
  while (const Reply<xcb_generic_event_t> event = next_event()) {
    const auto& click = reinterpret_cast<const xcb_button_press_event_t&>(*event);
    if (kind_of(*event) == XCB_BUTTON_RELEASE && click.detail == pressed) return picked;
    if (kind_of(*event) != XCB_BUTTON_PRESS || picked || is_wheel(click.detail)) continue;
    const Point point{.x = click.root_x, .y = click.root_y};
    picked = {.point = point, .color = screen.pixel(point)};
    pressed = click.detail;
  }
  return std::nullopt;
}

}  // namespace sindarin::x11
