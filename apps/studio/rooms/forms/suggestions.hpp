#pragma once

#include <QStringList>

#include "wired/check/room.hpp"

namespace sindarin::studio {

// The antennas, actions or types that the room has, each once. After the actions come some usual ones.
QStringList suggestions_for(const wired::Room& room, wired::Parameter parameter);

}  // namespace sindarin::studio
