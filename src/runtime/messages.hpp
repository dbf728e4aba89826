#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(out_of_memory, "the computer has run out of memory", "el ordenador se ha quedado sin memoria");

SINDARIN_PHRASE(called_from_here, "called from here", "llamado desde aquí");
SINDARIN_PHRASE(more_calls, "{0} more calls are not shown", "no se muestran otras {0} llamadas");
SINDARIN_PHRASE(exit_in_test, "'exit' came before the end of the test",
                "se ha llegado a 'exit' antes del final de la prueba");
SINDARIN_PHRASE(wrap_in_within, "inside a 'within' block, 'exit' ends only that block",
                "dentro de un bloque 'within', 'exit' solo termina ese bloque");

}  // namespace sindarin::msg
