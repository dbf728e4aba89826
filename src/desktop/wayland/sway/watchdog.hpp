#pragma once

#include <bitset>

#include "base/values/key.hpp"
#include "system/posix/programs/helper_process.hpp"

namespace sindarin::wayland::sway {

// A helper process that undoes what sway does not when a run is killed, or gives up on a frozen sway: it releases the
// buttons, removes the bindings, and gives programs the user's keyboard back.
class Watchdog {
 public:
  static constexpr const char* process_name = "sdr-sway-guard";

  // It shares the Ledger's descriptor. Throws a Failure.
  explicit Watchdog(int ledger) : helper_(posix::spawn_helper(process_name, ledger)) {}

  // Before a press, and once sway has had the release.
  void note_button(Button button, bool is_down);
  [[nodiscard]] std::size_t buttons_down() const { return buttons_.count(); }
  // The run has undone everything itself.
  void dismiss() const;

 private:
  posix::Helper helper_;
  std::bitset<3> buttons_;
};

void be_watchdog(const posix::Channel& run, posix::Descriptor ledger);

}  // namespace sindarin::wayland::sway
