#include "desktop/x11/windows/window_owner.hpp"

#include <xcb/res.h>

#include <algorithm>

#include "base/text/encoding.hpp"
#include "desktop/x11/windows/window_tree.hpp"
#include "system/posix/programs/process_facts.hpp"

namespace sindarin::x11 {
namespace {

std::string class_of(const Connection& connection, xcb_window_t window) {
  const auto property = connection.try_reply(xcb_get_property_reply, connection.ask_property(window, "WM_CLASS"));
  if (!property || property->format != 8) return "";
  const std::string_view names(static_cast<const char*>(xcb_get_property_value(property.get())), property->value_len);
  return std::string(names.substr(0, names.find('\0')));
}

// Wine names a window's class after its program, and Proton after its game.
bool has_wines_class(const Connection& connection, xcb_window_t window) {
  const std::string name = class_of(connection, window);
  return posix::is_windows_program(name) || name.starts_with("steam_app_") || name == "steam_proton";
}

}  // namespace

std::uint32_t process_of(const Connection& connection, xcb_window_t window) {
  if (window == XCB_NONE || !connection.has(xcb_res_id)) return 0;
  const xcb_res_client_id_spec_t wanted{.client = window, .mask = XCB_RES_CLIENT_ID_MASK_LOCAL_CLIENT_PID};
  const auto found =
      connection.try_reply(xcb_res_query_client_ids_reply, xcb_res_query_client_ids(connection.get(), 1, &wanted));
  if (!found || found->num_ids == 0) return 0;
  return *xcb_res_client_id_value_value(xcb_res_query_client_ids_ids_iterator(found.get()).data);
}

// The class is for a process that cannot be looked at, such as another user's.
bool runs_in_wine(const Connection& connection, xcb_window_t window) {
  const std::string name = posix::executable_of(process_of(connection, window));
  if (!name.empty()) return posix::is_wines_loader(name);
  return std::ranges::any_of(with_ancestors(connection, window),
                             [&](xcb_window_t each) { return has_wines_class(connection, each); });
}

std::string program_of(const Connection& connection, xcb_window_t window) {
  const std::string name = posix::program_of(process_of(connection, window));
  return name.empty() ? from_unknown_encoding(class_of(connection, window)) : name;
}

xcb_window_t find_pingable(const Connection& connection, xcb_window_t window) {
  for (const xcb_window_t each : with_ancestors(connection, window)) {
    if (std::ranges::count(connection.numbers_property(each, "WM_PROTOCOLS"), connection.atom("_NET_WM_PING")) > 0)
      return each;
  }
  return XCB_NONE;
}

void send_ping(const Connection& connection, xcb_window_t pingable, std::uint32_t token) {
  const xcb_client_message_event_t ping{.response_type = XCB_CLIENT_MESSAGE,
                                        .format = 32,
                                        .window = pingable,
                                        .type = connection.atom("WM_PROTOCOLS"),
                                        .data = {.data32 = {connection.atom("_NET_WM_PING"), token, pingable}}};
  connection.ignore_error(xcb_send_event_checked(connection.get(), 0, pingable, XCB_EVENT_MASK_NO_EVENT,
                                                 reinterpret_cast<const char*>(&ping)));
}

}  // namespace sindarin::x11
