#include "desktop/x11/connection/connection.hpp"

#include <xcb/randr.h>
#include <xcb/xcbext.h>
#include <xcb/xinput.h>
#include <xcb/xtest.h>

#include <mutex>
#include <stdexcept>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/connection/messages.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "system/messages.hpp"

namespace sindarin::x11 {
namespace {

xcb_extension_t xwayland_id{.name = "XWAYLAND"};
thread_local const Connection* holder_of_server = nullptr;

}  // namespace

void note_holder_of_server(const Connection* holder) {
  holder_of_server = holder;
}

void require_server_free(const Connection* waiting_for) {
  if (holder_of_server != nullptr && holder_of_server != waiting_for)
    throw std::logic_error("a wait that could last for ever, since the X server is held");
}

Connection::Connection(const DisplayAddress& display) : display_(display.name) {
  if (display_.empty())
    throw DesktopUnavailable(msg::no_display(),
                             by_audience(msg::run_on_a_desktop(), msg::run_on_a_desktop_in_terminal()));
  require_server_free();
  int screen_number = 0;
  std::string protocol(cookie_protocol);
  std::string cookie = display.cookie;
  xcb_auth_info_t proof{.namelen = static_cast<int>(protocol.size()),
                        .name = protocol.data(),
                        .datalen = static_cast<int>(cookie.size()),
                        .data = cookie.data()};
  {
    // libXau builds the name of its file in one buffer for all threads.
    static std::mutex connecting;
    const std::scoped_lock lock(connecting);
    connection_.reset(
        xcb_connect_to_display_with_auth_info(display_.c_str(), cookie.empty() ? nullptr : &proof, &screen_number));
  }
  if (xcb_connection_has_error(get()) != 0) {
    throw DesktopUnavailable(msg::cannot_open_display(in_quotes(display_)),
                             by_audience(msg::run_on_a_desktop(), msg::run_on_a_desktop_in_terminal()));
  }

  choose_screen(screen_number);
  for (xcb_extension_t* extension : {&xcb_xkb_id, &xcb_input_id, &xcb_test_id, &xcb_randr_id, &xwayland_id})
    xcb_prefetch_extension_data(get(), extension);
  require(xcb_xkb_id, "XKEYBOARD");
  require(xcb_input_id, "XInput");
  xkb_event_ = xcb_get_extension_data(get(), &xcb_xkb_id)->first_event;
  xcb_discard_reply(get(), xcb_xkb_use_extension(get(), 1, 0).sequence);
  xcb_discard_reply(get(), xcb_input_xi_query_version(get(), 2, 2).sequence);
}

void Connection::require_raw_events() const {
  // Only from 2.1 on do they arrive while another client has a grab.
  const auto version = try_reply(xcb_input_xi_query_version_reply, xcb_input_xi_query_version(get(), 2, 2));
  if (!version || (version->major_version == 2 && version->minor_version < 1))
    throw DesktopUnavailable(msg::extension_missing(in_quotes(display_), "XInput 2.1"), msg::enable_extension());
}

Connection::Connection(xcb_connection_t* connection, int screen_number) : connection_(connection) {
  check_alive();
  choose_screen(screen_number);
}

void Connection::choose_screen(int number) {
  screen_number_ = number;
  xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(get()));
  for (int i = 0; i < number; ++i) xcb_screen_next(&screens);
  screen_ = screens.data;
}

bool Connection::has(xcb_extension_t& extension) const {
  const xcb_query_extension_reply_t* data = xcb_get_extension_data(get(), &extension);
  check_alive();
  return data != nullptr && data->present != 0;
}

bool Connection::is_xwayland() const {
  return has(xwayland_id);
}

void Connection::require(xcb_extension_t& extension, std::string_view name) const {
  if (!has(extension))
    throw DesktopUnavailable(msg::extension_missing(in_quotes(display_), name), msg::enable_extension());
}

void Connection::check_alive() const {
  if (xcb_connection_has_error(get()) != 0) throw DesktopUnavailable(msg::desktop_lost());
}

void Connection::fail(const xcb_generic_error_t* error) const {
  if (error == nullptr) throw DesktopUnavailable(msg::desktop_lost());
  check_alive();
  throw DesktopUnavailable(msg::request_refused(
      error->error_code, std::to_string(error->major_code) + "." + std::to_string(error->minor_code)));
}

void Connection::flush() const {
  xcb_flush(get());
  check_alive();
}

void Connection::sync() const {
  reply(xcb_get_input_focus_reply, xcb_get_input_focus(get()));
}

