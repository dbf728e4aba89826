#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(firings_dropped, "firings of the stack {0} were dropped, since {1}",
                "se han descartado disparos de la pila {0}, porque {1}");
SINDARIN_PHRASE(too_many_passes, "one chain has passed through it 100 times",
                "una misma cadena ha pasado por ella 100 veces");
SINDARIN_PHRASE(too_many_firings, "one event has set off a million", "un solo suceso ha causado un millón");
SINDARIN_PHRASE(solid_in_the_way, "the solid furni {0} is on {1}", "el furni sólido {0} está en {1}");
SINDARIN_PHRASE(user_in_the_way, "a user is on {0}", "hay un usuario en {0}");
SINDARIN_PHRASE(event_fire, "Fires", "Dispara");
SINDARIN_PHRASE(event_unmet, "Not met", "No cumple");
SINDARIN_PHRASE(event_var, "Changes", "Cambia");
SINDARIN_PHRASE(event_give, "Gives", "Da");
SINDARIN_PHRASE(event_remove, "Removes", "Quita");
SINDARIN_PHRASE(event_skip, "Skips", "Omite");
SINDARIN_PHRASE(event_signal, "Signal", "Señal");
SINDARIN_PHRASE(event_call, "Calls", "Llama");
SINDARIN_PHRASE(event_message, "Message", "Mensaje");
SINDARIN_PHRASE(event_log, "Log", "Registro");
SINDARIN_PHRASE(event_moved, "Moves", "Se mueve");
SINDARIN_PHRASE(event_hit, "Hits", "Choca");
SINDARIN_PHRASE(event_placed, "Places", "Coloca");
SINDARIN_PHRASE(event_taken, "Takes away", "Retira");
SINDARIN_PHRASE(event_kick, "Kicks", "Echa");
SINDARIN_PHRASE(write_line, "{0} {1} -> {2} ({3})", "{0} {1} -> {2} ({3})");
SINDARIN_PHRASE(a_walk, "Walk", "Andar");
SINDARIN_PHRASE(skip_line, "{0} ({1})", "{0} ({1})");
SINDARIN_PHRASE(skip_line_of, "{0}[{1}] ({2})", "{0}[{1}] ({2})");
SINDARIN_PHRASE(skip_furni_removed, "the furni has been removed", "el furni se ha quitado");
SINDARIN_PHRASE(skip_frozen, "is frozen", "está congelado");
SINDARIN_PHRASE(skip_too_far, "the tile is more than 1,000 steps away", "la casilla está a más de 1.000 pasos");
SINDARIN_PHRASE(skip_no_way, "there is no way to {0}", "no hay camino hasta {0}");
SINDARIN_PHRASE(skip_user_left, "the user has left", "el usuario se ha ido");

}  // namespace sindarin::msg
