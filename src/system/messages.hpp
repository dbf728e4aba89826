#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(standard_output, "standard output", "la salida estándar");
SINDARIN_PHRASE(desktop_lost, "the connection to the desktop (the X server) was lost",
                "se ha perdido la conexión con el escritorio (el servidor X)");
SINDARIN_PHRASE(cannot_start, "cannot start {0}: {1}", "no se puede iniciar {0}: {1}");
SINDARIN_PHRASE(answer_too_long, "the text is longer than the limit of 64 MiB", "el texto supera el límite de 64 MiB");

}  // namespace sindarin::msg
