#pragma once

#include <optional>

#include "desktop/computer.hpp"
#include "desktop/x11/connection.hpp"
#include "system/posix/signal_stop.hpp"

namespace sindarin::x11 {

using os::Picked;

// Takes the pointer for its life, so that no program sees the click.
class Picker {
 public:
  Picker(const DisplayAddress& display, const posix::SignalStop& stop);

  // Waits for a whole click, press and release. Nothing if a stop comes first.
  std::optional<Picked> wait_for_click();

 private:
  Reply<xcb_generic_event_t> next_event();

  Connection connection_;
  const posix::SignalStop& stop_;
};

}  // namespace sindarin::x11
