// Which way a script can go, as far as its text alone tells.
#pragma once

#include "language/syntax/tree.hpp"

namespace sindarin {

// False only if what follows it can never be reached from it.
bool can_end(const tree::Statement& statement);
bool can_end(const tree::Block& block);
// A `while` whose condition is a constant other than 0, and that no `break` leaves.
bool is_endless(const tree::While& loop);

}  // namespace sindarin
