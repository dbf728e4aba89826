#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"
#include "base/values/window.hpp"

namespace sindarin {

// For the program that shows a macro's labels and frames. No macro, be it this one or another, may see those. Either
// the desktop reads what is under them, or they keep off what is being read.
class Overlays {
 public:
  virtual ~Overlays() = default;

  // Before the window is first shown. It then counts as no window for any macro.
  virtual void adopt(WindowId window) = 0;
  // Before it is shown there, or moved there, and after each keep_up. False if it must not be there, since it would
  // show in what a macro is reading or has read within `calm`.
  virtual bool claim(WindowId window, const Region& place, Duration calm) = 0;
  // Before it is hidden.
  virtual void release(WindowId window) = 0;
  // What other programs have claimed.
  virtual std::vector<Region> claims_of_others() = 0;
  // Gives how soon it must be called again: `forever` once all that was released has faded from the screen.
  virtual Duration keep_up() = 0;
};

// The desktop's own notifications. No call waits.
class Notifier {
 public:
  enum class State : std::uint8_t {
    Idle,
    Busy,       // With the last one.
    Lingering,  // Another can be shown, but the program must not end yet.
    Refused,    // Once, if the desktop has not shown the last one.
  };

  virtual ~Notifier() = default;
  // Both are plain text.
  virtual void show(const std::string& title, const std::string& text) = 0;
  virtual State poll() = 0;
};

}  // namespace sindarin
