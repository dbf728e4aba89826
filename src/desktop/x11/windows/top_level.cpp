#include "desktop/x11/windows/top_level.hpp"

#include <algorithm>
#include <array>

#include "base/text/encoding.hpp"
#include "desktop/x11/windows/compound_text.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

using MessageData = std::array<std::uint32_t, 5>;

// Window managers obey a pager, where they might take a program's own request for an attempt to steal the focus.
constexpr std::uint32_t from_pager = 2;
constexpr std::uint32_t remove_state = 0;
constexpr std::uint32_t add_state = 1;
constexpr std::uint32_t iconic = 3;

void send_message(const Connection& connection, xcb_window_t to, std::uint32_t mask, xcb_window_t about,
                  std::string_view message, const MessageData& data) {
  xcb_client_message_event_t event{
      .response_type = XCB_CLIENT_MESSAGE, .format = 32, .window = about, .type = connection.atom(message)};
  std::ranges::copy(data, event.data.data32);
  connection.ignore_error(xcb_send_event_checked(connection.get(), 0, to, mask, reinterpret_cast<const char*>(&event)));
  connection.sync();
}

void tell_window_manager(const Connection& connection, xcb_window_t window, std::string_view message,
                         const MessageData& data = {}) {
  send_message(connection, connection.root(), XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT | XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY,
               window, message, data);
}

std::string text_of(const Connection& connection, xcb_get_property_cookie_t asked) {
  const auto property = connection.try_reply(xcb_get_property_reply, asked);
  if (!property || property->format != 8) return "";
  std::string_view bytes(static_cast<const char*>(xcb_get_property_value(property.get())), property->value_len);
  bytes = bytes.substr(0, bytes.find('\0'));
  return property->type == connection.atom("COMPOUND_TEXT") ? from_compound_text(bytes) : from_unknown_encoding(bytes);
}

// A GTK window that draws its own frame has its shadow inside it: left, right, top and bottom.
std::array<std::int64_t, 4> shadow_of(const Connection& connection, xcb_get_property_cookie_t asked) {
  const std::vector<std::uint32_t> extents = connection.numbers_of(asked);
  if (extents.size() != 4 || std::ranges::max(extents) > 1000) return {};
  return {extents[0], extents[1], extents[2], extents[3]};
}

// Openbox keeps a position that was given under static gravity, but later reads it under the window's own. The window
// then slips by its frame, as when it is maximised and restored. So there the frame's corner is given, if it is known.
std::optional<Point> frame_offset_for_openbox(const Connection& connection, xcb_window_t window) {
  constexpr std::uint32_t has_gravity = 512;
  constexpr std::size_t gravity = 17;
  const std::vector<xcb_window_t> manager = connection.numbers_property(connection.root(), "_NET_SUPPORTING_WM_CHECK");
  if (manager.empty() || text_of(connection, connection.ask_property(manager.front(), "_NET_WM_NAME")) != "Openbox")
    return std::nullopt;
  const std::vector<std::uint32_t> hints = connection.numbers_property(window, "WM_NORMAL_HINTS");
  if (hints.size() > gravity && (hints.front() & has_gravity) != 0 && hints[gravity] != XCB_GRAVITY_NORTH_WEST)
    return std::nullopt;
  // A maximised window's frame is about to change.
  const std::vector<std::uint32_t> states = connection.numbers_property(window, "_NET_WM_STATE");
  for (const char* state : {"_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT"}) {
    if (std::ranges::count(states, connection.atom(state)) > 0) return std::nullopt;
  }
  const std::vector<std::uint32_t> frame = connection.numbers_property(window, "_NET_FRAME_EXTENTS");
  return frame.size() == 4 ? std::optional(Point{.x = frame[0], .y = frame[2]}) : std::nullopt;
}

}  // namespace

// The property outlives a manager that has crashed, but the window that it names does not.
bool has_window_manager(const Connection& connection) {
  const std::vector<xcb_window_t> check = connection.numbers_property(connection.root(), "_NET_SUPPORTING_WM_CHECK");
  return !check.empty() && connection.numbers_property(check.front(), "_NET_SUPPORTING_WM_CHECK") == check;
}

xcb_window_t client_inside(const Connection& connection, xcb_window_t window, int depth) {
  if (!connection.numbers_property(window, "WM_STATE").empty()) return window;
  if (depth == 2) return XCB_NONE;
  for (const xcb_window_t child : children_of(connection, window)) {
    if (const xcb_window_t client = client_inside(connection, child, depth + 1)) return client;
  }
  return XCB_NONE;
}

