// Where the labels and frames of all macros are. The list is a property of the root window, so a read of the screen can
// fetch it without a round trip of its own.
#pragma once

#include <vector>

#include "base/values/geometry.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// A property that each such window has. A program that was killed leaves its records, and its ids go to another.
inline constexpr std::string_view overlay_mark = "_SINDARIN_OVERLAY";

struct OverlayRecord {
  xcb_window_t window = XCB_NONE;
  Region place;

  friend bool operator==(const OverlayRecord&, const OverlayRecord&) = default;
};

xcb_get_property_cookie_t ask_overlay_list(const Connection& connection);
std::vector<OverlayRecord> take_overlay_list(const Connection& connection, xcb_get_property_cookie_t asked);
void write_overlay_list(const Connection& connection, const std::vector<OverlayRecord>& records, xcb_prop_mode_t mode);
// Leaves out those whose window has gone.
std::vector<OverlayRecord> still_valid(const Connection& connection, const std::vector<OverlayRecord>& records);

bool has_compositor(const Connection& connection);

}  // namespace sindarin::x11
