// Top-level windows: through the window manager where there is one that follows EWMH, and otherwise directly.
#pragma once

#include <optional>
#include <vector>

#include "desktop/windows.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

bool has_window_manager(const Connection& connection);
// The program's window inside a window manager's frame, or the window itself; XCB_NONE if it is neither.
xcb_window_t client_inside(const Connection& connection, xcb_window_t window, int depth = 0);
// Without menus, tooltips and the hidden windows that toolkits keep.
std::vector<xcb_window_t> top_level_windows(const Connection& connection);
// Of those that have one.
std::vector<WindowInfo> with_titles(const Connection& connection, const std::vector<xcb_window_t>& windows);
// What its program calls that kind of window. Empty if it does not say.
std::string role_of(const Connection& connection, xcb_window_t window);
// As the window manager says. XCB_NONE if there is none.
xcb_window_t active_window(const Connection& connection);
// Or shaded. It may keep the focus then, or while it slides off the screen.
bool is_minimised(const Connection& connection, xcb_window_t window);
bool is_maximised(const Connection& connection, xcb_window_t window);
// Also while it is minimised or on another workspace, but not while its program hides it.
bool is_open(const Connection& connection, xcb_window_t window);
std::optional<Region> client_area_of(const Connection& connection, xcb_window_t window);
// Whether the window manager has one of these over a part of some other window that shows.
bool is_above_another(const Connection& connection, std::span<const WindowId> windows);

void ask_to_activate(const Connection& connection, xcb_window_t window);
void ask_to_place(const Connection& connection, xcb_window_t window, const Region& client_area);
// Of the window manager.
void ask_for_state(const Connection& connection, xcb_window_t window, WindowState state);
// As its close button does.
void ask_to_close(const Connection& connection, xcb_window_t window);

// Asks the window manager a harmless question, to learn when it has started to answer.
class WindowManagerProbe {
 public:
  explicit WindowManagerProbe(const Connection& connection)
      : connection_(connection), window_(connection.create_hidden_window()) {}

  [[nodiscard]] bool has_answered() const;

 private:
  const Connection& connection_;
  xcb_window_t window_;
};

}  // namespace sindarin::x11