std::vector<xcb_window_t> top_level_windows(const Connection& connection) {
  if (has_window_manager(connection)) return connection.numbers_property(connection.root(), "_NET_CLIENT_LIST");
  std::vector<xcb_window_t> windows;
  for (const ShownWindow& shown : shown_children_of_root(connection)) {
    if (shown.is_popup) continue;
    const xcb_window_t client = client_inside(connection, shown.id);
    windows.push_back(client != XCB_NONE ? client : shown.id);
  }
  return windows;
}

std::vector<WindowInfo> with_titles(const Connection& connection, const std::vector<xcb_window_t>& windows) {
  std::vector<std::pair<xcb_get_property_cookie_t, xcb_get_property_cookie_t>> asked;
  asked.reserve(windows.size());
  for (const xcb_window_t window : windows)
    asked.emplace_back(connection.ask_property(window, "_NET_WM_NAME"), connection.ask_property(window, "WM_NAME"));
  std::vector<WindowInfo> titled;
  for (std::size_t i = 0; i < windows.size(); ++i) {
    const std::string modern = text_of(connection, asked[i].first);
    const std::string old = text_of(connection, asked[i].second);
    if (!modern.empty() || !old.empty()) titled.push_back({.id = windows[i], .title = modern.empty() ? old : modern});
  }
  return titled;
}

std::string role_of(const Connection& connection, xcb_window_t window) {
  return text_of(connection, connection.ask_property(window, "WM_WINDOW_ROLE"));
}

xcb_window_t active_window(const Connection& connection) {
  const std::vector<xcb_window_t> active = connection.numbers_property(connection.root(), "_NET_ACTIVE_WINDOW");
  return active.empty() ? XCB_NONE : active.front();
}

bool is_minimised(const Connection& connection, xcb_window_t window) {
  const std::vector<std::uint32_t> state = connection.numbers_property(window, "WM_STATE");
  return !state.empty() && state.front() == iconic;
}

bool is_maximised(const Connection& connection, xcb_window_t window) {
  const std::vector<std::uint32_t> states = connection.numbers_property(window, "_NET_WM_STATE");
  return std::ranges::count(states, connection.atom("_NET_WM_STATE_MAXIMIZED_HORZ")) > 0 &&
         std::ranges::count(states, connection.atom("_NET_WM_STATE_MAXIMIZED_VERT")) > 0;
}

bool is_open(const Connection& connection, xcb_window_t window) {
  const auto attributes =
      connection.try_reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(connection.get(), window));
  if (!attributes) return false;
  // By the list, which a manager changes last, so that an open window can always be found by its title too.
  if (has_window_manager(connection)) return std::ranges::count(top_level_windows(connection), window) > 0;
  return attributes->map_state == XCB_MAP_STATE_VIEWABLE;
}

std::optional<Region> client_area_of(const Connection& connection, xcb_window_t window) {
  const auto shadow_cookie = connection.ask_property(window, "_GTK_FRAME_EXTENTS");
  const auto size_cookie = xcb_get_geometry(connection.get(), window);
  const auto corner_cookie = xcb_translate_coordinates(connection.get(), window, connection.root(), 0, 0);
  const auto [left, right, top, bottom] = shadow_of(connection, shadow_cookie);
  const auto size = connection.try_reply(xcb_get_geometry_reply, size_cookie);
  const auto corner = connection.try_reply(xcb_translate_coordinates_reply, corner_cookie);
  if (!size || !corner) return std::nullopt;
  return Region{.x = corner->dst_x + left,
                .y = corner->dst_y + top,
                .width = size->width - left - right,
                .height = size->height - top - bottom};
}

bool is_above_another(const Connection& connection, std::span<const WindowId> windows) {
  const std::vector<xcb_window_t> ordinary = top_level_windows(connection);
  std::vector<Region> below;
  for (const xcb_window_t window : connection.numbers_property(connection.root(), "_NET_CLIENT_LIST_STACKING")) {
    const auto attributes =
        connection.try_reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(connection.get(), window));
    const std::optional<Region> area = client_area_of(connection, window);
    if (!area || !attributes || attributes->map_state != XCB_MAP_STATE_VIEWABLE) continue;
    if (std::ranges::count(windows, window) > 0) {
      if (std::ranges::any_of(below, [&](const Region& other) { return !overlap(other, *area).empty(); })) return true;
    } else if (std::ranges::count(ordinary, window) > 0) {
      below.push_back(*area);
    }
  }
  return false;
}

