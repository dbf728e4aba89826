#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(copy_something_small, "copy something small first, or use 'set_clipboard'",
                "copia antes algo pequeño, o usa 'set_clipboard'");

SINDARIN_PHRASE(no_private_desktop, "Windows has no private desktop for macros",
                "Windows no tiene un escritorio privado para macros");
SINDARIN_PHRASE(use_attach_instead, "--attach TITLE keeps a macro to one window",
                "--attach TÍTULO limita la macro a una ventana");
SINDARIN_PHRASE(screen_refused, "Windows refused to show the screen's pixels: {0}",
                "Windows no ha permitido leer los píxeles de la pantalla: {0}");
SINDARIN_PHRASE(window_refused, "Windows refused to do that to the window {0}: {1}",
                "Windows no ha permitido hacer eso con la ventana {0}: {1}");
SINDARIN_PHRASE(hook_refused, "Windows does not let Sindarin hear the stop key and the mouse: {0}",
                "Windows no deja que Sindarin oiga la tecla de parada y el ratón: {0}");
SINDARIN_PHRASE(clipboard_refused, "the clipboard cannot be used: {0}", "no se puede usar el portapapeles: {0}");
SINDARIN_PHRASE(about_rights, "Rights", "Permisos");
SINDARIN_PHRASE(desktop_unlocked, "unlocked", "desbloqueada");
SINDARIN_PHRASE(as_administrator, "administrator: every window can be reached",
                "administrador: se llega a todas las ventanas");
SINDARIN_PHRASE(as_ordinary_user, "ordinary: windows that run as administrator cannot be reached",
                "normales: no se llega a las ventanas que se ejecutan como administrador");

}  // namespace sindarin::msg
