#pragma once

#include "studio/kit/icons.hpp"
#include "studio/kit/theme.hpp"
#include "tooling/steps/term.hpp"

namespace sindarin::studio {

// By its heading in the palette.
struct StepLook {
  Icon icon;
  Hue hue;
};
StepLook look_of(const steps::Term& term);

}  // namespace sindarin::studio
