#include "backends/x11/root_screen.hpp"

#include <xcb/randr.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace sindarin::x11 {
namespace {

const xcb_visualtype_t* root_visual(const xcb_screen_t& screen) {
  for (auto depth = xcb_screen_allowed_depths_iterator(&screen); depth.rem > 0; xcb_depth_next(&depth)) {
    for (const xcb_visualtype_t& visual : items(xcb_depth_visuals(depth.data), depth.data->visuals_len)) {
      if (visual.visual_id == screen.root_visual) return &visual;
    }
  }
  return nullptr;
}

// From however many bits the mask has to eight.
std::uint8_t channel(std::uint32_t pixel, std::uint32_t mask) {
  const std::uint32_t most = mask >> std::countr_zero(mask);
  return static_cast<std::uint8_t>(((((pixel & mask) >> std::countr_zero(mask)) * 255) + (most / 2)) / most);
}

}  // namespace

RootScreen::RootScreen(Connection& connection) : connection_(connection), visual_(root_visual(connection.screen())) {
  const xcb_setup_t* setup = xcb_get_setup(connection_.get());
  for (const xcb_format_t& format : items(xcb_setup_pixmap_formats(setup), setup->pixmap_formats_len)) {
    if (format.depth == connection_.screen().root_depth) bytes_per_pixel_ = (format.bits_per_pixel + 7U) / 8U;
  }
  const std::uint32_t events = XCB_EVENT_MASK_STRUCTURE_NOTIFY;
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events);
}

std::vector<Region> RootScreen::read_monitors() const {
  xcb_connection_t* const server = connection_.get();
  const auto size_cookie = xcb_get_geometry(server, connection_.root());
  Reply<xcb_randr_get_monitors_reply_t> listed;
  if (connection_.has(xcb_randr_id)) {
    xcb_discard_reply(server, xcb_randr_query_version(server, 1, 5).sequence);
    listed = connection_.try_reply(xcb_randr_get_monitors_reply, xcb_randr_get_monitors(server, connection_.root(), 1));
  }
  const auto size = connection_.reply(xcb_get_geometry_reply, size_cookie);

  std::vector<Region> monitors;
  for (auto monitor = listed ? xcb_randr_get_monitors_monitors_iterator(listed.get())
                             : xcb_randr_monitor_info_iterator_t{};
       monitor.rem > 0; xcb_randr_monitor_info_next(&monitor)) {
    const int left = std::max<int>(monitor.data->x, 0);
    const int top = std::max<int>(monitor.data->y, 0);
    const int right = std::min<int>(monitor.data->x + monitor.data->width, size->width);
    const int bottom = std::min<int>(monitor.data->y + monitor.data->height, size->height);
    if (left < right && top < bottom)
      monitors.push_back({.x = left, .y = top, .width = right - left, .height = bottom - top});
  }
  if (monitors.empty()) monitors.push_back({.width = size->width, .height = size->height});
  return monitors;
}

std::span<const Region> RootScreen::monitors() {
  connection_.take_news();
  if (monitors_.empty() || screen_changes_seen_ != connection_.screen_changes()) {
    screen_changes_seen_ = connection_.screen_changes();
    monitors_ = read_monitors();
  }
  return monitors_;
}

Color RootScreen::pixel(Point point) {
  const auto image =
      connection_.reply(xcb_get_image_reply, xcb_get_image(connection_.get(), XCB_IMAGE_FORMAT_Z_PIXMAP,
                                                           connection_.root(), static_cast<std::int16_t>(point.x),
                                                           static_cast<std::int16_t>(point.y), 1, 1, ~0U));
  const std::span<const std::uint8_t> bytes(xcb_get_image_data(image.get()), bytes_per_pixel_);
  const bool low_first = xcb_get_setup(connection_.get())->image_byte_order == XCB_IMAGE_ORDER_LSB_FIRST;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value = (value << 8U) | bytes[low_first ? bytes.size() - 1 - i : i];
  return color_of(value);
}

Color RootScreen::color_of(std::uint32_t pixel) const {
  if (visual_ != nullptr && visual_->_class >= XCB_VISUAL_CLASS_TRUE_COLOR) {
    return {.red = channel(pixel, visual_->red_mask),
            .green = channel(pixel, visual_->green_mask),
            .blue = channel(pixel, visual_->blue_mask)};
  }
  const auto palette = connection_.reply(
      xcb_query_colors_reply, xcb_query_colors(connection_.get(), connection_.screen().default_colormap, 1, &pixel));
  const xcb_rgb_t& entry = *xcb_query_colors_colors(palette.get());
  return Color::clamped(entry.red >> 8, entry.green >> 8, entry.blue >> 8);
}

}  // namespace sindarin::x11
