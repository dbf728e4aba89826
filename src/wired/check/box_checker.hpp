// Internal to wired/.
#pragma once

#include "wired/check/room.hpp"

namespace sindarin::wired {

// Reads one box's arguments, and adds its faults to the room's. The room's variables and furni must be known, and so
// must which boxes the stack has.
Box check_box(Room& room, const Scopes& stack_names, const Stack& stack, const Call& call, const BoxType& type);

}  // namespace sindarin::wired
