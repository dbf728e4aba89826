// Labels, frames and dialogs as the user sees them, by other means than the product's.
#pragma once

#include <string>
#include <vector>

#include "base/values/geometry.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {

// The windows on the screen that no window manager looks after, from the lowest up.
std::vector<Region> popups_on(const XServer& server);
// What Tesseract's own program reads there, on one line.
std::string text_on_screen(const XServer& server, const Region& region);
// Of all those windows.
std::string text_of_popups(const XServer& server);
// As "#RRGGBB".
std::string color_on_screen(const XServer& server, Point point);

}  // namespace sindarin::test
