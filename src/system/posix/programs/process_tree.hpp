#pragma once

#include <sys/types.h>

#include <vector>

namespace sindarin::posix {

struct Descendant {
  pid_t id = 0;
  bool is_busy = false;  // Running, or waiting for a disk or for its turn.
};

// The living children of a process, their children, and so on.
std::vector<Descendant> descendants_of(pid_t ancestor);

}  // namespace sindarin::posix
