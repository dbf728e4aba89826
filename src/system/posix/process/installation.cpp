#include "system/installation.hpp"

#include <cstdlib>

#include "base/environment.hpp"

namespace sindarin::system {

// Macros and captures reach only X11 windows, so ours must be among them, whichever platform Qt prefers.
void prepare_for_qt() {
  if (environment_variable("QT_QPA_PLATFORM").empty() && !environment_variable("DISPLAY").empty())
    setenv("QT_QPA_PLATFORM", "xcb", 1);
}

// Here that is the package manager's job, and it keeps the only list.
void require_whole_installation() {}

}  // namespace sindarin::system
