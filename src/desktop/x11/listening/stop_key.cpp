#include "desktop/x11/listening/stop_key.hpp"

#include <sys/socket.h>
#include <xcb/xinput.h>

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/x11/connection/own_input.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/typing/spare_keys.hpp"
#include "desktop/xkb/keysyms.hpp"

namespace sindarin::x11 {

bool is_on_a_keyboard(const Connection& connection, Key key) {
  DeviceFamily keyboards = find_keyboards(connection);
  keyboards.physical.push_back(keyboards.master);
  const std::array keysyms = {xkb::keysyms_of(key).front()};
  KeyCodes codes;
  for (const DeviceId device : keyboards.physical) codes |= read_keymap(connection, device).codes_giving(keysyms);
  return (codes & ~SpareKeys(connection).codes()).any();
}

void OwnPressMarker::around_press(const Connection& connection, const Keymap& keymap, xcb_keycode_t code,
                                  const std::function<void()>& press) const {
  const OwnInput own(connection, keymap.gives(code, keysyms_) ? listener_ : XCB_NONE);
  press();
}

StopKey::StopKey(const DisplayAddress& display, Key key, Handlers handlers, std::optional<PauseKey> pause_key)
    : connection_(display),
      pause_key_(pause_key),
      handlers_(std::move(handlers)),
      window_(connection_.create_hidden_window()) {
  for (const Key heard : pause_key ? std::vector{key, pause_key->key} : std::vector{key}) {
    keysyms_.push_back(xkb::keysyms_of(heard).front());
    // Its thread must never be the first to need a library, which would delay a stop or might be missing.
    if (is_character(heard) && xkb::character_of(keysyms_.back()) != 0) reading_ = Keysyms::Canonical;
  }
  connection_.ignore_freezes();
  connection_.watch_raw_events(XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS |
                               (pause_key ? +XCB_INPUT_XI_EVENT_MASK_RAW_KEY_RELEASE : 0));
  connection_.watch_keymaps();
  keyboards_ = find_keyboards(connection_);
  thread_ = std::thread(&StopKey::listen, this);
}

StopKey::~StopKey() {
  listening_ = false;
  shutdown(xcb_get_file_descriptor(connection_.get()), SHUT_RDWR);
  thread_.join();
}

void StopKey::listen() {
  while (const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())}) {
    try {
      handle(*event);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): a keyboard was unplugged; the others still count.
    }
  }
  if (listening_.exchange(false) && handlers_.server_lost) handlers_.server_lost();
}

void StopKey::handle(const xcb_generic_event_t& event) {
  connection_.note(event);
  if (kind_of(event) == XCB_CLIENT_MESSAGE) inside_own_press_ = OwnInput::begins(event);
  if (kind_of(event) != XCB_GE_GENERIC) return;
  const auto& press = reinterpret_cast<const xcb_input_raw_key_press_event_t&>(event);
  // Each press comes twice: from its device, and again from the master.
  if (press.deviceid != press.sourceid) return;
  if (inside_own_press_ && (press.sourceid == keyboards_.xtest || press.sourceid == keyboards_.master)) return;
  if (press.detail >= KeyCodes().size()) return;
  const Codes& codes = codes_of(press.sourceid);
  const bool is_down = press.event_type == XCB_INPUT_RAW_KEY_PRESS;
  if (is_down && codes.stop[press.detail]) handlers_.pressed();
  if (!pause_key_ || !codes.pause[press.detail]) return;
  if (!is_down) holding_pause_key_.erase(press.sourceid);
  if (is_down && holding_pause_key_.insert(press.sourceid).second) pause_key_->pause->toggle();
}

const StopKey::Codes& StopKey::codes_of(DeviceId device) {
  if (std::exchange(keymap_changes_seen_, connection_.keymap_changes()) != connection_.keymap_changes()) codes_.clear();
  if (!codes_.contains(device)) {
    const Keymap keymap = read_keymap(connection_, device, reading_);
    codes_[device] = {.stop = keymap.codes_giving(std::span(keysyms_).first(1)),
                      .pause = keymap.codes_giving(std::span(keysyms_).subspan(1))};
  }
  return codes_[device];
}

}  // namespace sindarin::x11
