#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_private_desktop, "Windows has no private desktop for macros",
                "Windows no tiene un escritorio privado para macros");
SINDARIN_PHRASE(use_attach_instead, "--attach TITLE keeps a macro to one window",
                "--attach TÍTULO limita la macro a una ventana");
SINDARIN_PHRASE(about_rights, "Rights", "Permisos");
SINDARIN_PHRASE(desktop_unlocked, "unlocked", "desbloqueada");
SINDARIN_PHRASE(as_administrator, "administrator: every window can be reached",
                "administrador: se llega a todas las ventanas");
SINDARIN_PHRASE(as_ordinary_user, "ordinary: windows that run as administrator cannot be reached",
                "normales: no se llega a las ventanas que se ejecutan como administrador");

}  // namespace sindarin::msg
