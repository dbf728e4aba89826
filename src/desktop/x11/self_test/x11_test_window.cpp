#include "desktop/x11/self_test/x11_test_window.hpp"

#include <sys/socket.h>
#include <xcb/xinput.h>
#include <xcb/xtest.h>

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/connection/monitors.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/windows/top_level.hpp"

namespace sindarin::x11 {

X11TestWindow::X11TestWindow(const DisplayAddress& display, const std::string& title, Stop& stop)
    : stop_(stop),
      callers_connection_(display),
      earlier_focus_(
          callers_connection_.reply(xcb_get_input_focus_reply, xcb_get_input_focus(callers_connection_.get()))),
      connection_(display) {
  callers_connection_.ignore_freezes();
  for (const DeviceFamily& family : {find_keyboards(connection_), find_pointers(connection_)})
    unreal_devices_.insert(unreal_devices_.end(), {family.master, family.xtest});
  connection_.watch_keymaps();
  // Xwayland gets the run's input from the same devices as the user's.
  if (!find_keyboards(connection_).is_of_xwayland)
    connection_.watch_raw_events(XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS | XCB_INPUT_XI_EVENT_MASK_RAW_BUTTON_PRESS |
                                 XCB_INPUT_XI_EVENT_MASK_RAW_MOTION);
  create(title);
  thread_ = std::thread(&X11TestWindow::serve, this);
}

X11TestWindow::~X11TestWindow() {
  give_focus_back();
  shutdown(xcb_get_file_descriptor(connection_.get()), SHUT_RDWR);
  thread_.join();
}

void X11TestWindow::create(const std::string& title) const {
  xcb_connection_t* const server = connection_.get();
  const Region monitor = read_monitors(connection_).front();
  const auto x = static_cast<std::int16_t>(monitor.x + ((monitor.width - inside.width) / 2));
  const auto y = static_cast<std::int16_t>(monitor.y + ((monitor.height - inside.height) / 2));
  const std::uint32_t events = XCB_EVENT_MASK_EXPOSURE | XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE |
                               XCB_EVENT_MASK_BUTTON_PRESS | XCB_EVENT_MASK_BUTTON_RELEASE |
                               XCB_EVENT_MASK_FOCUS_CHANGE;
  xcb_create_window(server, XCB_COPY_FROM_PARENT, window_, connection_.root(), x, y, inside.width, inside.height, 0,
                    XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);

  const auto set = [&](std::string_view name, std::string_view type, const auto& values) {
    xcb_change_property(server, XCB_PROP_MODE_REPLACE, window_, connection_.atom(name), connection_.atom(type),
                        8 * sizeof values.front(), static_cast<std::uint32_t>(values.size()), values.data());
  };
  set("WM_NAME", "UTF8_STRING", title);
  set("_NET_WM_NAME", "UTF8_STRING", title);
  set("WM_PROTOCOLS", "ATOM", std::array{connection_.atom("WM_DELETE_WINDOW"), connection_.atom("_NET_WM_PING")});
  constexpr std::uint32_t has_input_hint = 1;
  set("WM_HINTS", "WM_HINTS", std::array<std::uint32_t, 9>{has_input_hint, 1});
  // A fixed size also keeps a tiling manager from fitting it in.
  constexpr std::uint32_t has_place_and_limits = 4 | 16 | 32;
  set("WM_NORMAL_HINTS", "WM_SIZE_HINTS",
      std::array<std::uint32_t, 18>{has_place_and_limits, 0, 0, 0, 0, inside.width, inside.height, inside.width,
                                    inside.height});
  xcb_map_window(server, window_);
  connection_.sync();
}

// Where no window manager will.
void X11TestWindow::give_focus_back() const try {
  const Connection& connection = callers_connection_;
  const auto now = connection.reply(xcb_get_input_focus_reply, xcb_get_input_focus(connection.get()));
  if (now->focus != window_ || has_window_manager(connection)) return;
  connection.ignore_error(xcb_set_input_focus_checked(connection.get(), earlier_focus_->revert_to,
                                                      earlier_focus_->focus, XCB_CURRENT_TIME));
  connection.sync();
} catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the desktop has gone.
}

void X11TestWindow::ask_for_drawing() {
  xcb_clear_area(callers_connection_.get(), 1, window_, 0, 0, 0, 0);
  callers_connection_.flush();
}

