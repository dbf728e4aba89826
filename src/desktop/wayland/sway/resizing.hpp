#pragma once

#include "desktop/wayland/sway/window_tree.hpp"

namespace sindarin::wayland::sway {

// The commands that give a floating window that client area.
std::string placing_of(const WindowFacts& window, const Box& client);
// The same for the corner of its frame alone.
std::string moving_to(double x, double y);

// sway gives a floating window the size of whatever its program draws, even if that was for a size that it had before,
// and does not tell when the program has caught up. So the window that was last resized is watched for some seconds.
class Resizing {
 public:
  // `normal` is where it belongs while it is not maximised.
  void begin(const TreeWindow& before, const Box& normal);
  // Nothing unless that window is being watched.
  [[nodiscard]] std::optional<Box> normal_place_of(const TreeWindow& window) const;
  // The commands that put it right, if it has fallen back and they are due.
  std::optional<std::string> correction_for(const TreeWindow& window);

 private:
  using Time = std::chrono::steady_clock::time_point;

  WindowId window_ = 0;
  std::vector<Box> earlier_;
  Box normal_;
  int corrections_ = 0;
  Time next_correction_;
  Time until_;
};

}  // namespace sindarin::wayland::sway
