#pragma once

#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/typing/catch_up.hpp"

namespace sindarin::x11 {

// Wine turns a key into a character some time after it has read it, and then goes by the AltGr, the group and the
// keymap of the last event that it has read. So it must have caught up on both sides of any key that differs in those.
class WinePace {
 public:
  WinePace(const DisplayAddress& display, const Connection& connection) : display_(display), connection_(connection) {}

  bool has_focus();
  // Wine numbers the keys that it does not know from the lowest keycode up, and soon runs out of numbers.
  static KeyCodes unheard_codes() { return ~KeyCodes() << 133; }

  // Whether the next key, or a change of the keymap, may go. Throws a Failure if Wine does not catch up in time.
  bool may_send(bool differs);
  void note_sent(std::size_t strokes, bool differs);
  void stop_waiting() { catch_up_.reset(); }

 private:
  const DisplayAddress& display_;
  const Connection& connection_;
  xcb_window_t focus_ = XCB_NONE;
  bool is_wine_ = false;
  bool last_differed_ = false;
  // What the receiver may have yet to deal with. The first few stand for whatever came before the run.
  double strokes_behind_ = 8;
  std::optional<std::chrono::steady_clock::time_point> last_sent_;
  std::optional<CatchUp> catch_up_;
};

}  // namespace sindarin::x11
