// Wine tells a thread only of changes to Caps Lock, so one that began with it on takes it for off. That goes for a run
// and for the program that it types into. A change is a press, or the first asking whether there has been one.
#pragma once

#include <optional>

#include "desktop/input.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// As the calling thread knows it. From its first call on, it is told of changes.
bool is_caps_locked();
// After asking whether the key is down. Under Wine that has shown this run a lock that is on, and this shows the next.
void leave_caps_lock_in_sight();

// Under Wine, sees to it that the program with the keys knows of the lock what the run knows.
class CapsLockAccord {
 public:
  // Before each batch of text. False means: try again.
  [[nodiscard]] bool is_reached(const Gate& gate);

 private:
  struct Wait {
    Duration end;
    Duration next_question{};
    int answers = 0;
  };

  void start_waiting();
  bool has_read_its_keys(HWND receiver);

  std::optional<Wait> wait_;
  HWND half_told_ = nullptr;
  DWORD told_thread_ = 0;
};

}  // namespace sindarin::win32
