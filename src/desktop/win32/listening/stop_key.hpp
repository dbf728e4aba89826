#pragma once

#include <vector>

#include "desktop/driver.hpp"
#include "desktop/win32/listening/hooks.hpp"
#include "system/stop.hpp"

namespace sindarin::win32 {

// With the pause key, if there is one, which is heard in the same way.
class StopKey {
 public:
  // Throws a Failure if the user has no such key.
  explicit StopKey(Key key, std::optional<PauseKey> pause_key = {});
  [[nodiscard]] Key key() const { return key_; }
  [[nodiscard]] const std::vector<UINT>& codes() const { return codes_; }
  [[nodiscard]] bool has(UINT code) const;
  [[nodiscard]] bool is_pressed_in(const Hooks::Heard& heard) const;
  // Whether to keep that press from the window in front: Pause would freeze the output of our own console.
  [[nodiscard]] static bool must_be_swallowed();

  // For hooks that need nothing else.
  [[nodiscard]] Hooks::Handler handler_for(Stop& stop) const;

 private:
  Key key_;
  std::optional<PauseKey> pause_key_;
  std::vector<UINT> codes_;  // Of both.
  std::vector<UINT> pause_codes_;
};

}  // namespace sindarin::win32
