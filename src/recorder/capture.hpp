// When a game had captured the mouse.
#pragma once

#include <span>
#include <vector>

#include "base/values/user_event.hpp"

namespace sindarin::recorder {

// A hidden pointer that a game keeps putting back in one place counts as captured too. Of the motion, what is left is
// the turns of a captured mouse and the moves of any other.
std::vector<UserEvent> settle_capture(std::span<const UserEvent> heard);

}  // namespace sindarin::recorder
