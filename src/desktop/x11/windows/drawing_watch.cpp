#include "desktop/x11/windows/drawing_watch.hpp"

#include <xcb/damage.h>

#include <algorithm>

#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

using namespace std::chrono_literals;

constexpr auto time_to_be_raised = 250ms;
constexpr auto time_to_start_drawing = 2s;
constexpr auto rest_after_drawing = 60ms;
// A game may never rest.
constexpr auto longest_drawing = 300ms;

}  // namespace

bool DrawingWatch::can_work(const Connection& connection) {
  return connection.has(xcb_damage_id);
}

DrawingWatch::DrawingWatch(Connection& connection)
    : connection_(connection), damage_notice_(xcb_get_extension_data(connection.get(), &xcb_damage_id)->first_event) {
  xcb_discard_reply(connection_.get(), xcb_damage_query_version(connection_.get(), 1, 1).sequence);
  connection_.observe([this](const xcb_generic_event_t& event) {
    if (window_ != XCB_NONE) note(event);
    return false;
  });
}

void DrawingWatch::listen_inside(xcb_window_t window, int depth) {
  constexpr int deepest = 4;
  constexpr std::size_t most_parts = 64;
  xcb_connection_t* const server = connection_.get();
  const auto corner_cookie = xcb_translate_coordinates(server, window, window_, 0, 0);
  const auto attributes =
      connection_.try_reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(server, window));
  const auto corner = connection_.try_reply(xcb_translate_coordinates_reply, corner_cookie);
  if (!attributes || !corner || parts_.size() == most_parts) return;
  const std::uint32_t events = attributes->your_event_mask | XCB_EVENT_MASK_EXPOSURE;
  connection_.ignore_error(xcb_change_window_attributes_checked(server, window, XCB_CW_EVENT_MASK, &events));
  parts_.emplace_back(window, Point{.x = corner->dst_x, .y = corner->dst_y});
  if (depth == deepest) return;
  for (const xcb_window_t child : children_of(connection_, window)) listen_inside(child, depth + 1);
}

void DrawingWatch::start(xcb_window_t window) {
  connection_.note_events();
  started_ = std::chrono::steady_clock::now();
  first_asked_.reset();
  // What it still owes from before is not forgotten.
  if (window == window_) {
    if (has_drawn(started_)) exposed_at_.reset();
    return;
  }
  stop();
  window_ = window;
  damage_ = xcb_generate_id(connection_.get());
  connection_.ignore_error(
      xcb_damage_create_checked(connection_.get(), damage_, window_, XCB_DAMAGE_REPORT_LEVEL_RAW_RECTANGLES));
  listen_inside(window_, 0);
}

void DrawingWatch::stop() {
  if (std::exchange(window_, XCB_NONE) == XCB_NONE) return;
  connection_.ignore_error(xcb_damage_destroy_checked(connection_.get(), damage_));
  parts_.clear();
  first_asked_.reset();
  exposed_at_.reset();
}

void DrawingWatch::note(const xcb_generic_event_t& event) {
  if (event.response_type == XCB_EXPOSE) {
    const auto& exposure = reinterpret_cast<const xcb_expose_event_t&>(event);
    const auto part = std::ranges::find(parts_, exposure.window, &std::pair<xcb_window_t, Point>::first);
    if (part == parts_.end()) return;
    const Time now = std::chrono::steady_clock::now();
    const Region area = Region{.width = exposure.width, .height = exposure.height}.at(
        part->second + Point{.x = exposure.x, .y = exposure.y});
    exposed_ = has_drawn(now) ? area : enclosing(exposed_, area);
    exposed_at_ = now;
    first_stroke_.reset();
  } else if (kind_of(event) == damage_notice_ && exposed_at_) {
    const auto& stroke = reinterpret_cast<const xcb_damage_notify_event_t&>(event);
    const Region area{.x = stroke.area.x, .y = stroke.area.y, .width = stroke.area.width, .height = stroke.area.height};
    if (stroke.damage != damage_ || overlap(area, exposed_).empty()) return;
    last_stroke_ = std::chrono::steady_clock::now();
    if (!first_stroke_) first_stroke_ = last_stroke_;
  }
}

bool DrawingWatch::has_drawn(Time now) const {
  if (!exposed_at_) return true;
  if (!first_stroke_) return now - *exposed_at_ >= time_to_start_drawing;
  return now - last_stroke_ >= rest_after_drawing || now - *first_stroke_ >= longest_drawing;
}

bool DrawingWatch::is_drawn() {
  if (window_ == XCB_NONE) return true;
  const Time now = std::chrono::steady_clock::now();
  // A window that had the focus already was not waited for.
  const bool may_yet_rise = now - started_ < time_to_be_raised && is_covered(connection_, window_);
  connection_.sync();
  connection_.note_events();
  if (exposed_at_ ? !has_drawn(now) : may_yet_rise) {
    // Another window that is dragged across it would otherwise put this off for ever.
    if (!first_asked_) first_asked_ = now;
    if (now - *first_asked_ < time_to_start_drawing + longest_drawing) return false;
  }
  stop();
  return true;
}

}  // namespace sindarin::x11
