#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_steps, "The macro's steps", "Los pasos de la macro");
SINDARIN_PHRASE(ui_step_add, "Add a step", "Añadir un paso");
SINDARIN_PHRASE(ui_step_add_inside, "Add a step inside", "Añadir un paso dentro");
SINDARIN_PHRASE(ui_step_add_field, "Add a field", "Añadir un campo");
SINDARIN_PHRASE(ui_step_change, "Change", "Cambiar");
SINDARIN_PHRASE(ui_step_try, "Try alone", "Probar solo");
SINDARIN_PHRASE(ui_step_duplicate, "Duplicate", "Duplicar");
SINDARIN_PHRASE(ui_step_disable, "Disable", "Desactivar");
SINDARIN_PHRASE(ui_step_enable, "Enable", "Activar");
SINDARIN_PHRASE(ui_step_delete, "Delete", "Borrar");
SINDARIN_PHRASE(ui_step_up, "Move up", "Subir");
SINDARIN_PHRASE(ui_step_down, "Move down", "Bajar");
SINDARIN_PHRASE(ui_step_mend, "Fix the error", "Arreglar el error");
SINDARIN_PHRASE(ui_step_is_off, "disabled", "desactivado");
SINDARIN_PHRASE(ui_step_refused, "Nothing was changed, since the macro would then have this error: {0}",
                "No se ha cambiado nada, porque la macro tendría entonces este error: {0}");
SINDARIN_PHRASE(ui_step_outdated, "The macro changed while the form was open, so the step was not put in",
                "La macro cambió mientras el formulario estaba abierto, así que el paso no se ha puesto");
SINDARIN_PHRASE(ui_step_enable_first, "This step is disabled. Enable it to change it",
                "Este paso está desactivado. Actívalo para cambiarlo");

SINDARIN_PHRASE(ui_palette_search, "Search: click, key, wait, picture…", "Busca: clic, tecla, esperar, imagen…");
SINDARIN_PHRASE(ui_palette_choices, "What can be chosen", "Lo que se puede elegir");
SINDARIN_PHRASE(ui_palette_headings, "Headings", "Apartados");
SINDARIN_PHRASE(ui_palette_empty, "Nothing has those words.", "No hay nada con esas palabras.");
SINDARIN_PHRASE(ui_palette_for, "Choose: {0}", "Elige: {0}");

SINDARIN_PHRASE(ui_form_change, "Change the step", "Cambiar el paso");
SINDARIN_PHRASE(ui_form_accept, "OK", "Aceptar");
SINDARIN_PHRASE(ui_form_as_code, "In code:", "En código:");
SINDARIN_PHRASE(ui_form_choose, "Choose…", "Elegir…");
SINDARIN_PHRASE(ui_form_give, "Add", "Indicar");
SINDARIN_PHRASE(ui_form_one_more, "Add another", "Añadir otro");
SINDARIN_PHRASE(ui_form_other, "Other…", "Otro…");
SINDARIN_PHRASE(ui_form_other_tip, "Use a variable, or a value that is worked out while the macro runs",
                "Usar una variable, o un valor que se calcula mientras corre la macro");
SINDARIN_PHRASE(ui_form_leave_out, "Leave it out", "No indicarlo");
SINDARIN_PHRASE(ui_form_as_usual, "as usual", "lo habitual");
SINDARIN_PHRASE(ui_form_code, "Code", "Código");
SINDARIN_PHRASE(ui_form_holds, "Holds", "Guarda");
SINDARIN_PHRASE(ui_form_each_item, "Each item", "Cada elemento");
SINDARIN_PHRASE(ui_form_each_key, "Each key", "Cada clave");
SINDARIN_PHRASE(ui_form_each_value, "Each value", "Cada valor");
SINDARIN_PHRASE(ui_form_a_list, "list", "lista");
SINDARIN_PHRASE(ui_form_a_map, "map", "mapa");
SINDARIN_PHRASE(ui_form_note, "Note", "Nota");
SINDARIN_PHRASE(ui_form_file, "File…", "Archivo…");
SINDARIN_PHRASE(ui_form_touch_up, "Touch up…", "Retocar…");
SINDARIN_PHRASE(ui_form_pick_window, "Pick", "Señalar");
SINDARIN_PHRASE(ui_form_picture_files, "Pictures (*.png *.bmp)", "Imágenes (*.png *.bmp)");
SINDARIN_PHRASE(ui_form_picture_name, "picture", "imagen");
SINDARIN_PHRASE(ui_form_not_an_amount, "A time is a number, such as 2 or 0.5", "Un tiempo es un número, como 2 o 0,5");
SINDARIN_PHRASE(ui_form_not_a_decimal, "Write a number with six decimals at most, such as 2 or -0.5",
                "Escribe un número con seis decimales como mucho, como 2 o -0,5");
SINDARIN_PHRASE(ui_form_unclear_amount, "{0} can be read in two ways. Write {1}, or one decimal more or less",
                "{0} se puede leer de dos maneras. Escribe {1}, o un decimal más o menos");

}  // namespace sindarin::msg
