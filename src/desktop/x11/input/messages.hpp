#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(button_turned_off, "the mouse's settings have no '{0}' button",
                "la configuración del ratón no tiene el botón '{0}'");
SINDARIN_PHRASE(keys_are_filtered, "Slow Keys or Bounce Keys is on, and would drop the macro's keys",
                "están activadas las teclas lentas o el rechazo de teclas, que descartarían las teclas de la macro");
SINDARIN_PHRASE(turn_off_key_filters, "turn it off in the accessibility settings",
                "desactívalo en los ajustes de accesibilidad");
SINDARIN_PHRASE(turn_off_key_filters_in_terminal, "turn it off in the accessibility settings, or use --private-desktop",
                "desactívalo en los ajustes de accesibilidad, o usa --private-desktop");

}  // namespace sindarin::msg
