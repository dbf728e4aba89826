#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(heading_example, "Example:", "Ejemplo:");
SINDARIN_PHRASE(unknown_stop_key, "{0} names no key: there is none called {1}",
                "{0} no indica ninguna tecla: no hay ninguna llamada {1}");
SINDARIN_PHRASE(launch_has_open_quote, "a quote is never closed in the command {0}",
                "hay unas comillas sin cerrar en el comando {0}");
SINDARIN_PHRASE(test_passed, "ok", "bien");
SINDARIN_PHRASE(test_failed, "FAIL", "FALLO");
SINDARIN_PHRASE(test_length, "{0} simulated", "{0} de simulación");
SINDARIN_PHRASE(test_too_long, "the test was still running after 24 simulated hours",
                "la prueba seguía en marcha tras 24 horas simuladas");
SINDARIN_PHRASE(bound_with_within, "put an endless part inside 'within', or give 'wait until' a time-out",
                "pon lo que no termina dentro de un 'within', o dale un tiempo límite a 'wait until'");
SINDARIN_PHRASE(last_events, "The last events, in milliseconds:", "Los últimos eventos, en milisegundos:");
SINDARIN_PHRASE(no_events, "Nothing had been sent.", "No se había enviado nada.");

}  // namespace sindarin::msg
