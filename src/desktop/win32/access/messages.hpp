#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(desktop_locked,
                "the desktop is locked, or another screen is in front of it, so it cannot be seen or sent input",
                "el escritorio está bloqueado, o hay otra pantalla delante, así que no se puede ver ni manejar");
SINDARIN_PHRASE(keep_desktop_unlocked, "with 'attach', a macro waits until you are back",
                "con 'attach', la macro espera a que vuelvas");
SINDARIN_PHRASE(window_is_elevated, "the window {0} runs as administrator, so Windows would drop what is sent to it",
                "la ventana {0} se ejecuta como administrador, así que Windows descartaría lo que se le envíe");
SINDARIN_PHRASE(run_as_administrator, "start that program without those rights, or run Sindarin as administrator too",
                "abre ese programa sin esos permisos, o ejecuta también Sindarin como administrador");
SINDARIN_PHRASE(input_refused, "Windows refused the macro's keys or clicks: {0}",
                "Windows ha rechazado las teclas o los clics de la macro: {0}");

}  // namespace sindarin::msg
