#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(bad_exit_status, "an exit status goes from 0 to 255, but this is {0}",
                "un estado de salida va de 0 a 255, pero este es {0}");
SINDARIN_PHRASE(no_input_after_stop, "the user stopped the run, so 'on stop' sends no input",
                "el usuario ha detenido la ejecución, así que 'on stop' no usa el ratón ni el teclado");
SINDARIN_PHRASE(assertion_failed, "this is not true", "esto no se cumple");
SINDARIN_PHRASE(comparison_failed, "this is not true\n    left:  {0}\n    right: {1}",
                "esto no se cumple\n    izquierda: {0}\n    derecha:   {1}");
SINDARIN_PHRASE(not_held_again, "what the macro held was not pressed again: {0}",
                "no se ha vuelto a pulsar lo que la macro mantenía: {0}");

}  // namespace sindarin::msg
