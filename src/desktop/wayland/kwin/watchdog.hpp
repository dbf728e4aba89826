#pragma once

#include "desktop/wayland/kwin/fake_input.hpp"
#include "system/posix/programs/helper_process.hpp"

namespace sindarin::wayland::kwin {

// A helper process that undoes what KWin does not when a run is killed, or gives up on a frozen KWin: it releases keys
// and buttons, and removes the shortcuts and the script.
class Watchdog {
 public:
  static constexpr const char* process_name = "sdr-kwin-guard";

  // It shares the descriptor of the Claims. Throws a Failure.
  Watchdog(int claims, const std::string& script);

  // As a FakeInput::Witness.
  void note_down(const Codes& codes) const;
  // The run has undone everything itself.
  void dismiss() const;

 private:
  posix::Helper helper_;
};

void be_watchdog(const posix::Channel& run, posix::Descriptor claims);

}  // namespace sindarin::wayland::kwin
