#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(pointer_taken, "another program is keeping the mouse to itself",
                "otro programa tiene capturado el ratón");
SINDARIN_PHRASE(free_the_pointer, "close any open menu, or leave the game's full screen",
                "cierra los menús abiertos o sal de la pantalla completa del juego");

}  // namespace sindarin::msg
