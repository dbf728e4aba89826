#include "desktop/x11/recording/picker.hpp"

#include <array>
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

void Picker::cover_screen() {
  constexpr std::uint8_t with_alpha = 32;
  xcb_connection_t* const server = connection_.get();
  const xcb_screen_t& screen = connection_.screen();
  auto depths = xcb_screen_allowed_depths_iterator(&screen);
  while (depths.rem > 1 && depths.data->depth != with_alpha) xcb_depth_next(&depths);
  const xcb_visualid_t visual = xcb_depth_visuals(depths.data)->visual_id;
  const xcb_colormap_t colors = xcb_generate_id(server);
  xcb_create_colormap(server, XCB_COLORMAP_ALLOC_NONE, colors, screen.root, visual);
  const xcb_window_t cover = xcb_generate_id(server);
  const std::array<std::uint32_t, 4> values = {0, 0, 1, colors};
  xcb_create_window(server, with_alpha, cover, screen.root, 0, 0, screen.width_in_pixels, screen.height_in_pixels, 0,
                    XCB_WINDOW_CLASS_INPUT_OUTPUT, visual,
                    XCB_CW_BACK_PIXEL | XCB_CW_BORDER_PIXEL | XCB_CW_OVERRIDE_REDIRECT | XCB_CW_COLORMAP,
                    values.data());
  xcb_map_window(server, cover);
  connection_.sync();
}

std::optional<Picked> Picker::wait_for_click() {
  const std::unique_ptr<Screen> screen = open_screen(connection_, find_keyboards(connection_).is_of_xwayland);
  Color color;
  const std::optional<Point> point = wait_for_point([&](Point pressed) { color = screen->pixel(pressed); });
  return point ? std::optional(Picked{*point, color}) : std::nullopt;
}

std::optional<Point> Picker::wait_for_point(const std::function<void(Point)>& at_press) {
  std::optional<Point> picked;
  xcb_button_t pressed = 0;
  bool is_released = false;
  connection_.observe([&](const xcb_generic_event_t& event) {
    const auto& click = reinterpret_cast<const xcb_button_press_event_t&>(event);
    if (kind_of(event) == XCB_BUTTON_PRESS && !picked && !is_wheel(click.detail)) {
      at_press(picked.emplace(Point{click.root_x, click.root_y}));
      pressed = click.detail;
    }
    return is_released |= kind_of(event) == XCB_BUTTON_RELEASE && click.detail == pressed;
  });
  const posix::SteadyClock::Listening listening(process_.clock(), connection_);
  while (!is_released && !process_.stop().requested()) process_.clock().wait_for_news(forever);
  return is_released ? picked : std::nullopt;
}

}  // namespace sindarin::x11
