#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_such_modifier, "the keyboard layout has no {0} key",
                "la distribución del teclado no tiene la tecla {0}");
SINDARIN_PHRASE(no_spare_key, "{0} is not on the keyboard layout, and there is no spare key to put it on",
                "{0} no está en la distribución del teclado y no queda ninguna tecla libre donde ponerlo");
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
