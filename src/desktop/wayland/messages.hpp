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
    "on this desktop {0} is sure to be heard only while an X11 window is in front; stop the macro with its Stop button",
    "en este escritorio {0} solo se oye seguro con una ventana X11 delante; para la macro con su botón Parar");
SINDARIN_PHRASE(stop_key_only_in_window_in_terminal,
                "on this desktop {0} is sure to be heard only while an X11 window is in front; stop the macro with "
                "Ctrl+C in this terminal, "
                "or "
                "with 'kill {1}'",
                "en este escritorio {0} solo se oye seguro con una ventana X11 delante; para la macro con Ctrl+C en "
                "este terminal, o con "
                "'kill {1}'");
SINDARIN_PHRASE(
    only_x11_is_heard, "this is a Wayland desktop: only what you do in X11 programs is heard, the stop key included",
    "este escritorio es Wayland: solo se oye lo que haces en los programas X11, también la tecla de parada");
SINDARIN_PHRASE(no_recording_of_all,
                "Wayland lets no program record the whole desktop, only an X11 window that is chosen beforehand, such "
                "as a game under Wine",
                "Wayland no deja a ningún programa grabar todo el escritorio, solo una ventana X11 elegida de "
                "antemano, como un juego con Wine");
SINDARIN_PHRASE(no_recording_of_native, "Wayland lets no program record what you do in {0}",
                "Wayland no deja a ningún programa grabar lo que haces en {0}");
SINDARIN_PHRASE(no_recording_when_scaled,
                "this desktop scales X11 windows, so the clicks of a recording would be in the wrong places",
                "este escritorio escala las ventanas X11, así que los clics de una grabación quedarían mal colocados");
SINDARIN_PHRASE(no_self_test_when_scaled,
                "this desktop scales the window of the self-test, which blurs what it must read",
                "este escritorio escala la ventana de la autoprueba, y eso emborrona lo que tiene que leer");
SINDARIN_PHRASE(unscale_for_self_test, "set the scale to 100% while it runs; macros work at any scale",
                "pon la escala al 100 % mientras dura; las macros funcionan con cualquier escala");
SINDARIN_PHRASE(stop_key_after_consent, "{0}, once you have given permission", "{0}, cuando hayas dado permiso");
SINDARIN_PHRASE(about_hearing, "Your keys", "Tus teclas");
SINDARIN_PHRASE(only_hotkeys_are_heard,
                "only 'on key' hears them: 'on text', 'on release', 'on hold' and 'remap' cannot work on Wayland",
                "solo las oye 'on key': 'on text', 'on release', 'on hold' y 'remap' no pueden funcionar en Wayland");

}  // namespace sindarin::msg
