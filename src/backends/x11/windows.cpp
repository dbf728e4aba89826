#include "backends/x11/windows.hpp"

namespace sindarin::x11 {
namespace {

void tell_window_manager(const Connection& connection, xcb_window_t window, std::string_view message) {
  const xcb_client_message_event_t event{
      .response_type = XCB_CLIENT_MESSAGE, .format = 32, .window = window, .type = connection.atom(message)};
  xcb_send_event(connection.get(), 0, connection.root(),
                 XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT | XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY,
                 reinterpret_cast<const char*>(&event));
  connection.sync();
}

}  // namespace

std::vector<xcb_window_t> managed_windows(const Connection& connection) {
  return connection.numbers_property(connection.root(), "_NET_CLIENT_LIST");
}

xcb_window_t active_window(const Connection& connection) {
  const std::vector<xcb_window_t> active = connection.numbers_property(connection.root(), "_NET_ACTIVE_WINDOW");
  return active.empty() ? XCB_NONE : active.front();
}

void ask_to_close(const Connection& connection, xcb_window_t window) {
  tell_window_manager(connection, window, "_NET_CLOSE_WINDOW");
}

bool WindowManagerProbe::has_answered() const {
  tell_window_manager(connection_, window_, "_NET_REQUEST_FRAME_EXTENTS");
  return !connection_.numbers_property(window_, "_NET_FRAME_EXTENTS").empty();
}

}  // namespace sindarin::x11
