#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "base/values/geometry.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// Follows, by events, whether a window has drawn the parts of it that have come into view. The server paints their
// background first and reports them next, so only the damage that comes after the report is the program's own.
class DrawingWatch {
 public:
  static bool can_work(const Connection& connection);
  // It must outlive the connection's last event.
  explicit DrawingWatch(Connection& connection);

  void start(xcb_window_t window);
  // Once it is true, the watch is over.
  bool is_drawn();

 private:
  using Time = std::chrono::steady_clock::time_point;

  void listen_inside(xcb_window_t window, int depth);
  void note(const xcb_generic_event_t& event);
  [[nodiscard]] bool has_drawn(Time now) const;
  void stop();

  Connection& connection_;
  std::uint8_t damage_notice_;
  xcb_window_t window_ = XCB_NONE;
  std::uint32_t damage_ = XCB_NONE;
  std::vector<std::pair<xcb_window_t, Point>> parts_;  // It and those inside it, each with its corner.
  Time started_;
  std::optional<Time> first_asked_;
  std::optional<Time> exposed_at_;
  Region exposed_;
  std::optional<Time> first_stroke_;  // Since then, and there.
  Time last_stroke_;
};

}  // namespace sindarin::x11
