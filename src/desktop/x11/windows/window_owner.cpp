#include "desktop/x11/windows/window_owner.hpp"

#include <xcb/res.h>

#include <algorithm>
#include <filesystem>

#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

// Wine names a window's class after its program, and Proton after its game.
bool has_wines_class(const Connection& connection, xcb_window_t window) {
  const auto property = connection.try_reply(xcb_get_property_reply, connection.ask_property(window, "WM_CLASS"));
  if (!property || property->format != 8) return false;
  const std::string_view names(static_cast<const char*>(xcb_get_property_value(property.get())), property->value_len);
  const std::string_view name = names.substr(0, names.find('\0'));
  return name.ends_with(".exe") || name.ends_with(".EXE") || name.starts_with("steam_app_") || name == "steam_proton";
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
  std::error_code unseen;
  const std::string link = "/proc/" + std::to_string(process_of(connection, window)) + "/exe";
  const std::string name = std::filesystem::read_symlink(link, unseen).filename().string();
  if (!unseen) return name == "wine" || name == "wine64" || name == "wine-preloader" || name == "wine64-preloader";
  return std::ranges::any_of(with_ancestors(connection, window),
                             [&](xcb_window_t each) { return has_wines_class(connection, each); });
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
