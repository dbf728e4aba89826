#pragma once

#include <vector>

#include "system/win32/api.hpp"

namespace sindarin::win32 {

// Windows drops a low-level hook that was slow, and does not say so. Raw input has no time limit, so this hears the
// keys and buttons that way too, and keeps those that the hooks have missed. It belongs to the hooks' thread.
class HookWitness {
 public:
  struct Event {
    bool is_key = false;
    KBDLLHOOKSTRUCT details{};  // As the keyboard's hook would have had them, also for a button.
  };

  // `urgent` are the virtual keys that must never be late.
  explicit HookWitness(std::vector<UINT> urgent) : urgent_(std::move(urgent)) {}

  // Gives the error code, or 0.
  DWORD start();
  void stop();

  // A hook has been called for an event of that time.
  void note_call(bool is_key, DWORD time);
  // For each message of the thread. Gives what the hooks have missed, oldest first, once that is sure.
  std::vector<Event> examine(const MSG& message);

 private:
  [[nodiscard]] bool was_heard(const Event& event) const;

  std::vector<UINT> urgent_;
  HWND window_ = nullptr;
  std::vector<RAWINPUTDEVICE> devices_;
  DWORD key_call_ = 0;
  DWORD mouse_call_ = 0;
  std::vector<Event> unheard_;
};

}  // namespace sindarin::win32
