#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/values/user_event.hpp"
#include "desktop/windows.hpp"
#include "desktop/x11/connection/record_stream.hpp"
#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/recording/turn_tap.hpp"
#include "system/posix/process/posix_process.hpp"

namespace sindarin::x11 {

// Hears the keys, the buttons and the pointer through the RECORD extension, which gives each event with its place
// and the modifiers, and in order with the changes of focus.
class InputTap {
 public:
  // With a title it activates that window, and keeps only what goes to it. It is listening by the time this returns.
  // Without one it keeps all but what goes to the `shunned` window.
  InputTap(const DisplayAddress& display, const std::optional<std::string>& title, Key stop_key, WindowId shunned = 0);

  [[nodiscard]] const std::optional<WindowInfo>& window() const { return window_; }
  // Until the stop key, a stop, or the end of the window or of the display.
  std::vector<UserEvent> record(posix::PosixProcess& process,
                                const std::function<void(const EventsSince&)>& on_progress);

 private:
  void start_listening();
  bool read_available();
  void handle(const xcb_generic_event_t& event);
  void handle_key(const xcb_key_press_event_t& event, bool is_press);
  // The events of keys, of buttons and of motion are laid out alike.
  void handle_button(const xcb_key_press_event_t& event, bool is_press);
  void handle_motion(const xcb_key_press_event_t& event);
  void handle_focus(const xcb_focus_in_event_t& event, bool is_in);
  void drop_last_chord();
  [[nodiscard]] bool is_in_a_dialog() const;
  [[nodiscard]] bool is_own(xcb_window_t window) const;
  void find_origin();
  UserEvent stamp(const xcb_key_press_event_t& event, UserEvent::Kind kind);
  const Keymap& keymap();

  Connection control_;
  RecordStream data_;
  Key stop_key_;
  std::optional<WindowInfo> window_;
  xcb_window_t shunned_;

  std::optional<Keymap> keymap_;
  std::uint64_t keymap_changes_seen_ = 0;
  bool gets_keys_ = true;
  bool is_grabbed_elsewhere_ = false;
  bool is_over_ = false;
  Point origin_;
  std::map<xcb_keycode_t, Key> keys_down_;
  KeyCodes buttons_down_;
  ServerTime time_;
  TurnTap turns_{control_, time_};
  std::vector<UserEvent> events_;
};

}  // namespace sindarin::x11
