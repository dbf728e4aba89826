// Making the background of a picture transparent, so that searches ignore it.
#pragma once

#include "base/values/image.hpp"

namespace sindarin::vision {

enum class ErasingReach : std::uint8_t { Connected, Everywhere };

// The pixels whose colour is near that of `start`. Connected ones are reached by their sides, never by their corners,
// so a thin outline keeps what is inside it. Does nothing if `start` is outside or erased already.
void erase_color(Image& picture, Point start, int tolerance, ErasingReach reach);
// The pixels that a square eraser covers when it is at that point.
Region under_eraser(Point point, int side);
// All that it covers on its way from one point to the other, which may be outside.
void erase_stroke(Image& picture, Point from, Point to, int side);

}  // namespace sindarin::vision
