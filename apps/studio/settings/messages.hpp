#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_settings, "Settings", "Ajustes");
SINDARIN_PHRASE(ui_revert, "Go back to the macro's own value", "Volver al valor propio de la macro");
SINDARIN_PHRASE(ui_revert_to, "Go back to the macro's own value: {0}", "Volver al valor propio de la macro: {0}");
SINDARIN_PHRASE(ui_drop_change, "Give up this change", "Descartar este cambio");
SINDARIN_PHRASE(ui_ticked, "ticked", "marcada");
SINDARIN_PHRASE(ui_not_ticked, "not ticked", "sin marcar");
SINDARIN_PHRASE(ui_range, "{0} to {1}", "de {0} a {1}");
SINDARIN_PHRASE(ui_need_whole_number, "write a whole number of up to 18 digits, with no points or commas",
                "escribe un número entero de hasta 18 cifras, sin puntos ni comas");
SINDARIN_PHRASE(ui_need_number_in_range, "write a whole number from {0} to {1}",
                "escribe un número entero de {0} a {1}");
SINDARIN_PHRASE(ui_parts_of_location, "x and y", "x e y");
SINDARIN_PHRASE(ui_parts_of_region, "x, y, width, height", "x, y, ancho, alto");
SINDARIN_PHRASE(ui_parts_of_color, "red, green, blue", "rojo, verde, azul");
SINDARIN_PHRASE(ui_need_parts, "press Capture, or write {0} whole numbers with commas between them: {1}",
                "pulsa Capturar, o escribe {0} números enteros separados por comas: {1}");
SINDARIN_PHRASE(ui_need_channels, "red, green and blue each go from 0 to 255",
                "el rojo, el verde y el azul van de 0 a 255");
SINDARIN_PHRASE(ui_show_place, "Show it on the screen", "Ver en la pantalla");
SINDARIN_PHRASE(ui_place_shown, "{0}: it is inside the frame. Click or press Escape to go back.",
                "{0}: está dentro del recuadro. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_place_not_shown, "{0}: it is off the screen. Click or press Escape to go back.",
                "{0}: queda fuera de la pantalla. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_press_the_keys, "Press the keys now…", "Pulsa ahora las teclas…");
SINDARIN_PHRASE(ui_click_cancels, "Cancel", "Cancelar");
SINDARIN_PHRASE(ui_settings_unreadable, "Your settings for this macro cannot be read",
                "No se pueden leer tus ajustes de esta macro");
SINDARIN_PHRASE(ui_save_to_change_settings,
                "Save the script to change these here. Until then it runs with its own values.",
                "Guarda el script para cambiarlos aquí. Hasta entonces usa sus propios valores.");
SINDARIN_PHRASE(ui_folder_read_only,
                "Settings are kept beside the macro, and its folder is read-only. To change them, copy the macro to a "
                "folder of your own.",
                "Los ajustes se guardan junto a la macro, y su carpeta es de solo lectura. Para cambiarlos, copia la "
                "macro a una carpeta tuya.");
SINDARIN_PHRASE(ui_mend_setting, "It has not started. First put right the setting that is marked in red.",
                "No se ha iniciado. Corrige antes el ajuste marcado en rojo.");

}  // namespace sindarin::msg
