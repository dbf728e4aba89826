#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "desktop/x11/devices/devices.hpp"
#include "desktop/xkb/hotkey_keys.hpp"
#include "system/stop.hpp"

namespace sindarin::x11 {

// What the script is doing to the keyboard, which hotkeys must allow for.
struct ScriptKeys {
  KeyCodes down;          // Or about to be pressed.
  Modifiers holding = 0;  // These show in the state of the user's keys too.
  Modifiers lifting = 0;  // The user holds them, but they are set aside for typing.

  friend bool operator==(const ScriptKeys&, const ScriptKeys&) = default;
};

// Hears the user's hotkeys and swallows them, on a thread and a connection of its own.
//
// It hears by raw events, which tell the two sides apart and arrive even while a game has the keyboard. It swallows by
// grabs. A grab would take every key until the hotkey comes up. So it freezes the keyboard, and is ended at once by
// releasing the hotkey on the master: that also stops its auto-repeat, and keeps its real release from any program. The
// script's own keys are never grabbed, since their grabs are lifted before they are sent.
class Hotkeys {
 public:
  Hotkeys(const DisplayAddress& display, Stop& news);
  ~Hotkeys();
  Hotkeys(const Hotkeys&) = delete;
  Hotkeys& operator=(const Hotkeys&) = delete;

  // These take a lock, so the server must not be held.
  void add(const Hotkey& hotkey);
  std::optional<std::size_t> take();
  void enable(bool enabled);
  // Must be called before the input that it describes is sent.
  void allow_for(const ScriptKeys& keys);
  // Those whose last press was a hotkey.
  KeyCodes taken_keys();

  // For OwnInput.
  [[nodiscard]] xcb_window_t listener() const { return window_; }

 private:
  using Combination = std::pair<xcb_keycode_t, Modifiers>;

  std::unique_lock<std::mutex> lock();
  void read_layout();
  void read_devices();
  [[nodiscard]] std::vector<Modifiers> with_any_locks(Modifiers modifiers) const;
  [[nodiscard]] bool is_taken(Combination combination) const;
  void update_grabs();

  void listen();
  void handle(const xcb_generic_event_t& event);
  void handle_raw(const xcb_generic_event_t& event);
  void handle_press(xcb_keycode_t code, DeviceId source);
  void handle_release(xcb_keycode_t code, DeviceId source);
  void handle_grabbed(const xcb_key_press_event_t& event);
  [[nodiscard]] KeyCodes down_by_user() const;
  [[nodiscard]] bool is_screen_locked() const;
  void keep_locks_from(xcb_keycode_t code, KeyState locks) const;
  // Of the hotkeys that are `meant`, those that the user's modifiers suit.
  std::vector<std::size_t> set_off(const std::function<bool(std::size_t)>& meant) const;
  void fire(const std::vector<std::size_t>& hotkeys);

  Connection connection_;
  xcb_window_t window_ = connection_.create_hidden_window();
  Stop& news_;

  std::mutex mutex_;  // For all that follows.
  DeviceFamily keyboards_;
  DeviceFamily pointers_;
  std::optional<Layout> layout_;
  std::vector<Hotkey> hotkeys_;
  std::vector<xkb::HotkeyKeys> keys_;  // Of each.
  std::set<Combination> grabs_;
  ScriptKeys script_;
  bool is_enabled_ = true;
  bool is_inside_own_input_ = false;
  std::map<DeviceId, KeyCodes> down_;  // Only what is down now is known: no key is remembered.
  KeyState locks_;
  KeyState locks_before_hotkey_;
  KeyCodes taken_;
  xcb_keycode_t swallowing_ = 0;
  std::deque<std::size_t> fired_;
  std::thread thread_;
};

}  // namespace sindarin::x11
