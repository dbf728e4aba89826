#include "desktop/x11/windows/x11_windows.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/screen.hpp"
#include "desktop/x11/connection/monitors.hpp"
#include "desktop/x11/windows/drawing_watch.hpp"
#include "desktop/x11/windows/focus_watch.hpp"
#include "desktop/x11/windows/lifetimes.hpp"
#include "desktop/x11/windows/messages.hpp"
#include "desktop/x11/windows/top_level.hpp"
#include "desktop/x11/windows/window_owner.hpp"
#include "desktop/x11/windows/window_tree.hpp"
#include "desktop/x11/windows/work_area.hpp"
#include "system/posix/programs/process_facts.hpp"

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

std::vector<WindowInfo> X11Windows::oldest_first() {
  // A window manager lists them in that order.
  if (has_window_manager(connection_())) return list();
  return ages_.oldest_first(list(), [this](WindowId window) {
    const std::uint32_t process = process_of(connection_(), native(window));
    return WindowAges::Start(posix::start_of_process(process), process);
  });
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
  if (!before_maximizing_.empty()) before_maximizing_.erase(follow(window));
  ask_to_place(connection_(), native(window), client_area);
}

void X11Windows::close(WindowId window) {
  ask_to_close(connection_(), native(window));
}

WindowSerial X11Windows::follow(WindowId window) {
  if (!lifetimes_) lifetimes_ = std::make_unique<Lifetimes>(connection_());
  const WindowSerial serial = lifetimes_->follow(native(window));
  // That watch was of an earlier window with this id.
  if (serial != 0 && watch_ && watch_->window() == window && watch_->is_closed())
    watch_ = std::make_unique<FocusWatch>(connection_(), native(window));
  return serial;
}

bool X11Windows::lasts(WindowId window, WindowSerial serial) {
  return serial != 0 && lifetimes_ && lifetimes_->serial_of(native(window)) == serial;
}

std::optional<std::string> X11Windows::title(WindowId window) {
  const std::vector<WindowInfo> titled = with_titles(connection_(), {native(window)});
  if (!is_open(connection_(), native(window))) return std::nullopt;
  return titled.empty() ? "" : titled.front().title;
}

std::string X11Windows::program(WindowId window) {
  return program_of(connection_(), native(window));
}

WindowState X11Windows::state(WindowId window) {
  if (!has_window_manager(connection_()))
    return before_maximizing_.contains(follow(window)) ? WindowState::Maximized : WindowState::Normal;
  if (is_minimised(connection_(), native(window))) return WindowState::Minimized;
  return is_maximised(connection_(), native(window)) ? WindowState::Maximized : WindowState::Normal;
}

void X11Windows::maximize_unmanaged(WindowId window) {
  const std::optional<Region> area = client_area(window);
  if (!area) return;
  before_maximizing_.try_emplace(follow(window), *area);
  ask_to_place(connection_(), native(window), work_area(monitor_of(read_monitors(connection_()), *area)));
}

void X11Windows::set_state(WindowId window, WindowState state) {
  if (has_window_manager(connection_())) {
    ask_for_state(connection_(), native(window), state);
  } else if (state == WindowState::Minimized) {
    // It could be hidden, but then the user would have no way to get it back.
    throw Failure(msg::minimizing_needs_manager());
  } else if (state == WindowState::Maximized) {
    maximize_unmanaged(window);
  } else if (const auto before = before_maximizing_.extract(follow(window))) {
    ask_to_place(connection_(), native(window), before.mapped());
  }
}

Region X11Windows::work_area(const Region& monitor) {
  return work_area_of(connection_(), monitor);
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
