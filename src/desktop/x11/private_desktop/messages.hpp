#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(program_failed, "{0} ended with status {1} before it opened a window",
                "{0} ha terminado con el estado {1} antes de abrir una ventana");
SINDARIN_PHRASE(helper_missing, "a private desktop needs the program {0}, which is not installed",
                "el escritorio privado necesita el programa {0}, que no está instalado");
SINDARIN_PHRASE(helper_failed, "{0} did not start, so there is no private desktop",
                "{0} no ha arrancado, así que no hay escritorio privado");

}  // namespace sindarin::msg
