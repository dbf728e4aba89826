#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "desktop/win32/keys/meanings.hpp"
#include "desktop/win32/listening/hooks.hpp"
#include "desktop/win32/recording/mouse_tap.hpp"

namespace sindarin::win32 {

// Turns what the hooks hear into the events of a recording.
class InputTap {
 public:
  // With a window it keeps only what goes to it. Without one, all but what goes to `shunned`.
  InputTap(HWND window, HWND shunned);

  void hear(const Hooks::Heard& heard, const Hooks& hooks);
  // From any thread.
  [[nodiscard]] std::vector<UserEvent> events_since(Duration time) const;
  // It stops listening, and gives them all.
  std::vector<UserEvent> finish();

 private:
  [[nodiscard]] bool is_own(HWND window) const;
  [[nodiscard]] std::optional<Point> origin_while_in_front() const;
  UserEvent& add(UserEvent::Kind kind, Point pointer);
  void hear_key(const Hooks::Heard& heard, const Hooks& hooks);
  void hear_mouse(const Hooks::Heard& heard);
  void drop_last_chord();

  HWND window_;
  HWND shunned_;
  Meanings meanings_;
  std::map<UINT, Key> down_;
  mutable std::mutex mutex_;
  std::vector<UserEvent> events_;
  MouseTap mouse_{[this] { return origin_while_in_front(); }};
};

}  // namespace sindarin::win32
