// Other programs, and the private desktop.
#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(cannot_start, "cannot start {0}: {1}", "no se puede iniciar {0}: {1}");
SINDARIN_PHRASE(program_not_found, "cannot find a program called {0}", "no se encuentra ningún programa llamado {0}");
SINDARIN_PHRASE(program_failed, "{0} ended with status {1} before it opened a window",
                "{0} ha terminado con el estado {1} antes de abrir una ventana");
SINDARIN_PHRASE(no_window_yet, "{0} has opened no window in 10 s; going on without it",
                "{0} no ha abierto ninguna ventana en 10 s; se continúa sin ella");
SINDARIN_PHRASE(helper_missing, "a private desktop needs the program {0}, which is not installed",
                "el escritorio privado necesita el programa {0}, que no está instalado");
SINDARIN_PHRASE(helper_failed, "{0} did not start, so there is no private desktop",
                "{0} no ha arrancado, así que no hay escritorio privado");
SINDARIN_PHRASE(install_package, "on Debian and Ubuntu: sudo apt install {0}",
                "en Debian y Ubuntu: sudo apt install {0}");
SINDARIN_PHRASE(its_last_words, "it said: {0}", "ha dicho: {0}");

SINDARIN_PHRASE(run_failed, "{0} ended with status {1}", "{0} ha terminado con el estado {1}");
SINDARIN_PHRASE(answer_too_long, "the text is longer than the limit of 64 MiB", "el texto supera el límite de 64 MiB");
SINDARIN_PHRASE(no_answer, "there is no answer, since standard input has ended",
                "no hay respuesta, porque la entrada estándar ha terminado");

}  // namespace sindarin::msg
