#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "base/values/user_event.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

UserEvent::Cursor cursor_now();

// Follows the pointer, and the mouse itself through raw input, which is what a game that has captured it reads.
class MouseTap {
 public:
  // It is listening by the time this returns. On its own thread it asks `origin` where the script's coordinates start,
  // and keeps no motion while there is no answer. Throws DesktopUnavailable.
  explicit MouseTap(std::function<std::optional<Point>()> origin);
  ~MouseTap() { stop(); }
  MouseTap(const MouseTap&) = delete;
  MouseTap& operator=(const MouseTap&) = delete;

  // From any thread. The times are those of steady_now.
  [[nodiscard]] std::vector<UserEvent> events_since(Duration time) const;
  void stop();

 private:
  void add(const UserEvent& event);
  void listen(std::promise<DWORD> started);
  void hear_turn(HRAWINPUT input);
  void look_at_pointer();

  std::function<std::optional<Point>()> origin_;
  Point pointer_ = pointer_now().value_or(nowhere);
  mutable std::mutex mutex_;
  std::vector<UserEvent> events_;
  DWORD thread_id_ = 0;
  std::jthread thread_;
};

}  // namespace sindarin::win32