void ask_to_activate(const Connection& connection, xcb_window_t window) {
  if (has_window_manager(connection)) {
    // Some managers only mark a window on another workspace as wanting attention, and some leave a shaded one so.
    constexpr std::uint32_t all_workspaces = 0xFFFF'FFFF;
    const std::vector<std::uint32_t> workspace = connection.numbers_property(window, "_NET_WM_DESKTOP");
    if (!workspace.empty() && workspace.front() != all_workspaces &&
        workspace != connection.numbers_property(connection.root(), "_NET_CURRENT_DESKTOP"))
      tell_window_manager(connection, connection.root(), "_NET_CURRENT_DESKTOP", {workspace.front(), XCB_CURRENT_TIME});
    const xcb_atom_t shaded = connection.atom("_NET_WM_STATE_SHADED");
    if (std::ranges::count(connection.numbers_property(window, "_NET_WM_STATE"), shaded) > 0)
      tell_window_manager(connection, window, "_NET_WM_STATE", {remove_state, shaded, XCB_NONE, from_pager});
    tell_window_manager(connection, window, "_NET_ACTIVE_WINDOW", {from_pager, XCB_CURRENT_TIME});
    return;
  }
  const std::uint32_t on_top = XCB_STACK_MODE_ABOVE;
  connection.ignore_error(
      xcb_configure_window_checked(connection.get(), window, XCB_CONFIG_WINDOW_STACK_MODE, &on_top));
  connection.ignore_error(
      xcb_set_input_focus_checked(connection.get(), XCB_INPUT_FOCUS_POINTER_ROOT, window, XCB_CURRENT_TIME));
  connection.sync();
}

void ask_for_state(const Connection& connection, xcb_window_t window, WindowState state) {
  if (state == WindowState::Minimized) {
    tell_window_manager(connection, window, "WM_CHANGE_STATE", {iconic});
    return;
  }
  tell_window_manager(
      connection, window, "_NET_WM_STATE",
      {state == WindowState::Maximized ? add_state : remove_state, connection.atom("_NET_WM_STATE_MAXIMIZED_HORZ"),
       connection.atom("_NET_WM_STATE_MAXIMIZED_VERT"), from_pager});
}

void ask_to_place(const Connection& connection, xcb_window_t window, const Region& client_area) {
  const auto [left, right, top, bottom] = shadow_of(connection, connection.ask_property(window, "_GTK_FRAME_EXTENTS"));
  const auto size = connection.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection.get(), window));
  if (!size) return;
  const bool is_managed = has_window_manager(connection);
  const std::int64_t border = is_managed ? 0 : size->border_width;
  const std::optional<Point> frame = is_managed ? frame_offset_for_openbox(connection, window) : std::nullopt;
  const Point corner = client_area.corner() - frame.value_or(Point{.x = border, .y = border});
  const std::array values = {static_cast<std::uint32_t>(corner.x - left), static_cast<std::uint32_t>(corner.y - top),
                             static_cast<std::uint32_t>(client_area.width + left + right),
                             static_cast<std::uint32_t>(client_area.height + top + bottom)};
  constexpr std::uint16_t all_four =
      XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y | XCB_CONFIG_WINDOW_WIDTH | XCB_CONFIG_WINDOW_HEIGHT;
  if (!is_managed) {
    connection.ignore_error(xcb_configure_window_checked(connection.get(), window, all_four, values.data()));
    connection.sync();
    return;
  }
  ask_for_state(connection, window, WindowState::Normal);
  // Under static gravity the numbers are the inside's, whatever the frame.
  const std::uint32_t gravity = frame ? XCB_GRAVITY_NORTH_WEST : XCB_GRAVITY_STATIC;
  const std::uint32_t flags = gravity | (std::uint32_t{all_four} << 8U) | (from_pager << 12U);
  tell_window_manager(connection, window, "_NET_MOVERESIZE_WINDOW",
                      {flags, values[0], values[1], values[2], values[3]});
}

void ask_to_close(const Connection& connection, xcb_window_t window) {
  if (has_window_manager(connection)) {
    tell_window_manager(connection, window, "_NET_CLOSE_WINDOW", {XCB_CURRENT_TIME, from_pager});
    return;
  }
  const xcb_atom_t request = connection.atom("WM_DELETE_WINDOW");
  if (std::ranges::count(connection.numbers_property(window, "WM_PROTOCOLS"), request) > 0) {
    send_message(connection, window, XCB_EVENT_MASK_NO_EVENT, window, "WM_PROTOCOLS", {request, XCB_CURRENT_TIME});
  } else {
    // What a window manager does with a program that cannot be asked.
    connection.ignore_error(xcb_kill_client_checked(connection.get(), window));
    connection.sync();
  }
}

bool WindowManagerProbe::has_answered() const {
  tell_window_manager(connection_, window_, "_NET_REQUEST_FRAME_EXTENTS");
  return !connection_.numbers_property(window_, "_NET_FRAME_EXTENTS").empty();
}

}  // namespace sindarin::x11
