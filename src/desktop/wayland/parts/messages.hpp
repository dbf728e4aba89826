#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(wayland_hides_key, "a Wayland desktop does not tell whether {0} is down",
                "un escritorio Wayland no dice si {0} está pulsada");
SINDARIN_PHRASE(wayland_hides_typing, "a Wayland desktop does not tell what you type, which 'on text' needs",
                "un escritorio Wayland no dice lo que escribes, y 'on text' lo necesita");
SINDARIN_PHRASE(
    wayland_hides_releases,
    "a Wayland desktop does not tell when a key comes up, which 'on release', 'on hold' and 'remap' need",
    "un escritorio Wayland no dice cuándo se suelta una tecla, y 'on release', 'on hold' y 'remap' lo necesitan");
SINDARIN_PHRASE(
    wayland_lacks_hotkey,
    "on a Wayland desktop a hotkey is one key of the keyboard with any modifiers, and programs do not get it; "
    "{0} cannot be one",
    "en un escritorio Wayland un atajo es una sola tecla del teclado con los modificadores que sean, y no "
    "llega a los programas; {0} no puede serlo");
SINDARIN_PHRASE(chromium_drops, "on Wayland, this program takes {0} from no key",
                "en Wayland, este programa no acepta {0} de ninguna tecla");
SINDARIN_PHRASE(paste_it_instead, "use 'paste' for this text", "usa 'paste' para este texto");
SINDARIN_PHRASE(way_round_wayland, "this works on a private desktop, which the Macro menu offers",
                "esto funciona en un escritorio privado, que ofrece el menú Macro");
SINDARIN_PHRASE(way_round_wayland_in_terminal, "this works on a private desktop: --private-desktop --launch PROGRAM",
                "esto funciona en un escritorio privado: --private-desktop --launch PROGRAMA");

}  // namespace sindarin::msg
