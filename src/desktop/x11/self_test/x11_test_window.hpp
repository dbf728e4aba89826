#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "desktop/test_window.hpp"
#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/self_test/canvas.hpp"
#include "system/stop.hpp"

namespace sindarin::x11 {

class X11TestWindow : public TestWindow {
 public:
  X11TestWindow(const DisplayAddress& display, const std::string& title, Stop& stop);
  ~X11TestWindow() override;
  X11TestWindow(const X11TestWindow&) = delete;
  X11TestWindow& operator=(const X11TestWindow&) = delete;

  [[nodiscard]] WindowId id() const override { return window_; }
  std::function<void()> prepare_users_tap(Key key) override;

 private:
  void ask_for_drawing() override;
  void create(const std::string& title) const;
  void give_focus_back() const;

  void serve();
  void handle(const xcb_generic_event_t& event);
  void handle_key(const xcb_key_press_event_t& event, bool is_down);
  void handle_button(const xcb_button_press_event_t& event, bool is_down);
  void handle_raw(const xcb_generic_event_t& event);
  void handle_protocol(xcb_client_message_event_t message);

  Stop& stop_;
  Connection callers_connection_;
  Reply<xcb_get_input_focus_reply_t> earlier_focus_;
  std::atomic<xcb_keycode_t> tapped_ = 0;

  Connection connection_;  // This and what follows are the thread's.
  xcb_window_t window_ = xcb_generate_id(connection_.get());
  Canvas canvas_{connection_};
  std::vector<DeviceId> unreal_devices_;
  std::optional<Keymap> keymap_;
  std::uint64_t keymap_changes_seen_ = 0;
  std::u32string pending_accents_;
  std::thread thread_;
};

}  // namespace sindarin::x11
