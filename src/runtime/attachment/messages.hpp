#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(window_closed, "the window {0} has closed", "la ventana {0} se ha cerrado");
SINDARIN_PHRASE(ask_window_exists, "window_exists tells whether a Window is still open",
                "window_exists dice si un Window sigue abierto");
SINDARIN_PHRASE(window_unset, "this Window has not been given a window yet",
                "a este Window aún no se le ha dado ninguna ventana");
SINDARIN_PHRASE(give_it_a_window, "give it one first, from window(title) or front_window()",
                "dale antes una, con window(título) o front_window()");
SINDARIN_PHRASE(outside_window, "{0} is outside the window {1}, which is {2}×{3}",
                "{0} está fuera de la ventana {1}, que mide {2}×{3}");
SINDARIN_PHRASE(coordinates_follow_window, "after 'attach', [0,0] is the top left corner of the window's inside",
                "tras 'attach', [0,0] es la esquina superior izquierda del interior de la ventana");
SINDARIN_PHRASE(window_covered, "another window covers {0} of {1}, and would get the click",
                "otra ventana tapa el punto {0} de {1}, y se llevaría el clic");
SINDARIN_PHRASE(suspended, "suspended until {0} is the active window again",
                "en pausa hasta que {0} vuelva a ser la ventana activa");
SINDARIN_PHRASE(suspended_while_hidden, "suspended until the screen can be seen again",
                "en pausa hasta que se pueda volver a ver la pantalla");
SINDARIN_PHRASE(paused, "paused", "en pausa");
SINDARIN_PHRASE(resumed, "going on", "se reanuda");
SINDARIN_PHRASE(switch_to_target, "the macro is waiting to type: switch to the window that it is meant for",
                "la macro está esperando para teclear: pasa a la ventana a la que va dirigida");
SINDARIN_PHRASE(debugger_in_the_way, "the debugger's own window is at {0}, and would get the click",
                "la ventana del propio depurador está en {0}, y se llevaría el clic");
SINDARIN_PHRASE(move_debugger, "move it out of the way, or attach the macro to its window",
                "apártala, o une la macro a su ventana");

}  // namespace sindarin::msg
