#pragma once

#include <sys/types.h>

#include <optional>

#include "desktop/x11/devices.hpp"
#include "desktop/x11/display.hpp"
#include "desktop/x11/keymap.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::x11 {

// XTEST keeps keys down after the client that pressed them has gone. This small process sleeps until its parent ends,
// however that happens, releases what the parent had left down, ends the programs that it was waiting for, and leaves.
// It also frees the server if the parent stalls while holding it.
//
// The parent tells it of a press before sending it, and of a release only once the server has taken it.
class Watchdog {
 public:
  // It forks, so it must be made before any thread is.
  explicit Watchdog(const DisplayAddress& display);
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  void set_keys(const KeyCodes& down);
  void set_button(std::uint8_t button, bool down);
  void set_program(pid_t group, bool must_end);
  // The user's own group and locks, while a batch of keys has changed them.
  void set_locks(std::optional<KeyState> to_restore);
  // What InputMethod has set aside; empty once it is back.
  void set_input_method(std::string_view name);

  // Gives a window on which the property below must be set for just as long as the server is held. It tells the
  // parent's hold from another program's, for which the parent may only be waiting.
  xcb_window_t begin_hold();
  void end_hold();
  static constexpr xcb_atom_t sign_of_hold = XCB_ATOM_NOTICE;

 private:
  struct Record;

  [[noreturn]] void watch(const DisplayAddress& display, int lifeline) const;
  void guard_holds_until_parent_ends(const DisplayAddress& display, int lifeline) const;

  Record* record_;  // In memory that both processes share.
  posix::Descriptor lifeline_;
  pid_t process_ = -1;
  bool has_held_ = false;
};

}  // namespace sindarin::x11
