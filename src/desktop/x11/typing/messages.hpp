#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    receiver_is_behind,
    "the program has not shown in {0} seconds that it has read the keys so far, so the next could arrive wrong",
    "el programa no ha dado muestras en {0} segundos de haber leído las teclas anteriores, así que las "
    "siguientes podrían llegar mal");
SINDARIN_PHRASE(paste_instead, "if it has not hung, use 'paste' for this text",
                "si no se ha colgado, usa 'paste' para este texto");
SINDARIN_PHRASE(input_method_stays, "the input method ({0}) could not be set aside, and would change the text",
                "no se ha podido apartar el método de entrada ({0}), que cambiaría el texto");
SINDARIN_PHRASE(switch_input_method, "switch to a plain keyboard layout first, or use 'paste'",
                "cambia antes a una distribución de teclado normal, o usa 'paste'");

}  // namespace sindarin::msg
