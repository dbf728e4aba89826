#pragma once

#include "desktop/clock.hpp"
#include "desktop/input.hpp"
#include "desktop/screen.hpp"
#include "desktop/stop.hpp"

namespace sindarin {

// All that a run can touch. A back end that cannot do something throws a Failure; it never does nothing in silence.
struct Desktop {
  Input& input;
  Screen& screen;
  Clock& clock;
  const Stop& stop;
};

}  // namespace sindarin
