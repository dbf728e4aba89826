// Most moves can be made in either order, so a search need try only some of the gaps at each position. Both functions
// give a set of gaps, for Position::steps. They are for the rules in which suits matter and any 2 may start a row.
#pragma once

#include "espacios/solver/position.hpp"

namespace sindarin::espacios {

// Nothing that the other gaps could do meanwhile disturbs the moves of these. So every end of the game that can be
// reached, a win included, can be reached by playing one of these first.
unsigned gaps_that_suffice(const Position& position);
// The same, if the other gaps did not change one another's routes. It leaves far fewer positions, but may lose a win.
unsigned gaps_that_seem_to_suffice(const Position& position);

}  // namespace sindarin::espacios
