#include "desktop/x11/screen/root_screen.hpp"

#include <xcb/damage.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "desktop/x11/connection/monitors.hpp"
#include "desktop/x11/connection/overlay_list.hpp"
#include "desktop/x11/screen/underlay.hpp"

namespace sindarin::x11 {

RootScreen::RootScreen(Connection& connection) : connection_(connection), grabber_(connection) {
  const std::uint32_t events = XCB_EVENT_MASK_STRUCTURE_NOTIFY;
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events);
}

std::span<const Region> RootScreen::monitors() {
  connection_.note_events();
  if (monitors_.empty() || screen_changes_seen_ != connection_.screen_changes()) {
    screen_changes_seen_ = connection_.screen_changes();
    monitors_ = read_monitors(connection_);
  }
  return monitors_;
}

Color RootScreen::pixel(Point point) {
  xcb_get_property_cookie_t list{};
  Color color = grabber_.pixel(point, [&] { list = ask_overlay_list(connection_); });
  see_through(Region{.width = 1, .height = 1}.at(point), list,
              [&color](const Image& patch, Point /*corner*/) { color = patch.at({}); });
  return color;
}

// The list is asked for after the pixels, since an overlay is in it from before it shows until after it has faded.
ImageView RootScreen::grab(const Region& region) {
  xcb_get_property_cookie_t list{};
  const ImageView view = grabber_.grab(region, [&] { list = ask_overlay_list(connection_); });
  see_through(region, list, [this](const Image& patch, Point corner) { grabber_.paint_over(patch, corner); });
  return view;
}

void RootScreen::see_through(const Region& region, xcb_get_property_cookie_t list,
                             const std::function<void(const Image&, Point corner)>& paint) {
  const std::vector<OverlayRecord> records = take_overlay_list(connection_, list);
  if (records.empty()) {
    for (const auto& [window, damage] : std::exchange(damage_of_covered_, {}))
      connection_.ignore_error(xcb_damage_destroy_checked(connection_.get(), damage));
  }
  if (std::ranges::all_of(records, [&](const OverlayRecord& each) { return overlap(each.place, region).empty(); }))
    return;
  std::vector<Region> places;
  for (const OverlayRecord& record : still_valid(connection_, records)) places.push_back(record.place);
  if (places.empty()) return;
  Underlay underlay(connection_, grabber_, places, [this](xcb_window_t window) { watch_damage_of(window); });
  // Each costs some round trips.
  constexpr std::size_t most_patches = 16;
  if (places.size() > most_patches) places = {std::accumulate(places.begin(), places.end(), Region{}, enclosing)};
  std::vector<Region> done;
  for (const Region& place : places) {
    const Region covered = overlap(place, region);
    const auto holds_it = [&covered](const Region& earlier) { return overlap(earlier, covered) == covered; };
    if (covered.empty() || std::ranges::any_of(done, holds_it)) continue;
    paint(underlay.at(covered), covered.corner() - region.corner());
    done.push_back(covered);
  }
}

void RootScreen::watch_damage_of(xcb_window_t window) {
  if (damage_ == 0 || damage_of_covered_.contains(window)) return;
  const std::uint32_t damage = damage_of_covered_[window] = xcb_generate_id(connection_.get());
  connection_.ignore_error(
      xcb_damage_create_checked(connection_.get(), damage, window, XCB_DAMAGE_REPORT_LEVEL_DELTA_RECTANGLES));
}

void RootScreen::watch_damage() {
  xcb_discard_reply(connection_.get(), xcb_damage_query_version(connection_.get(), 1, 1).sequence);
  damage_ = xcb_generate_id(connection_.get());
  // At this level a pixel is reported once until it is taken, so an unread connection cannot fill up.
  xcb_damage_create(connection_.get(), damage_, connection_.root(), XCB_DAMAGE_REPORT_LEVEL_DELTA_RECTANGLES);
  const std::uint8_t notice = xcb_get_extension_data(connection_.get(), &xcb_damage_id)->first_event;
  connection_.observe([this, notice](const xcb_generic_event_t& event) {
    if (kind_of(event) != notice) return false;
    const auto& report = reinterpret_cast<const xcb_damage_notify_event_t&>(event);
    const xcb_rectangle_t& area = report.area;
    const bool is_first = changes_.empty();
    add_change(changes_, {report.geometry.x + area.x, report.geometry.y + area.y, area.width, area.height});
    return is_first;
  });
  // A new watch reports the whole screen. Taking that now spares a look later.
  connection_.sync();
  connection_.note_events();
}

std::vector<Region> RootScreen::take_changes() {
  if (!connection_.has(xcb_damage_id)) return {};
  if (damage_ == 0) watch_damage();
  connection_.note_events();
  // What is drawn before the server sees this is inside what is given here, or is still to be reported.
  if (changes_.empty()) return {};
  xcb_damage_subtract(connection_.get(), damage_, XCB_NONE, XCB_NONE);
  for (const auto& [window, damage] : damage_of_covered_)
    connection_.ignore_error(xcb_damage_subtract_checked(connection_.get(), damage, XCB_NONE, XCB_NONE));
  return std::exchange(changes_, {});
}

// Some graphics drivers put a game's frames on the screen without a report.
Duration RootScreen::trust_in_changes() {
  return std::chrono::milliseconds(connection_.has(xcb_damage_id) ? 1000 : 10);
}

}  // namespace sindarin::x11
