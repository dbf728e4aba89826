#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(listener_cut_off, "the macro stood still while it had your keyboard, so the keyboard was taken from it",
                "la macro se quedó parada mientras tenía tu teclado, así que se le ha quitado");
SINDARIN_PHRASE(server_cannot_part_with_keys,
                "on this Xephyr a macro can have only plain hotkeys, since more would crash it",
                "en este Xephyr una macro solo puede tener atajos sencillos, porque con más se cerraría");
SINDARIN_PHRASE(start_xephyr_otherwise, "run the macro on your own desktop, outside Xephyr",
                "ejecuta la macro en tu propio escritorio, fuera de Xephyr");
SINDARIN_PHRASE(start_xephyr_otherwise_in_terminal, "start Xephyr with -sw-cursor, or use --private-desktop=window",
                "inicia Xephyr con -sw-cursor, o usa --private-desktop=window");

}  // namespace sindarin::msg
