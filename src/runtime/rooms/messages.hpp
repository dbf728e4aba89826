#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_room_open, "no room is open", "no hay ninguna sala abierta");
SINDARIN_PHRASE(open_a_room, "room_open(path) opens one", "room_open(ruta) abre una");
SINDARIN_PHRASE(room_has_errors, "the room {0} has errors", "la sala {0} tiene errores");

}  // namespace sindarin::msg
