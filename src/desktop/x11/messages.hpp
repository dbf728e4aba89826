#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(about_extensions, "Extensions", "Extensiones");
SINDARIN_PHRASE(about_typing, "Typing", "Escritura");
SINDARIN_PHRASE(display_is, "{0}, {1}, {2}-bit colour", "{0}, {1}, color de {2} bits");
SINDARIN_PHRASE(colours_are_rounded, "colours will differ from those of other screens; set the display to 24 bits",
                "los colores no coincidirán con los de otras pantallas; configúrala a 24 bits");
SINDARIN_PHRASE(monitors_unknown, "a click in a gap between monitors cannot be refused; turn RANDR on",
                "no se podrá rechazar un clic en un hueco entre monitores; activa RANDR");
SINDARIN_PHRASE(layouts_differ, "{0} is in use, but one keyboard has {1}", "se usa {0}, pero un teclado tiene {1}");
SINDARIN_PHRASE(make_layouts_agree,
                "text is exact unless you type on that one meanwhile; 'setxkbmap' with your layout makes them agree",
                "el texto es exacto si no escribes en ese a la vez; 'setxkbmap' con tu distribución las iguala");
SINDARIN_PHRASE(room_for_characters, "room for {0} characters at a time from outside the layout",
                "caben {0} caracteres a la vez que no estén en la distribución");
SINDARIN_PHRASE(
    free_some_keycodes,
    "only the layout's own characters can be typed; 'setxkbmap' frees the keys that other tools took",
    "solo se pueden teclear los de la distribución; 'setxkbmap' libera las teclas que ocupan otras herramientas");
SINDARIN_PHRASE(not_in_use, "not in use", "no se usa");
SINDARIN_PHRASE(about_sight, "Image search", "Buscar imágenes");
SINDARIN_PHRASE(waits_poll, "'wait until' and 'when' will read the screen every 10 ms",
                "'wait until' y 'when' leerán la pantalla cada 10 ms");
SINDARIN_PHRASE(no_shared_memory, "the server shares no memory, as on a remote display, so reading the screen is slow",
                "el servidor no comparte memoria, como en una pantalla remota, así que leerla es lento");
SINDARIN_PHRASE(search_small_regions, "give 'find' a small region", "dale a 'find' una región pequeña");
SINDARIN_PHRASE(about_windows, "Windows", "Ventanas");
SINDARIN_PHRASE(through_manager, "through the window manager", "mediante el gestor de ventanas");
SINDARIN_PHRASE(without_manager, "directly, since no window manager lists them",
                "directamente, porque ningún gestor de ventanas las enumera");
SINDARIN_PHRASE(about_recording, "Recording", "Grabación");

SINDARIN_PHRASE(program_failed, "{0} ended with status {1} before it opened a window",
                "{0} ha terminado con el estado {1} antes de abrir una ventana");
SINDARIN_PHRASE(no_window_yet, "{0} has opened no window in 10 s; going on without it",
                "{0} no ha abierto ninguna ventana en 10 s; se continúa sin ella");
SINDARIN_PHRASE(helper_missing, "a private desktop needs the program {0}, which is not installed",
                "el escritorio privado necesita el programa {0}, que no está instalado");
SINDARIN_PHRASE(helper_failed, "{0} did not start, so there is no private desktop",
                "{0} no ha arrancado, así que no hay escritorio privado");

SINDARIN_PHRASE(no_display, "there is no display to work on: DISPLAY is not set",
                "no hay ninguna pantalla en la que trabajar: DISPLAY no está definida");
SINDARIN_PHRASE(cannot_open_display, "cannot connect to the display {0}: no X server is there, or it refuses this user",
                "no se puede conectar con la pantalla {0}: no hay un servidor X o rechaza a este usuario");
SINDARIN_PHRASE(run_on_a_desktop, "run it from a terminal on your desktop, or try it with --dry-run",
                "ejecútalo desde un terminal de tu escritorio, o pruébalo con --dry-run");
SINDARIN_PHRASE(extension_missing, "the X server of display {0} lacks the {1} extension",
                "al servidor X de la pantalla {0} le falta la extensión {1}");
SINDARIN_PHRASE(
    enable_extension, "input cannot be sent safely without it: turn it on in the server's settings",
    "sin ella no se puede usar el ratón ni el teclado con seguridad: actívala en la configuración del servidor");
SINDARIN_PHRASE(request_refused, "the X server refused a request (error {0}, request {1})",
                "el servidor X ha rechazado una petición (error {0}, petición {1})");
SINDARIN_PHRASE(no_such_modifier, "the keyboard layout has no {0} key",
                "la distribución del teclado no tiene la tecla {0}");
SINDARIN_PHRASE(no_spare_key, "{0} is not on the keyboard layout, and there is no spare key to put it on",
                "{0} no está en la distribución del teclado y no queda ninguna tecla libre donde ponerlo");
SINDARIN_PHRASE(
    receiver_is_behind,
    "the program has not shown in {0} seconds that it has read the keys so far, so the next could arrive wrong",
    "el programa no ha dado muestras en {0} segundos de haber leído las teclas anteriores, así que las "
    "siguientes podrían llegar mal");
SINDARIN_PHRASE(paste_instead, "if it has not hung, use 'paste' for this text",
                "si no se ha colgado, usa 'paste' para este texto");
SINDARIN_PHRASE(input_method_stays, "the input method ({0}) could not be set aside, and would change the text",
                "no se ha podido apartar el método de entrada ({0}), que cambiaría el texto");
SINDARIN_PHRASE(switch_input_method, "switch to a plain keyboard layout first, or use 'paste'",
                "cambia antes a una distribución de teclado normal, o usa 'paste'");
SINDARIN_PHRASE(button_turned_off, "the mouse's settings have no '{0}' button",
                "la configuración del ratón no tiene el botón '{0}'");
SINDARIN_PHRASE(keys_are_filtered, "Slow Keys or Bounce Keys is on, and would drop the macro's keys",
                "están activadas las teclas lentas o el rechazo de teclas, que descartarían las teclas de la macro");
SINDARIN_PHRASE(turn_off_key_filters, "turn it off in the accessibility settings, or use --private-desktop",
                "desactívalo en los ajustes de accesibilidad, o usa --private-desktop");
SINDARIN_PHRASE(
    wayland_desktop,
    "this is a Wayland desktop: only X11 programs can be reached, and the stop key is heard only while one is in front",
    "este escritorio es Wayland: solo se llega a los programas X11, y la tecla de parada solo se oye con uno de ellos "
    "delante");
SINDARIN_PHRASE(use_private_desktop, "--private-desktop --launch PROGRAM works here",
                "aquí funciona --private-desktop --launch PROGRAMA");
SINDARIN_PHRASE(pointer_taken, "another program is keeping the mouse to itself",
                "otro programa tiene capturado el ratón");
SINDARIN_PHRASE(free_the_pointer, "close any open menu, or leave the game's full screen",
                "cierra los menús abiertos o sal de la pantalla completa del juego");

}  // namespace sindarin::msg
