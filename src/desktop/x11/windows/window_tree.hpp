// Which window is where, and whose it is. A window that has gone counts as having nothing.
#pragma once

#include <vector>

#include "base/values/geometry.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

struct ShownWindow {
  xcb_window_t id;
  bool is_popup;  // Placed by its program, not by the window manager: a menu, a tooltip or a screen lock.
};

// Strictly, of the same connection.
bool is_same_program(const Connection& connection, xcb_window_t one, xcb_window_t other);
// Both from the bottom up.
std::vector<xcb_window_t> children_of(const Connection& connection, xcb_window_t window);
std::vector<ShownWindow> shown_children_of_root(const Connection& connection);
// The window and all round it, short of the root.
std::vector<xcb_window_t> with_ancestors(const Connection& connection, xcb_window_t window);
// The innermost one, which a click there would reach.
xcb_window_t window_at(const Connection& connection, Point point);

struct Focus {
  xcb_window_t window = XCB_NONE;
  bool follows_pointer = false;  // As it does with no window manager. No event tells when it then moves.
};
Focus find_focus(const Connection& connection);

// The owner itself, or that one of its dialogs and menus, which holds the window; XCB_NONE if it is no part of the
// owner.
xcb_window_t part_holding(const Connection& connection, xcb_window_t owner, xcb_window_t window);

// X does not say who has a grab. But it is the owner's own menu or drag if that is the popup on top.
bool shows_the_top_popup(const Connection& connection, xcb_window_t owner);
// Whether any other top-level window overlaps it from above, or it is not shown at all.
bool is_covered(const Connection& connection, xcb_window_t window);
// Whether another program's popup is higher in the stack.
bool is_below_a_popup(const Connection& connection, xcb_window_t owner);

}  // namespace sindarin::x11
