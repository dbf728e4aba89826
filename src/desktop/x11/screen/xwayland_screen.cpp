#include "desktop/x11/screen/xwayland_screen.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/x11/connection/monitors.hpp"
#include "desktop/x11/screen/messages.hpp"
#include "desktop/x11/screen/root_screen.hpp"

namespace sindarin::x11 {
namespace {

class XwaylandScreen final : public Screen {
 public:
  explicit XwaylandScreen(Connection& connection) : connection_(connection), grabber_(connection) {}

  std::span<const Region> monitors() override { return monitors_ = read_monitors(connection_); }
  Color pixel(Point point) override { return Color::unpack(*grab(Region{.width = 1, .height = 1}.at(point)).pixels); }
  ImageView grab(const Region& region) override;
  // So that no more is read than was asked for, which could hide a read that touches no window.
  std::int64_t cost_of_grab() override { return 0; }
  std::vector<Region> take_changes() override { return {}; }
  Duration trust_in_changes() override { return std::chrono::milliseconds(10); }

 private:
  // Empty unless it shows.
  [[nodiscard]] Region place_of(xcb_window_t window) const;

  Connection& connection_;
  Grabber grabber_;
  std::vector<Region> monitors_;
  Image picture_;
};

Region XwaylandScreen::place_of(xcb_window_t window) const {
  const auto asked_attributes = xcb_get_window_attributes(connection_.get(), window);
  const auto place = connection_.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection_.get(), window));
  const auto attributes = connection_.try_reply(xcb_get_window_attributes_reply, asked_attributes);
  if (!place || !attributes || attributes->map_state != XCB_MAP_STATE_VIEWABLE ||
      attributes->_class != XCB_WINDOW_CLASS_INPUT_OUTPUT)
    return {};
  return {place->x + place->border_width, place->y + place->border_width, place->width, place->height};
}

ImageView XwaylandScreen::grab(const Region& region) {
  const std::vector<OverlayRecord> labels = take_overlay_list(connection_, ask_overlay_list(connection_));
  const auto tree = connection_.reply(xcb_query_tree_reply, xcb_query_tree(connection_.get(), connection_.root()));
  picture_ = Image::filled(region.width, region.height, opaque);
  bool is_seen = false;
  for (const xcb_window_t window : items(xcb_query_tree_children(tree.get()), tree->children_len)) {
    if (std::ranges::count(labels, window, &OverlayRecord::window) > 0) continue;
    const Region place = place_of(window);
    const Region part = overlap(place, region);
    if (part.empty()) continue;
    const std::optional<Image> pixels = grabber_.read(window, part.at(part.corner() - place.corner()));
    if (pixels) picture_.draw(*pixels, part.corner() - region.corner());
    is_seen = is_seen || pixels;
  }
  if (!is_seen) throw Failure(msg::no_x11_window_there(to_text(region.corner())));
  return picture_.view();
}

}  // namespace

std::unique_ptr<Screen> open_screen(Connection& connection, bool is_xwayland) {
  if (is_xwayland) return std::make_unique<XwaylandScreen>(connection);
  return std::make_unique<RootScreen>(connection);
}

}  // namespace sindarin::x11
