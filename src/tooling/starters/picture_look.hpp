#pragma once

#include "base/values/image.hpp"

namespace sindarin::starters {

// More than a search asks for unless it is told, since a wrong click costs more than a late one.
inline constexpr int safe_likeness = 80;

// How a picture stands out from the screen that it was taken from.
struct PictureLook {
  std::size_t copies = 0;  // Exact ones.
  int rival = 0;           // The likeness of the best place that is none of them.

  // Enough to leave that place alone, with as much room as can be for the thing to change.
  [[nodiscard]] int least_likeness() const;
};

// Throws a Failure if it is too small to be found by its likeness.
void require_findable(const Image& picture);
// The picture must pass that.
PictureLook look_of_picture(const Image& picture, Image screen);

}  // namespace sindarin::starters
