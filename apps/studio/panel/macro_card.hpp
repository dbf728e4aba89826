#pragma once

#include "studio/kit/card.hpp"
#include "studio/panel/opened_macro.hpp"

namespace sindarin::studio {

// What to know before starting it: why it cannot run, or what it can do. The card is hidden if there is nothing.
void describe_macro(Card& card, const OpenedMacro& macro);

}  // namespace sindarin::studio
