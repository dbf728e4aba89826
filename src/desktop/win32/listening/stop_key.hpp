#pragma once

#include <vector>

#include "desktop/win32/listening/hooks.hpp"

namespace sindarin::win32 {

class StopKey {
 public:
  // Throws a Failure if the user has no such key.
  explicit StopKey(Key key);
  [[nodiscard]] const std::vector<UINT>& codes() const { return codes_; }
  [[nodiscard]] bool is_pressed_in(const Hooks::Heard& heard) const;
  // Whether to keep that press from the window in front: Pause would freeze the output of our own console.
  [[nodiscard]] static bool must_be_swallowed();

 private:
  std::vector<UINT> codes_;
};

}  // namespace sindarin::win32
