#pragma once

#include <sys/types.h>

namespace sindarin::posix {

// Forks a process that is to clear up after this one, and so must survive whatever ends this one: it has its own
// session, name and command line, ignores the stop signals, and keeps no descriptor but `kept`. Gives 0 in the helper,
// as fork does. The name should not hold "sindarin", or `pkill -9 -f sindarin` would take both.
pid_t fork_helper(const char* name, int kept);

}  // namespace sindarin::posix
