// What can be learnt of the program behind a window.
#pragma once

#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// 0 if it is not known.
std::uint32_t process_of(const Connection& connection, xcb_window_t window);
bool runs_in_wine(const Connection& connection, xcb_window_t window);
// The name of its executable, which under Wine is the Windows one. Failing that, the name that the window gives.
std::string program_of(const Connection& connection, xcb_window_t window);

// The window, or the one round it, that answers _NET_WM_PING. XCB_NONE if there is none.
xcb_window_t find_pingable(const Connection& connection, xcb_window_t window);
void send_ping(const Connection& connection, xcb_window_t pingable, std::uint32_t token);
// The answer goes to the root window, where these events must be selected. Qt sends it as the second kind.
inline constexpr std::uint32_t events_with_pongs = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_STRUCTURE_NOTIFY;

}  // namespace sindarin::x11
