#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(unknown_stop_key, "{0} names no key: there is none called {1}",
                "{0} no indica ninguna tecla: no hay ninguna llamada {1}");
SINDARIN_PHRASE(launch_has_open_quote, "a quote is never closed in the command {0}",
                "hay unas comillas sin cerrar en el comando {0}");
SINDARIN_PHRASE(stop_key_absent, "the stop key {0} is not on your keyboard layout",
                "la tecla de parada {0} no está en la distribución de tu teclado");
SINDARIN_PHRASE(choose_stop_key, "choose another stop key, in the Studio's Control tab or under the panel's buttons",
                "elige otra tecla de parada, en la pestaña Control del Studio o bajo los botones del panel");
SINDARIN_PHRASE(choose_stop_key_in_terminal, "choose another with --stop-key or SINDARIN_STOP_KEY",
                "elige otra con --stop-key o SINDARIN_STOP_KEY");
SINDARIN_PHRASE(key_not_on_keyboard, "that key is not on your keyboard layout",
                "esa tecla no está en la distribución de tu teclado");
SINDARIN_PHRASE(hotkey_taken, "another program already has the hotkey {0}", "otro programa ya tiene el atajo {0}");
SINDARIN_PHRASE(choose_another_hotkey, "choose other keys, or free these in that program or in the desktop's settings",
                "elige otras teclas, o libera estas en ese programa o en los ajustes del escritorio");
SINDARIN_PHRASE(clipboard_silent, "the program that has the clipboard does not answer",
                "el programa que tiene el portapapeles no responde");
SINDARIN_PHRASE(about_system, "System", "Sistema");
SINDARIN_PHRASE(monitor_at_scale, "{0} at {1}%", "{0} al {1} %");
SINDARIN_PHRASE(about_display, "Display", "Pantalla");
SINDARIN_PHRASE(about_monitors, "Monitors", "Monitores");
SINDARIN_PHRASE(about_layouts, "Layout", "Distribución");
SINDARIN_PHRASE(about_stop_key, "Stop key", "Tecla de parada");
SINDARIN_PHRASE(stop_key_is, "{0}; if your keyboard lacks it, choose another with --stop-key",
                "{0}; si tu teclado no la tiene, elige otra con --stop-key");
SINDARIN_PHRASE(paste_target_hung,
                "the active window does not answer, and has yet to paste what the clipboard holds now",
                "la ventana activa no responde, y aún no ha pegado lo que hay ahora en el portapapeles");
SINDARIN_PHRASE(clipboard_too_large, "what the clipboard holds is too large to be put back after pasting",
                "lo que hay en el portapapeles es demasiado grande para reponerlo después de pegar");
SINDARIN_PHRASE(empty_title, "the title is empty, so it would match every window",
                "el título está vacío, así que valdría para cualquier ventana");
SINDARIN_PHRASE(no_such_window, "no window has {0} in its title", "ninguna ventana tiene {0} en su título");
SINDARIN_PHRASE(no_windows_open, "no window is open", "no hay ninguna ventana abierta");
SINDARIN_PHRASE(open_windows, "these are open: {0}", "están abiertas estas: {0}");
SINDARIN_PHRASE(several_windows, "several windows match {0}: {1}", "varias ventanas coinciden con {0}: {1}");
SINDARIN_PHRASE(give_whole_title, "give more of the title, or close the others",
                "escribe más parte del título, o cierra las demás");
SINDARIN_PHRASE(activate_one_twin,
                "of windows with one title, the active one is meant: to have time to click on yours, put first "
                "'wait until active_window() = \"{0}\"'",
                "entre ventanas con el mismo título vale la activa: para que te dé tiempo a hacer clic en la tuya, pon "
                "antes 'wait until active_window() = \"{0}\"'");
SINDARIN_PHRASE(bad_window_region,
                "{0} is no place for a window: its size must be from 1 to 16,384, and its position within 32,000",
                "{0} no sirve para una ventana: su tamaño debe ir de 1 a 16.384, y su posición no pasar de 32.000");
SINDARIN_PHRASE(region_is_size, "a Region is [x, y, width, height]", "un Region es [x, y, ancho, alto]");

SINDARIN_PHRASE(pause_key_is_stop_key, "{0} is the stop key, so it cannot be the pause key too",
                "{0} es la tecla de parada, así que no puede ser también la de pausa");
SINDARIN_PHRASE(pause_key_absent, "the pause key {0} is not on your keyboard layout",
                "la tecla de pausa {0} no está en tu distribución de teclado");
SINDARIN_PHRASE(choose_pause_key, "choose another pause key, in the Studio's Control tab or under the panel's buttons",
                "elige otra tecla de pausa, en la pestaña Control del Studio o bajo los botones del panel");
SINDARIN_PHRASE(choose_pause_key_in_terminal, "choose another pause key, in the options or with --pause-key",
                "elige otra tecla de pausa, en las opciones o con --pause-key");

SINDARIN_PHRASE(no_such_modifier, "the keyboard layout has no {0} key",
                "la distribución del teclado no tiene la tecla {0}");
SINDARIN_PHRASE(no_spare_key, "{0} is not on the keyboard layout, and there is no spare key to put it on",
                "{0} no está en la distribución del teclado y no queda ninguna tecla libre donde ponerlo");
SINDARIN_PHRASE(stop_key_on_mouse, "{0} needs a key of the keyboard, and {1} is on the mouse",
                "{0} necesita una tecla del teclado, y {1} es del ratón");

}  // namespace sindarin::msg
