#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_room_floor, "The room's floor", "El suelo de la sala");
SINDARIN_PHRASE(ui_in_state, "state {0}", "estado {0}");
SINDARIN_PHRASE(ui_is_solid, "solid", "sólido");
SINDARIN_PHRASE(ui_is_hidden, "hidden", "oculto");
SINDARIN_PHRASE(ui_is_frozen, "frozen", "congelado");
SINDARIN_PHRASE(ui_has_points, "points: {0}", "puntos: {0}");

}  // namespace sindarin::msg
