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
SINDARIN_PHRASE(no_window_yet, "{0} has opened no window in 10 s; going on without it",
                "{0} no ha abierto ninguna ventana en 10 s; se continúa sin ella");
SINDARIN_PHRASE(only_x11_is_seen, "this is a Wayland desktop, on which the macro sees only X11 programs",
                "este escritorio es Wayland, y en él la macro solo ve los programas X11");
SINDARIN_PHRASE(
    xwayland_alone,
    "this display belongs to a Wayland desktop, where the stop key would not be heard, so no input is sent",
    "esta pantalla es de un escritorio Wayland, donde no se oiría la tecla de parada, así que no se pulsa nada");
SINDARIN_PHRASE(name_the_compositor, "start Sindarin from that desktop itself, so that WAYLAND_DISPLAY is set",
                "inicia Sindarin desde ese mismo escritorio, para que WAYLAND_DISPLAY esté definida");
SINDARIN_PHRASE(not_installed, "not installed; {0} needs it", "no está instalado; {0} lo necesita");

}  // namespace sindarin::msg
