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
SINDARIN_PHRASE(skip_line, "{0} ({1})", "{0} ({1})");
SINDARIN_PHRASE(skip_not_held, "does not have the variable", "no tiene la variable");
SINDARIN_PHRASE(skip_already_held, "already has the variable", "ya tiene la variable");
SINDARIN_PHRASE(skip_no_reference, "the reference does not have its variable", "la referencia no tiene su variable");
SINDARIN_PHRASE(skip_zero_divisor, "division by zero", "división entre cero");
SINDARIN_PHRASE(skip_no_target, "there is no target", "no hay ningún objetivo");
SINDARIN_PHRASE(skip_user_left, "the user has left", "el usuario se ha ido");

}  // namespace sindarin::msg
