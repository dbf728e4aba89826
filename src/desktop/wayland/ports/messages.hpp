#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_monitor_on, "no monitor is on", "no hay ningún monitor encendido");
SINDARIN_PHRASE(compositor_lost, "the connection to the desktop ({0}) was lost",
                "se ha perdido la conexión con el escritorio ({0})");
SINDARIN_PHRASE(compositor_silent, "the desktop ({0}) does not answer", "el escritorio ({0}) no responde");
SINDARIN_PHRASE(monitors_changed, "the monitors have changed, so the macro's coordinates no longer hold",
                "los monitores han cambiado, así que las coordenadas de la macro ya no valen");
SINDARIN_PHRASE(file_unusable, "cannot use {0}: {1}", "no se puede usar {0}: {1}");
SINDARIN_PHRASE(consent_not_given, "you have not allowed Sindarin to control this desktop",
                "no has permitido que Sindarin controle este escritorio");
SINDARIN_PHRASE(run_setup, "choose 'Set up this desktop' in the Studio's Help menu, or in the panel's Options",
                "elige «Preparar este escritorio» en el menú Ayuda del Studio, o en las Opciones del panel");
SINDARIN_PHRASE(run_setup_in_terminal, "run 'sindarin setup', or use --private-desktop --launch PROGRAM",
                "ejecuta 'sindarin setup', o usa --private-desktop --launch PROGRAMA");

}  // namespace sindarin::msg