std::string Connection::name_of(xcb_atom_t atom) const {
  const auto name = reply(xcb_get_atom_name_reply, xcb_get_atom_name(get(), atom));
  return {xcb_get_atom_name_name(name.get()), name->name_len};
}

xcb_atom_t Connection::atom(std::string_view name) const {
  if (const auto known = atoms_.find(name); known != atoms_.end()) return known->second;
  const auto cookie = xcb_intern_atom(get(), 0, static_cast<std::uint16_t>(name.size()), name.data());
  return atoms_.emplace(name, reply(xcb_intern_atom_reply, cookie)->atom).first->second;
}

xcb_get_property_cookie_t Connection::ask_property(xcb_window_t window, std::string_view name) const {
  constexpr std::uint32_t most_items = 1U << 16U;
  return xcb_get_property(get(), 0, window, atom(name), XCB_ATOM_ANY, 0, most_items);
}

std::vector<std::uint32_t> Connection::numbers_property(xcb_window_t window, std::string_view name) const {
  return numbers_of(ask_property(window, name));
}

std::vector<std::uint32_t> Connection::numbers_of(xcb_get_property_cookie_t asked) const {
  const auto property = try_reply(xcb_get_property_reply, asked);
  if (!property || property->format != 32) return {};
  const auto* first = static_cast<const std::uint32_t*>(xcb_get_property_value(property.get()));
  return {first, first + property->value_len};
}

xcb_window_t Connection::create_hidden_window() const {
  const xcb_window_t window = xcb_generate_id(get());
  xcb_create_window(get(), XCB_COPY_FROM_PARENT, window, root(), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                    XCB_COPY_FROM_PARENT, 0, nullptr);
  return window;
}

void Connection::ignore_freezes() const {
  if (has(xcb_test_id)) xcb_test_grab_control(get(), 1);
}

void Connection::watch_keymaps() const {
  constexpr std::uint16_t events = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
  constexpr std::uint16_t all_parts = 0xFF;
  const xcb_xkb_select_events_details_t no_details{};
  xcb_xkb_select_events_aux(get(), XCB_XKB_ID_USE_CORE_KBD, events, 0, events, all_parts, all_parts, &no_details);
}

void Connection::watch_locks() const {
  constexpr std::uint16_t locks = XCB_XKB_STATE_PART_MODIFIER_LOCK | XCB_XKB_STATE_PART_GROUP_LOCK;
  const xcb_xkb_select_events_details_t details{.affectState = locks, .stateDetails = locks};
  xcb_xkb_select_events_aux(get(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_EVENT_TYPE_STATE_NOTIFY, 0, 0, 0, 0, &details);
}

bool Connection::is_lock_change(const xcb_generic_event_t& event) const {
  return kind_of(event) == xkb_event_ &&
         reinterpret_cast<const xcb_xkb_state_notify_event_t&>(event).xkbType == XCB_XKB_STATE_NOTIFY;
}

std::uint8_t Connection::device_with_new_keymap(const xcb_generic_event_t& event) const {
  const auto& news = reinterpret_cast<const xcb_xkb_new_keyboard_notify_event_t&>(event);
  return kind_of(event) == xkb_event_ && news.xkbType == XCB_XKB_NEW_KEYBOARD_NOTIFY ? news.deviceID : 0;
}

void Connection::watch_raw_events(std::uint32_t events) const {
  require_raw_events();
  const struct {
    xcb_input_event_mask_t header;
    std::uint32_t events;
  } mask = {.header = {.deviceid = XCB_INPUT_DEVICE_ALL, .mask_len = 1}, .events = events};
  xcb_input_xi_select_events(get(), root(), 1, &mask.header);
}

void Connection::note(const xcb_generic_event_t& event) {
  if (event.response_type == 0) fail(reinterpret_cast<const xcb_generic_error_t*>(&event));
  if (kind_of(event) == xkb_event_ && !is_lock_change(event)) ++keymap_changes_;
  // The root window gets one for any change of size or of monitors.
  if (kind_of(event) == XCB_CONFIGURE_NOTIFY &&
      reinterpret_cast<const xcb_configure_notify_event_t&>(event).window == root())
    ++screen_changes_;
  for (const auto& observer : observers_) wants_wake_up_ = observer(event) || wants_wake_up_;
}

void Connection::note_events() {
  while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(get())}) note(*event);
  check_alive();
}

bool Connection::take_news() {
  flush();
  note_events();
  return std::exchange(wants_wake_up_, false);
}

}  // namespace sindarin::x11
