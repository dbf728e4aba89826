#include "desktop/x11/screen/root_screen.hpp"

#include <xcb/damage.h>

#include <algorithm>
#include <utility>

#include "desktop/x11/connection/monitors.hpp"

namespace sindarin::x11 {

RootScreen::RootScreen(Connection& connection) : connection_(connection), grabber_(connection) {
  listen_to_root(false);
}

void RootScreen::listen_to_root(bool hears_of_windows) {
  hears_of_windows_ = hears_of_windows;
  const std::uint32_t events =
      XCB_EVENT_MASK_STRUCTURE_NOTIFY | (hears_of_windows ? +XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY : 0);
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events);
  if (!hears_of_windows || std::exchange(has_observer_, true)) return;
  connection_.observe([this](const xcb_generic_event_t& event) {
    const bool is_of_a_window = kind_of(event) >= XCB_DESTROY_NOTIFY && kind_of(event) <= XCB_CIRCULATE_NOTIFY;
    have_windows_changed_ = have_windows_changed_ || is_of_a_window;
    return false;
  });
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
  const Region dot = Region{.width = 1, .height = 1}.at(point);
  Asked asked;
  Color color = grabber_.pixel(point, [&] { asked = ask_what_covers(dot); });
  see_through(dot, std::move(asked), [&color](const Image& patch, Point /*corner*/) { color = patch.at({}); });
  return color;
}

ImageView RootScreen::grab(const Region& region) {
  Asked asked;
  const ImageView view = grabber_.grab(region, [&] { asked = ask_what_covers(region); });
  see_through(region, std::move(asked),
              [this](const Image& patch, Point corner) { grabber_.paint_over(patch, corner); });
  return view;
}

// The list is asked for last, since an overlay is in it from before it shows until after it has faded. By its reply,
// the events have come that tell whether the patches were asked of the right windows.
RootScreen::Asked RootScreen::ask_what_covers(const Region& region) {
  Asked asked;
  if (underlay_) asked.patches = underlay_->ask(region);
  asked.overlays = ask_overlay_list(connection_);
  return asked;
}

void RootScreen::forget_underlay() {
  underlay_.reset();
  if (!overlays_.empty() || !hears_of_windows_) return;
  listen_to_root(false);
  for (const auto& [window, damage] : std::exchange(damage_of_covered_, {}))
    connection_.ignore_error(xcb_damage_destroy_checked(connection_.get(), damage));
}

void RootScreen::see_through(const Region& region, Asked asked,
                             const std::function<void(const Image&, Point corner)>& paint) {
  // No event tells of a new shape, or of a compositor that has started.
  constexpr std::chrono::milliseconds longest_trust(250);
  std::vector<OverlayRecord> records = take_overlay_list(connection_, asked.overlays);
  if (!asked.patches.empty()) connection_.note_events();
  const auto now = std::chrono::steady_clock::now();
  if (records != overlays_ || have_windows_changed_ || now >= underlay_stale_at_) {
    for (const Underlay::Patch& patch : std::exchange(asked.patches, {})) {
      if (underlay_) underlay_->drop(patch);
    }
    overlays_ = std::move(records);
    forget_underlay();
  }
  if (!underlay_) {
    if (std::ranges::all_of(overlays_, [&](const OverlayRecord& each) { return overlap(each.place, region).empty(); }))
      return;
    if (!hears_of_windows_) listen_to_root(true);
    have_windows_changed_ = false;
    underlay_stale_at_ = now + longest_trust;
    std::vector<Region> places;
    for (const OverlayRecord& record : still_valid(connection_, overlays_)) places.push_back(record.place);
    underlay_.emplace(connection_, grabber_, std::move(places),
                      [this](xcb_window_t window) { watch_damage_of(window); });
    asked.patches = underlay_->ask(region);
  }
  for (const Underlay::Patch& patch : asked.patches)
    paint(underlay_->take(patch), patch.area.corner() - region.corner());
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
