#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "base/values/key.hpp"
#include "desktop/driver.hpp"
#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"

namespace sindarin::x11 {

// Marks the script's own presses of the stop key and the pause key, and no others, as OwnInput.
class OwnPressMarker {
 public:
  OwnPressMarker() = default;
  OwnPressMarker(xcb_window_t listener, std::vector<xcb_keysym_t> keysyms)
      : listener_(listener), keysyms_(std::move(keysyms)) {}

  void around_press(const Connection& connection, const Keymap& keymap, xcb_keycode_t code,
                    const std::function<void()>& press) const;

 private:
  xcb_window_t listener_ = XCB_NONE;
  std::vector<xcb_keysym_t> keysyms_;
};

// Whether the user can press it at all.
bool is_on_a_keyboard(const Connection& connection, Key key);

// Listens for the stop key, and any pause key, on a thread and a connection of its own, so that nothing the script does
// can delay it. It uses raw events, which arrive whoever has the focus or a grab. It keeps no record of any key.
class StopKey final : public StopListener {
 public:
  struct Handlers {
    std::function<void()> pressed;
    std::function<void()> server_lost;
  };

  // It is listening by the time this returns. The handlers are called on its thread.
  StopKey(const DisplayAddress& display, Key key, Handlers handlers, std::optional<PauseKey> pause_key = {});
  ~StopKey() override;
  StopKey(const StopKey&) = delete;
  StopKey& operator=(const StopKey&) = delete;

  [[nodiscard]] OwnPressMarker marker() const { return {window_, keysyms_}; }
  [[nodiscard]] bool is_on_xwayland() const { return keyboards_.is_of_xwayland; }
  [[nodiscard]] bool is_listening() const { return listening_; }

 private:
  void listen();
  void handle(const xcb_generic_event_t& event);
  struct Codes {
    KeyCodes stop;
    KeyCodes pause;
  };
  const Codes& codes_of(DeviceId device);

  Connection connection_;
  std::optional<PauseKey> pause_key_;
  std::vector<xcb_keysym_t> keysyms_;  // The stop key's, and then the pause key's.
  Keysyms reading_ = Keysyms::AsGiven;
  Handlers handlers_;
  xcb_window_t window_;
  DeviceFamily keyboards_;
  bool inside_own_press_ = false;
  std::map<DeviceId, Codes> codes_;
  std::set<DeviceId> holding_pause_key_;  // Some servers repeat a key by pressing it again.
  std::uint64_t keymap_changes_seen_ = 0;
  std::atomic<bool> listening_ = true;
  std::thread thread_;
};

}  // namespace sindarin::x11
