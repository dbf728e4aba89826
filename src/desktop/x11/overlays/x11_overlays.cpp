#include "desktop/x11/overlays/x11_overlays.hpp"

#include <xcb/composite.h>
#include <xcb/shape.h>

#include <algorithm>

#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

using namespace std::chrono_literals;

// A compositor may draw a shadow round a window, and go on showing it for a while after it has gone.
constexpr std::int64_t widest_shadow = 40;
constexpr Duration longest_fade = 800ms;
constexpr Duration pause_between_looks = 300ms;

}  // namespace

X11Overlays::X11Overlays(Connection& connection)
    : connection_(connection), has_composite_(connection.has(xcb_composite_id) && connection.has(xcb_shape_id)) {
  if (has_composite_)
    xcb_discard_reply(connection_.get(), xcb_composite_query_version(connection_.get(), 0, 4).sequence);
}

void X11Overlays::adopt(WindowId window) {
  const auto own = own_.emplace_back(static_cast<xcb_window_t>(window));
  const auto set = [&](std::string_view property, std::uint32_t value) {
    xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, own, connection_.atom(property), XCB_ATOM_CARDINAL,
                        32, 1, &value);
  };
  set(overlay_mark, 1);
  set("_COMPTON_SHADOW", 0);
  if (has_composite_)
    xcb_shape_rectangles(connection_.get(), XCB_SHAPE_SO_SET, XCB_SHAPE_SK_INPUT, 0, own, 0, 0, 0, nullptr);
}

OverlayRecord X11Overlays::with_shadow(xcb_window_t window, const Region& place) const {
  return {window, {place.x - shadow_, place.y - shadow_, place.width + (2 * shadow_), place.height + (2 * shadow_)}};
}

std::vector<OverlayRecord> X11Overlays::records_of_others() const {
  std::vector<OverlayRecord> records = take_overlay_list(connection_, ask_overlay_list(connection_));
  std::erase_if(records, [this](const OverlayRecord& record) { return std::ranges::count(own_, record.window) > 0; });
  return still_valid(connection_, records);
}

std::vector<Region> X11Overlays::claims_of_others() {
  std::vector<Region> places;
  for (const OverlayRecord& record : records_of_others()) places.push_back(record.place);
  return places;
}

// It can be asked for beside a compositor too, which otherwise lets a full-screen game draw straight to the screen.
void X11Overlays::keep_pixels_apart(bool is_wanted) {
  if (std::exchange(is_keeping_apart_, is_wanted) == is_wanted) return;
  (is_wanted ? xcb_composite_redirect_subwindows : xcb_composite_unredirect_subwindows)(
      connection_.get(), connection_.root(), XCB_COMPOSITE_REDIRECT_AUTOMATIC);
}

// Nothing waits during the grab but the server itself, and it ends with the connection.
void X11Overlays::rewrite_list() {
  xcb_grab_server(connection_.get());
  std::vector<OverlayRecord> records = records_of_others();
  for (const auto& [window, place] : claims_) records.push_back(with_shadow(window, place));
  for (const Fading& each : fading_) records.push_back(each.record);
  write_overlay_list(connection_, records, XCB_PROP_MODE_REPLACE);
  xcb_ungrab_server(connection_.get());
  connection_.sync();
}

bool X11Overlays::claim(WindowId window, const Region& place, Duration /*calm*/) {
  if (!has_composite_) return false;
  const auto own = static_cast<xcb_window_t>(window);
  if (claims_.contains(own) && claims_.at(own) == place) return true;
  release(window);
  if (!is_keeping_apart_) shadow_ = has_compositor(connection_) ? widest_shadow : 0;
  claims_[own] = place;
  keep_pixels_apart(true);
  write_overlay_list(connection_, {with_shadow(own, place)}, XCB_PROP_MODE_APPEND);
  connection_.sync();
  return true;
}

void X11Overlays::release(WindowId window) {
  if (const auto claim = claims_.extract(static_cast<xcb_window_t>(window)))
    fading_.push_back({with_shadow(claim.key(), claim.mapped()), std::chrono::steady_clock::now() + longest_fade});
}

// Only above what a window manager has raised, since a screen lock must stay on top.
void X11Overlays::stay_on_top() const {
  std::vector<ShownWindow> shown = shown_children_of_root(connection_);
  std::erase_if(shown, [](const ShownWindow& each) { return each.is_popup; });
  if (shown.empty()) return;
  const xcb_window_t top_managed = shown.back().id;
  for (const xcb_window_t window : children_of(connection_, connection_.root())) {
    if (window == top_managed) break;
    if (!claims_.contains(window)) continue;
    const std::array<std::uint32_t, 2> above = {top_managed, XCB_STACK_MODE_ABOVE};
    connection_.ignore_error(xcb_configure_window_checked(
        connection_.get(), window, XCB_CONFIG_WINDOW_SIBLING | XCB_CONFIG_WINDOW_STACK_MODE, above.data()));
  }
}

Duration X11Overlays::keep_up() {
  const Time now = std::chrono::steady_clock::now();
  if (now < next_look_ && is_keeping_apart_) return std::chrono::ceil<std::chrono::milliseconds>(next_look_ - now);
  next_look_ = now + pause_between_looks;
  const bool has_faded = std::erase_if(fading_, [now](const Fading& each) { return each.until <= now; }) > 0;
  const std::int64_t shadow = has_compositor(connection_) ? widest_shadow : 0;
  if (std::exchange(shadow_, shadow) != shadow || has_faded) rewrite_list();
  if (!claims_.empty()) stay_on_top();
  const bool is_idle = claims_.empty() && fading_.empty();
  if (is_idle) keep_pixels_apart(false);
  connection_.sync();
  connection_.note_events();
  return is_idle ? forever : pause_between_looks;
}

}  // namespace sindarin::x11
