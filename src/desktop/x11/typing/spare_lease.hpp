#pragma once

#include "desktop/x11/typing/catch_up.hpp"
#include "desktop/x11/watchdog/server_hold.hpp"

namespace sindarin::x11 {

// The right to use and rebind the spare keys, which all the macros on a desktop share. It is a selection, so it ends
// with its owner. Beside it lies a record of the keys that were sent and may be unread, and of the windows that got
// them.
class SpareLease {
 public:
  SpareLease(const DisplayAddress& display, const Connection& connection, ServerHold& hold)
      : display_(display), connection_(connection), hold_(hold) {}

  // False while another macro has it.
  bool take();
  void give_up();
  [[nodiscard]] bool is_held() const { return window_ != XCB_NONE; }

  // These need the lease. The first comes just before the keys are sent.
  void note_sending(const KeyCodes& codes);
  [[nodiscard]] const KeyCodes& unread() const { return unread_; }
  // False until no program could still look up an earlier key. Throws a Failure if the focused one never says so.
  bool may_rebind();

 private:
  void write_record() const;

  const DisplayAddress& display_;
  const Connection& connection_;
  ServerHold& hold_;
  xcb_window_t window_ = XCB_NONE;
  KeyCodes unread_;
  std::vector<xcb_window_t> receivers_;
  std::optional<CatchUp> catch_up_;
};

}  // namespace sindarin::x11
