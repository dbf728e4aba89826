#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(input_method_stays_on,
                "the input method of the window {0} does not turn off, and would change the text",
                "el método de entrada de la ventana {0} no se desactiva, y cambiaría el texto");
SINDARIN_PHRASE(turn_input_method_off, "switch it to Latin letters yourself, or use 'paste'",
                "cámbialo tú a letras latinas, o usa 'paste'");

}  // namespace sindarin::msg
