#pragma once

#include "wired/effects/messages.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(unknown_user, "there is no user called {0} in the room",
                "no hay ningún usuario llamado {0} en la sala");
SINDARIN_PHRASE(users_enter_first, "room_enter brings one in", "room_enter hace entrar a uno");
SINDARIN_PHRASE(unknown_holder, "there is no furni or user called {0} in the room",
                "no hay ningún furni ni usuario llamado {0} en la sala");
SINDARIN_PHRASE(user_needs_name, "a user needs a name", "un usuario necesita un nombre");
SINDARIN_PHRASE(context_from_outside, "{0} is a context variable, which exists only while a stack fires",
                "{0} es una variable de contexto, que solo existe mientras se dispara una pila");
SINDARIN_PHRASE(holder_needless, "{0} is global, so it takes no furni or user",
                "{0} es global, así que no lleva furni ni usuario");
SINDARIN_PHRASE(holder_missing, "{0} needs the name of the furni or user that holds it",
                "{0} necesita el nombre del furni o usuario que la tiene");
SINDARIN_PHRASE(
    too_many_delays, "four million delays were waiting when the stack {0} fired, so all have been dropped",
    "había cuatro millones de retardos en espera al dispararse la pila {0}, así que se han descartado todos");
SINDARIN_PHRASE(furni_was_removed, "the furni {0} has been removed from the room",
                "el furni {0} se ha quitado de la sala");
SINDARIN_PHRASE(fired_by_user, "{0} user={1}", "{0} usuario={1}");
SINDARIN_PHRASE(fired_by_furni, "{0} furni={1}", "{0} furni={1}");
SINDARIN_PHRASE(negated, "not {0}", "lo contrario de «{0}»");
SINDARIN_PHRASE(skip_over_limit, "it has reached its execution limit", "ha llegado a su límite de ejecuciones");
SINDARIN_PHRASE(skip_no_number, "no whole number follows the text", "tras el texto no hay un número entero");

}  // namespace sindarin::msg
