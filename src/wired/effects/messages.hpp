#pragma once

#include "wired/stage/messages.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(too_many_copies, "the room has 100,000 copies already", "la sala ya tiene 100.000 copias");
SINDARIN_PHRASE(copy_not_placed, "a copy was not placed, since {0}", "no se ha colocado una copia, porque {0}");
SINDARIN_PHRASE(step_with, "{0} {1}", "{0}: {1}");
SINDARIN_PHRASE(skip_no_place, "there is no place to go to", "no hay ningún lugar al que ir");
SINDARIN_PHRASE(skip_already_there, "is there already", "ya está ahí");
SINDARIN_PHRASE(skip_already_so, "nothing would change", "no cambiaría nada");
SINDARIN_PHRASE(skip_bad_distance, "the distance is {0}, and must be from 1 to 1,000",
                "la distancia es {0}, y debe ser de 1 a 1.000");
SINDARIN_PHRASE(skip_nobody_in_sight, "no user is in sight", "no hay ningún usuario a la vista");
SINDARIN_PHRASE(skip_game_running, "the game is running already", "la partida ya está en marcha");
SINDARIN_PHRASE(skip_no_game, "no game is running", "no hay ninguna partida en marcha");
SINDARIN_PHRASE(skip_not_held, "does not have the variable", "no tiene la variable");
SINDARIN_PHRASE(skip_already_held, "already has the variable", "ya tiene la variable");
SINDARIN_PHRASE(skip_no_reference, "the reference does not have its variable", "la referencia no tiene su variable");
SINDARIN_PHRASE(skip_zero_divisor, "division by zero", "división entre cero");
SINDARIN_PHRASE(skip_no_target, "there is no target", "no hay ningún objetivo");

}  // namespace sindarin::msg
