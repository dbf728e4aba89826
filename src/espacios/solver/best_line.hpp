#pragma once

#include <stop_token>

#include "espacios/rules.hpp"

namespace sindarin::espacios {

// A guess, for when no win is known: the way to the highest score that a short search finds. It is empty only if no
// card can move. Under the montana rules it goes on until none can, so that a redeal may follow.
std::vector<Move> most_promising_line(const Table& table, const std::stop_token& stop = {});

}  // namespace sindarin::espacios
