// What the `main` of a program needs, to start a HeadlessDesktop.
#pragma once

#include <functional>

#include "support/process.hpp"

namespace sindarin::test {

// Called first, with the program's own command line. True if that was all it was started for.
bool install_extension_if_asked(const Words& command);

// Compositors refuse to run as root. So this runs a copy of the program as nobody, with a command line that must lead
// to this same call, and the work is done there. Gives 0 if the work did.
int run_unprivileged(const Words& command, const std::function<int()>& work);

}  // namespace sindarin::test
