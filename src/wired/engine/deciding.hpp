// What a stack settles before its effects run. Internal to the engine.
#pragma once

#include "wired/stage/stage.hpp"

namespace sindarin::wired {

// Runs the stack's selectors.
void select(Stage& stage, Firing& firing);
// The first condition that fails, if that stops the stack. Otherwise null.
const Box* unmet_condition(Stage& stage, Firing& firing);

}  // namespace sindarin::wired
