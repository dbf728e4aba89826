#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(unknown_user, "there is no user called {0} in the room",
                "no hay ningún usuario llamado {0} en la sala");
SINDARIN_PHRASE(users_enter_first, "room_enter brings one in", "room_enter hace entrar a uno");
SINDARIN_PHRASE(unknown_holder, "there is no furni or user called {0} in the room",
                "no hay ningún furni ni usuario llamado {0} en la sala");
SINDARIN_PHRASE(user_is_here, "{0} is in the room already", "{0} ya está en la sala");
SINDARIN_PHRASE(user_needs_name, "a user needs a name", "un usuario necesita un nombre");
SINDARIN_PHRASE(context_from_outside, "{0} is a context variable, which exists only while a stack fires",
                "{0} es una variable de contexto, que solo existe mientras se dispara una pila");
SINDARIN_PHRASE(holder_needless, "{0} is global, so it takes no furni or user",
                "{0} es global, así que no lleva furni ni usuario");
SINDARIN_PHRASE(holder_missing, "{0} needs the name of the furni or user that holds it",
                "{0} necesita el nombre del furni o usuario que la tiene");
SINDARIN_PHRASE(stored_scope_differs, "{0} has the scope '{1}', but is stored with the scope '{2}'",
                "{0} tiene el ámbito '{1}', pero está guardada con el ámbito '{2}'");
SINDARIN_PHRASE(
    rename_or_reset_room,
    "give it another name, or delete the .state file beside the room to forget all that it has stored",
    "ponle otro nombre, o borra el archivo .state que hay junto a la sala para olvidar todo lo que ha guardado");
SINDARIN_PHRASE(rename_or_reset_room_in_terminal,
                "give it another name, or clear the room's store with 'sindarin state --reset'",
                "ponle otro nombre, o borra lo guardado de la sala con 'sindarin state --reset'");
SINDARIN_PHRASE(firings_dropped, "firings of the stack {0} were dropped, since {1}",
                "se han descartado disparos de la pila {0}, porque {1}");
SINDARIN_PHRASE(too_many_passes, "one chain has passed through it 100 times",
                "una misma cadena ha pasado por ella 100 veces");
SINDARIN_PHRASE(too_many_firings, "one event has set off a million", "un solo suceso ha causado un millón");
SINDARIN_PHRASE(
    too_many_delays, "four million delays were waiting when the stack {0} fired, so all have been dropped",
    "había cuatro millones de retardos en espera al dispararse la pila {0}, así que se han descartado todos");
SINDARIN_PHRASE(furni_was_removed, "the furni {0} has been removed from the room",
                "el furni {0} se ha quitado de la sala");
SINDARIN_PHRASE(solid_in_the_way, "the solid furni {0} is on {1}", "el furni sólido {0} está en {1}");
SINDARIN_PHRASE(user_in_the_way, "a user is on {0}", "hay un usuario en {0}");
SINDARIN_PHRASE(too_many_copies, "the room has 100,000 copies already", "la sala ya tiene 100.000 copias");
SINDARIN_PHRASE(copy_not_placed, "a copy was not placed, since {0}", "no se ha colocado una copia, porque {0}");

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
SINDARIN_PHRASE(fired_by_user, "{0} user={1}", "{0} usuario={1}");
SINDARIN_PHRASE(fired_by_furni, "{0} furni={1}", "{0} furni={1}");
SINDARIN_PHRASE(write_line, "{0} {1} -> {2} ({3})", "{0} {1} -> {2} ({3})");
SINDARIN_PHRASE(step_with, "{0} {1}", "{0}: {1}");
SINDARIN_PHRASE(negated, "not {0}", "lo contrario de «{0}»");
SINDARIN_PHRASE(a_walk, "Walk", "Andar");
SINDARIN_PHRASE(skip_line, "{0} ({1})", "{0} ({1})");
SINDARIN_PHRASE(skip_line_of, "{0}[{1}] ({2})", "{0}[{1}] ({2})");
SINDARIN_PHRASE(skip_furni_removed, "the furni has been removed", "el furni se ha quitado");
SINDARIN_PHRASE(skip_no_place, "there is no place to go to", "no hay ningún lugar al que ir");
SINDARIN_PHRASE(skip_already_there, "is there already", "ya está ahí");
SINDARIN_PHRASE(skip_already_so, "nothing would change", "no cambiaría nada");
SINDARIN_PHRASE(skip_frozen, "is frozen", "está congelado");
SINDARIN_PHRASE(skip_too_far, "the tile is more than 1,000 steps away", "la casilla está a más de 1.000 pasos");
SINDARIN_PHRASE(skip_no_way, "there is no way to {0}", "no hay camino hasta {0}");
SINDARIN_PHRASE(skip_bad_distance, "the distance is {0}, and must be from 1 to 1,000",
                "la distancia es {0}, y debe ser de 1 a 1.000");
SINDARIN_PHRASE(skip_nobody_in_sight, "no user is in sight", "no hay ningún usuario a la vista");
SINDARIN_PHRASE(skip_game_running, "the game is running already", "la partida ya está en marcha");
SINDARIN_PHRASE(skip_no_game, "no game is running", "no hay ninguna partida en marcha");
SINDARIN_PHRASE(skip_over_limit, "it has reached its execution limit", "ha llegado a su límite de ejecuciones");
SINDARIN_PHRASE(skip_no_number, "no whole number follows the text", "tras el texto no hay un número entero");
SINDARIN_PHRASE(skip_not_held, "does not have the variable", "no tiene la variable");
SINDARIN_PHRASE(skip_already_held, "already has the variable", "ya tiene la variable");
SINDARIN_PHRASE(skip_no_reference, "the reference does not have its variable", "la referencia no tiene su variable");
SINDARIN_PHRASE(skip_zero_divisor, "division by zero", "división entre cero");
SINDARIN_PHRASE(skip_no_target, "there is no target", "no hay ningún objetivo");
SINDARIN_PHRASE(skip_user_left, "the user has left", "el usuario se ha ido");

}  // namespace sindarin::msg