std::function<void()> X11TestWindow::prepare_users_tap(Key key) {
  const Connection& connection = callers_connection_;
  connection.require(xcb_test_id, "XTEST");
  // Any keyboard but one with the user's layout would give its own to all programs.
  const DeviceFamily keyboards = find_keyboards(connection);
  const Keymap keymap = users_keymap(connection, keyboards);
  const auto real = std::ranges::find_if(keyboards.physical, [&](DeviceId device) {
    return std::ranges::count(keyboards.floating, device) == 0 && read_keymap(connection, device) == keymap;
  });
  const DeviceId device = real != keyboards.physical.end() ? *real : keyboards.xtest;
  const KeyCodes codes = keymap.codes_giving(std::array{xkb::keysyms_of(key).front()});
  const auto code = std::ranges::find_if(keymap.codes(), [&codes](xcb_keycode_t each) { return codes[each]; });
  if (code == keymap.codes().end()) throw Failure(msg::key_not_on_keyboard());
  tapped_ = *code;
  return [&connection, device, code = *code] {
    fake_key(connection, device, code, true);
    fake_key(connection, device, code, false);
    // Unlike sync(), this is allowed during a hold, which this connection ignores.
    const Reply<xcb_get_input_focus_reply_t> done(
        xcb_get_input_focus_reply(connection.get(), xcb_get_input_focus(connection.get()), nullptr));
  };
}

void X11TestWindow::serve() {
  while (const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())}) {
    try {
      handle(*event);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the check that misses the event will say so.
    }
  }
}

void X11TestWindow::handle(const xcb_generic_event_t& event) {
  connection_.note(event);
  switch (const std::uint8_t kind = kind_of(event)) {
    case XCB_EXPOSE: canvas_.draw(scene(), window_); break;
    case XCB_FOCUS_IN:
      if (reinterpret_cast<const xcb_focus_in_event_t&>(event).detail != XCB_NOTIFY_DETAIL_POINTER)
        note([](Log& log) { log.has_had_focus = true; });
      break;
    case XCB_KEY_PRESS:
    case XCB_KEY_RELEASE:
      handle_key(reinterpret_cast<const xcb_key_press_event_t&>(event), kind == XCB_KEY_PRESS);
      break;
    case XCB_BUTTON_PRESS:
    case XCB_BUTTON_RELEASE:
      handle_button(reinterpret_cast<const xcb_button_press_event_t&>(event), kind == XCB_BUTTON_PRESS);
      break;
    case XCB_GE_GENERIC: handle_raw(event); break;
    case XCB_CLIENT_MESSAGE: handle_protocol(reinterpret_cast<const xcb_client_message_event_t&>(event)); break;
    default: break;
  }
}

void X11TestWindow::handle_key(const xcb_key_press_event_t& event, bool is_down) {
  if (std::exchange(keymap_changes_seen_, connection_.keymap_changes()) != connection_.keymap_changes() || !keymap_)
    keymap_ = read_keymap(connection_, find_keyboards(connection_).master);
  const xkb::Keysym keysym = keymap_->meaning(event.detail, state_in_event(event.state)).keysym;
  if (const std::optional<Key> key = xkb::key_of(keysym))
    note([&](Log& log) { log.received.keys.push_back({*key, is_down}); });
  const char32_t character = is_down ? xkb::character_of(keysym) : 0;
  if (is_accent(character)) {
    pending_accents_ += character;
  } else if (character != 0) {
    const std::u32string typed = to_utf32(composed(to_utf8(character + std::exchange(pending_accents_, {}))));
    note([&](Log& log) { log.received.text += typed; });
  }
}

void X11TestWindow::handle_button(const xcb_button_press_event_t& event, bool is_down) {
  constexpr std::array buttons = {Button::Left, Button::Middle, Button::Right};
  if (event.detail < 1 || event.detail > buttons.size()) return;
  const ButtonChange change{buttons.at(event.detail - 1U), is_down, {.x = event.event_x, .y = event.event_y}};
  note([&](Log& log) { log.received.buttons.push_back(change); });
}

// Those of keys, buttons and motion are laid out alike.
void X11TestWindow::handle_raw(const xcb_generic_event_t& event) {
  const auto& raw = reinterpret_cast<const xcb_input_raw_key_press_event_t&>(event);
  if (std::ranges::count(unreal_devices_, raw.sourceid) > 0) return;
  if (raw.event_type == XCB_INPUT_RAW_KEY_PRESS && raw.detail == tapped_) return;
  note([&raw](Log& log) {
    (raw.event_type == XCB_INPUT_RAW_MOTION ? log.received.has_user_moved : log.has_user_pressed) = true;
  });
}

void X11TestWindow::handle_protocol(xcb_client_message_event_t message) {
  if (message.type != connection_.atom("WM_PROTOCOLS")) return;
  if (message.data.data32[0] == connection_.atom("WM_DELETE_WINDOW")) stop_.request(StopCause::User);
  if (message.data.data32[0] != connection_.atom("_NET_WM_PING")) return;
  message.response_type = XCB_CLIENT_MESSAGE;
  message.window = connection_.root();
  xcb_send_event(connection_.get(), 0, connection_.root(),
                 XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT,
                 reinterpret_cast<const char*>(&message));
  connection_.flush();
}

}  // namespace sindarin::x11
