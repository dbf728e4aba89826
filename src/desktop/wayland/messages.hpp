#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    compositor_unknown,
    "Sindarin knows no way to hear the stop key on this Wayland desktop ({0}), so it sends no input there",
    "Sindarin no conoce ninguna forma de oír la tecla de parada en este escritorio Wayland ({0}), así que no "
    "pulsa nada en él");
SINDARIN_PHRASE(on_wayland, "{0}, on Wayland", "{0}, sobre Wayland");
SINDARIN_PHRASE(
    stop_key_only_in_window,
    "on this desktop {0} is heard only while an X11 window is in front; stop the macro with its Stop button",
    "en este escritorio {0} solo se oye con una ventana X11 delante; para la macro con su botón Parar");
SINDARIN_PHRASE(
    stop_key_only_in_window_in_terminal,
    "on this desktop {0} is heard only while an X11 window is in front; stop the macro with Ctrl+C in this terminal, "
    "or "
    "with 'kill {1}'",
    "en este escritorio {0} solo se oye con una ventana X11 delante; para la macro con Ctrl+C en este terminal, o con "
    "'kill {1}'");
SINDARIN_PHRASE(
    only_x11_is_heard, "this is a Wayland desktop: only what you do in X11 programs is heard, the stop key included",
    "este escritorio es Wayland: solo se oye lo que haces en los programas X11, también la tecla de parada");
SINDARIN_PHRASE(stop_key_after_consent, "{0}, once you have given permission", "{0}, cuando hayas dado permiso");
SINDARIN_PHRASE(about_hearing, "Your keys", "Tus teclas");
SINDARIN_PHRASE(only_hotkeys_are_heard,
                "only 'on key' hears them: 'on text', 'on release', 'on hold' and 'remap' cannot work on Wayland",
                "solo las oye 'on key': 'on text', 'on release', 'on hold' y 'remap' no pueden funcionar en Wayland");

}  // namespace sindarin::msg
