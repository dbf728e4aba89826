#include "desktop/x11/windows/x11_windows.hpp"

#include <algorithm>

#include "desktop/x11/windows/drawing_watch.hpp"
#include "desktop/x11/windows/focus_watch.hpp"
#include "desktop/x11/windows/top_level.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

xcb_window_t native(WindowId window) {
  return static_cast<xcb_window_t>(window);
}

}  // namespace

X11Windows::X11Windows(std::function<Connection&()> connection, std::function<Freezer&()> hold)
    : connection_(std::move(connection)), hold_(std::move(hold)) {}

X11Windows::~X11Windows() = default;

std::vector<WindowInfo> X11Windows::list() {
  std::vector<xcb_window_t> windows = top_level_windows(connection_());
  std::erase(windows, left_out_);
  return with_titles(connection_(), windows);
}

std::optional<WindowInfo> X11Windows::active() {
  const std::vector<xcb_window_t> focused = with_ancestors(connection_(), find_focus(connection_()).window);
  for (WindowInfo& window : list()) {
    if (std::ranges::count(focused, window.id) > 0) return std::move(window);
  }
  return std::nullopt;
}

std::optional<WindowInfo> X11Windows::at(Point point) {
  const std::vector<xcb_window_t> under = with_ancestors(connection_(), window_at(connection_(), point));
  for (WindowInfo& window : list()) {
    if (!under.empty() && with_ancestors(connection_(), native(window.id)).back() == under.back())
      return std::move(window);
  }
  return std::nullopt;
}

std::optional<Region> X11Windows::client_area(WindowId window) {
  return client_area_of(connection_(), native(window));
}

void X11Windows::activate(WindowId window) {
  ask_to_activate(connection_(), native(window));
}

void X11Windows::place(WindowId window, const Region& client_area) {
  ask_to_place(connection_(), native(window), client_area);
}

void X11Windows::close(WindowId window) {
  ask_to_close(connection_(), native(window));
}

bool X11Windows::has_focus(WindowId window) {
  return part_holding(connection_(), native(window), find_focus(connection_()).window) != XCB_NONE &&
         !is_minimised(connection_(), native(window));
}

bool X11Windows::is_under(WindowId window, Point point) {
  if (watch_ && watch_->window() == window && watch_->is_pointer_taken()) return false;
  return part_holding(connection_(), native(window), window_at(connection_(), point)) != XCB_NONE;
}

Presence X11Windows::presence(WindowId window) {
  Connection& connection = connection_();
  if (!watch_) connection.observe([this](const xcb_generic_event_t& event) { return watch_ && watch_->note(event); });
  if (!watch_ || watch_->window() != window) {
    watch_.reset();
    watch_ = std::make_unique<FocusWatch>(connection, native(window));
  }
  connection.note_events();
  return watch_->presence();
}

bool X11Windows::watch_drawing(WindowId window) {
  if (!DrawingWatch::can_work(connection_())) return false;
  if (!drawing_watch_) drawing_watch_ = std::make_unique<DrawingWatch>(connection_());
  drawing_watch_->start(native(window));
  return true;
}

bool X11Windows::is_drawn() {
  return !drawing_watch_ || drawing_watch_->is_drawn();
}

}  // namespace sindarin::x11
