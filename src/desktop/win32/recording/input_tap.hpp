#pragma once

#include <array>
#include <map>
#include <mutex>
#include <vector>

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
  struct Meaning {
    char32_t character = 0;
    bool is_dead = false;
  };
  // By virtual key, and then by Shift, AltGr and Caps Lock as bits.
  using Layout = std::array<std::array<Meaning, 8>, 256>;

  const Layout& layout();
  [[nodiscard]] bool is_own(HWND window) const;
  [[nodiscard]] std::optional<Point> origin_while_in_front() const;
  UserEvent& add(UserEvent::Kind kind, Point pointer);
  void hear_key(const Hooks::Heard& heard, const Hooks& hooks);
  void hear_mouse(const Hooks::Heard& heard);
  void drop_last_chord();

  HWND window_;
  HWND shunned_;
  bool is_caps_locked_ = (GetKeyState(VK_CAPITAL) & 1) != 0;
  std::map<HKL, Layout> layouts_;
  std::map<UINT, Key> down_;
  mutable std::mutex mutex_;
  std::vector<UserEvent> events_;
  MouseTap mouse_{[this] { return origin_while_in_front(); }};
};

}  // namespace sindarin::win32
