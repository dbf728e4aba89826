#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_display, "there is no display to work on: DISPLAY is not set",
                "no hay ninguna pantalla en la que trabajar: DISPLAY no está definida");
SINDARIN_PHRASE(cannot_open_display, "cannot connect to the display {0}: no X server is there, or it refuses this user",
                "no se puede conectar con la pantalla {0}: no hay un servidor X o rechaza a este usuario");
SINDARIN_PHRASE(run_on_a_desktop, "close Sindarin, and open it again from your desktop's menu",
                "cierra Sindarin y vuelve a abrirlo desde el menú de tu escritorio");
SINDARIN_PHRASE(run_on_a_desktop_in_terminal, "run it from a terminal on your desktop, or try it with --dry-run",
                "ejecútalo desde un terminal de tu escritorio, o pruébalo con --dry-run");
SINDARIN_PHRASE(extension_missing, "the X server of display {0} lacks the {1} extension",
                "al servidor X de la pantalla {0} le falta la extensión {1}");
SINDARIN_PHRASE(
    enable_extension, "input cannot be sent safely without it: turn it on in the server's settings",
    "sin ella no se puede usar el ratón ni el teclado con seguridad: actívala en la configuración del servidor");
SINDARIN_PHRASE(request_refused, "the X server refused a request (error {0}, request {1})",
                "el servidor X ha rechazado una petición (error {0}, petición {1})");

}  // namespace sindarin::msg
