#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(user_is_here, "{0} is in the room already", "{0} ya está en la sala");
SINDARIN_PHRASE(stored_scope_differs, "{0} has the scope '{1}', but is stored with the scope '{2}'",
                "{0} tiene el ámbito '{1}', pero está guardada con el ámbito '{2}'");
SINDARIN_PHRASE(
    rename_or_reset_room,
    "give it another name, or delete the .state file beside the room to forget all that it has stored",
    "ponle otro nombre, o borra el archivo .state que hay junto a la sala para olvidar todo lo que ha guardado");
SINDARIN_PHRASE(rename_or_reset_room_in_terminal,
                "give it another name, or clear the room's store with 'sindarin state --reset'",
                "ponle otro nombre, o borra lo guardado de la sala con 'sindarin state --reset'");

}  // namespace sindarin::msg
