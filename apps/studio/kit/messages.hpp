#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_value, "Value", "Valor");
SINDARIN_PHRASE(ui_name, "Name", "Nombre");
SINDARIN_PHRASE(ui_x, "X", "X");
SINDARIN_PHRASE(ui_y, "Y", "Y");
SINDARIN_PHRASE(ui_language, "&Language · Idioma", "&Idioma · Language");
SINDARIN_PHRASE(ui_as_the_system, "As the &system", "Como el &sistema");
SINDARIN_PHRASE(ui_english, "&English", "&English");
SINDARIN_PHRASE(ui_spanish, "Es&pañol", "Es&pañol");
SINDARIN_PHRASE(ui_colours, "&Colours", "&Colores");
SINDARIN_PHRASE(ui_light, "&Light", "&Claros");
SINDARIN_PHRASE(ui_dark, "&Dark", "&Oscuros");
SINDARIN_PHRASE(ui_settings_not_saved, "The settings could not be saved: {0}",
                "No se han podido guardar los ajustes: {0}");
SINDARIN_PHRASE(ui_countdown, "Countdown", "Cuenta atrás");
SINDARIN_PHRASE(ui_show_label, "Show a la&bel on the screen while it runs",
                "Mostrar un &rótulo en pantalla mientras funciona");
SINDARIN_PHRASE(ui_key_space, "Space", "Espacio");
SINDARIN_PHRASE(ui_key_shift, "Shift", "Mayús");
SINDARIN_PHRASE(ui_key_on_the_right, "Right {0}", "{0} derecha");
SINDARIN_PHRASE(ui_key_enter, "Enter", "Intro");
SINDARIN_PHRASE(ui_key_backspace, "Backspace", "Retroceso");
SINDARIN_PHRASE(ui_key_delete, "Delete", "Supr");
SINDARIN_PHRASE(ui_key_home, "Home", "Inicio");
SINDARIN_PHRASE(ui_key_end, "End", "Fin");
SINDARIN_PHRASE(ui_key_page_up, "Page Up", "Re Pág");
SINDARIN_PHRASE(ui_key_page_down, "Page Down", "Av Pág");
SINDARIN_PHRASE(ui_key_left, "Left arrow", "Flecha izquierda");
SINDARIN_PHRASE(ui_key_right, "Right arrow", "Flecha derecha");
SINDARIN_PHRASE(ui_key_up, "Up arrow", "Flecha arriba");
SINDARIN_PHRASE(ui_key_down, "Down arrow", "Flecha abajo");
SINDARIN_PHRASE(ui_key_menu, "Menu", "Menú");
SINDARIN_PHRASE(ui_key_caps_lock, "Caps Lock", "Bloq Mayús");
SINDARIN_PHRASE(ui_key_num_lock, "Num Lock", "Bloq Num");
SINDARIN_PHRASE(ui_key_scroll_lock, "Scroll Lock", "Bloq Despl");
SINDARIN_PHRASE(ui_key_pause, "Pause", "Pausa");
SINDARIN_PHRASE(ui_key_print_screen, "Print Screen", "Impr Pant");
SINDARIN_PHRASE(ui_key_volume_up, "Volume up", "Subir volumen");
SINDARIN_PHRASE(ui_key_volume_down, "Volume down", "Bajar volumen");
SINDARIN_PHRASE(ui_key_mute, "Mute", "Silencio");
SINDARIN_PHRASE(ui_key_play, "Play", "Reproducir");
SINDARIN_PHRASE(ui_key_next_track, "Next track", "Pista siguiente");
SINDARIN_PHRASE(ui_key_previous_track, "Previous track", "Pista anterior");
SINDARIN_PHRASE(ui_key_mouse_left, "Left button", "Botón izquierdo");
SINDARIN_PHRASE(ui_key_mouse_right, "Right button", "Botón derecho");
SINDARIN_PHRASE(ui_key_mouse_middle, "Middle button", "Botón central");
SINDARIN_PHRASE(ui_key_mouse_button, "Mouse button {0}", "Botón {0} del ratón");
SINDARIN_PHRASE(ui_key_wheel_up, "Wheel up", "Rueda arriba");
SINDARIN_PHRASE(ui_key_wheel_down, "Wheel down", "Rueda abajo");
SINDARIN_PHRASE(ui_key_on_numpad, "Numpad {0}", "{0} numérico");

}  // namespace sindarin::msg
