#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(sway_refuses, "sway has refused a command: {0}", "sway ha rechazado una orden: {0}");
SINDARIN_PHRASE(sway_answer_unreadable, "sway has given an answer that cannot be read",
                "sway ha dado una respuesta que no se puede leer");
SINDARIN_PHRASE(sway_name_unusable, "keys cannot be heard in sway's mode {0}, since no command can name it",
                "no se pueden oír teclas en el modo {0} de sway, porque ninguna orden puede nombrarlo");
SINDARIN_PHRASE(sway_keeps_key,
                "sway's configuration binds {0} for one keyboard or layout, so it could not stop or pause the macro",
                "la configuración de sway asigna {0} para un teclado o una distribución, así que no podría parar ni "
                "pausar la macro");
SINDARIN_PHRASE(sway_ledger_unusable, "cannot use {0}, by which macros share their keys: {1}",
                "no se puede usar {0}, con el que las macros comparten sus teclas: {1}");
SINDARIN_PHRASE(sway_confines_pointers,
                "sway's configuration keeps every pointer to a part of the screen, so a click would miss its place",
                "la configuración de sway limita todos los punteros a una parte de la pantalla, así que un clic no "
                "caería en su sitio");
SINDARIN_PHRASE(sway_name_the_device, "give 'map_to_output' or 'map_to_region' only for the device that needs it",
                "pon 'map_to_output' o 'map_to_region' solo para el dispositivo que lo necesite");
SINDARIN_PHRASE(sway_hides_pointer,
                "sway does not tell where the pointer is while a button is held or the screen is locked",
                "sway no dice dónde está el puntero mientras hay un botón pulsado o la pantalla está bloqueada");
SINDARIN_PHRASE(sway_gives_no_picture, "sway gives no picture of the monitor {0}, which may be asleep",
                "sway no da ninguna imagen del monitor {0}, que puede estar en reposo");
SINDARIN_PHRASE(sway_pixels_unknown, "sway gives the pixels of the monitor {0} in an unknown format ({1})",
                "sway da los píxeles del monitor {0} en un formato desconocido ({1})");
SINDARIN_PHRASE(sway_text_crossed,
                "you used the keyboard while the program was reading characters that your layout lacks, so some may "
                "be missing",
                "has usado el teclado mientras el programa leía caracteres que tu distribución no tiene, así que "
                "puede faltar alguno");
SINDARIN_PHRASE(sway_paste_is_safe, "use 'paste' for such text, which your keys cannot spoil",
                "usa 'paste' para ese texto, porque tus teclas no pueden estropearlo");
SINDARIN_PHRASE(sway_about_pointer, "Pointer", "Puntero");

}  // namespace sindarin::msg
