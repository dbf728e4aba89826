// Top-level windows, as the window manager lists them.
#pragma once

#include <vector>

#include "backends/x11/connection.hpp"

namespace sindarin::x11 {

std::vector<xcb_window_t> managed_windows(const Connection& connection);
// XCB_NONE if there is none.
xcb_window_t active_window(const Connection& connection);
// As its close button does.
void ask_to_close(const Connection& connection, xcb_window_t window);

// Asks the window manager a harmless question, to learn when it has started to answer.
class WindowManagerProbe {
 public:
  explicit WindowManagerProbe(const Connection& connection)
      : connection_(connection), window_(connection.create_hidden_window()) {}

  [[nodiscard]] bool has_answered() const;

 private:
  const Connection& connection_;
  xcb_window_t window_;
};

}  // namespace sindarin::x11
