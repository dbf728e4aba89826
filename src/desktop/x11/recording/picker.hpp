#pragma once

#include <optional>

#include "desktop/driver.hpp"
#include "desktop/x11/connection/connection.hpp"
#include "system/posix/process/posix_process.hpp"

namespace sindarin::x11 {

// Takes the pointer for its life, so that no program sees the click.
class Picker {
 public:
  Picker(const DisplayAddress& display, posix::PosixProcess& process);

  // With a clear window, since Xwayland hears only the clicks on its own windows.
  void cover_screen();
  // Waits for a whole click, press and release. Nothing if a stop comes first.
  std::optional<Picked> wait_for_click();
  std::optional<Point> wait_for_point(const std::function<void(Point)>& at_press = [](Point) {});

 private:
  Connection connection_;
  posix::PosixProcess& process_;
};

}  // namespace sindarin::x11
