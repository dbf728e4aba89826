#pragma once

#include "base/values/image.hpp"

namespace sindarin::starters {

// What `bar_fill` needs to be told.
struct BarLook {
  Color color;
  std::uint8_t tolerance = 0;
};

// From a box round a bar, with its frame, any text over it and a little ground. It is best if the bar is full.
BarLook look_of_bar(ImageView picture);
// Throws a Failure if there is no picture, or it is too short to be measured, or shows no such bar.
void require_bar(ImageView picture, BarLook look);

}  // namespace sindarin::starters
