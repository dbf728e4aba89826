// What users do with their own feet. Internal to the engine.
#pragma once

#include "wired/stage/stage.hpp"

namespace sindarin::wired {

// Starts a walk, or explains why not.
void start_walk(Stage& stage, Holder user, Point goal);
// The step that is due next.
void take_step(Stage& stage);
// At once, and only the tiles at the two ends count.
void jump(Stage& stage, Holder user, Point tile);

}  // namespace sindarin::wired
