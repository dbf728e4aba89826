#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(names_hold_only, "a name holds only letters, digits and '_'",
                "un nombre solo lleva letras, cifras y '_'");
SINDARIN_PHRASE(name_in_use, "the script already has a variable called {0}",
                "el script ya tiene una variable llamada {0}");
SINDARIN_PHRASE(change_this_to_that, "Change {0} to {1}", "Cambiar {0} por {1}");
SINDARIN_PHRASE(name_of_another_type, "the script already has {0}, and it is {1}, not {2}",
                "el script ya tiene {0}, y es {1}, no {2}");
SINDARIN_PHRASE(name_of_another_file, "{0} comes from the file {1}, so it must be changed there",
                "{0} viene del archivo {1}, así que hay que cambiarla allí");
SINDARIN_PHRASE(mend_declaration, "first mend the error in line {0}, where that variable is",
                "corrige antes el error de la línea {0}, donde está esa variable");
SINDARIN_PHRASE(shares_declaration, "{0} cannot have several frames while it shares its line with other variables",
                "{0} no puede tener varios fotogramas mientras comparta su línea con otras variables");
SINDARIN_PHRASE(change_would_break, "nothing was changed, since line {0} would have an error: {1}",
                "no se ha cambiado nada, porque la línea {0} tendría un error: {1}");
SINDARIN_PHRASE(picture_all_erased, "nothing is left of the picture, so it would match anywhere",
                "no queda nada de la imagen, así que coincidiría en cualquier sitio");

SINDARIN_PHRASE(nothing_to_rename, "there is no name here that a script or a room declares",
                "aquí no hay ningún nombre declarado en un script o en una sala");
SINDARIN_PHRASE(line_in_file, "line {0} of {1}", "la línea {0} de {1}");
SINDARIN_PHRASE(rename_would_break, "nothing was renamed, since {0} would have an error: {1}",
                "no se ha cambiado el nombre, porque {0} tendría un error: {1}");
SINDARIN_PHRASE(rename_would_confuse, "nothing was renamed, since {0} would mean something else in {1}",
                "no se ha cambiado el nombre, porque {0} significaría otra cosa en {1}");
SINDARIN_PHRASE(rename_would_hide, "nothing was renamed, since it would hide the language's own {0}",
                "no se ha cambiado el nombre, porque taparía a {0}, que ya existe en el lenguaje");
SINDARIN_PHRASE(rename_after_mending, "first mend the errors of {2}, since it is not clear what {0} means in {1}",
                "corrige antes los errores de {2}, porque no está claro qué significa {0} en {1}");
SINDARIN_PHRASE(
    rename_shares_built_in,
    "nothing was renamed, since {0} in {1} is also read from a value of one of the language's own types",
    "no se ha cambiado el nombre, porque en {1} también se lee {0} de un valor de un tipo propio del lenguaje");
SINDARIN_PHRASE(rename_leaves_stored,
                "What is stored for {0} stays under that name, so {1} starts afresh. Rename it back to get the stored "
                "values again.",
                "Lo que hay guardado para {0} se queda con ese nombre, así que {1} empieza de cero. Si vuelves a "
                "ponerle el nombre anterior, recuperas lo guardado.");
SINDARIN_PHRASE(rename_leaves_stored_field,
                "A persistent variable may be stored with the field {0}. If so, the script will not run until you "
                "rename {1} back, or clear what is stored.",
                "Puede haber una variable persistente guardada con el campo {0}. En ese caso, el script no funcionará "
                "hasta que devuelvas su nombre a {1} o borres lo guardado.");
SINDARIN_PHRASE(rename_changes_json,
                "In {2}, JSON is read or written by this name, so it must now say {1} and not {0}.",
                "En {2} se lee o se escribe JSON con este nombre, así que ahora tendrá que decir {1} y no {0}.");
SINDARIN_PHRASE(
    rename_changes_heading, "In {2}, a spreadsheet is read by this name, so its heading must now be {1} and not {0}.",
    "En {2} se lee una hoja de cálculo con este nombre, así que su encabezado tendrá que ser {1} y no {0}.");
SINDARIN_PHRASE(rename_misses_text, "In {2}, a name is worked out as the macro runs. If that can be {0}, make it {1}.",
                "En {2} se calcula un nombre mientras corre la macro. Si puede ser {0}, cámbialo por {1}.");
SINDARIN_PHRASE(rename_misses_callee,
                "In {2}, the record goes to a script that is chosen as the macro runs. Change {0} to {1} there too.",
                "En {2} el registro pasa a un script que se elige mientras corre la macro. Cambia allí también {0} "
                "por {1}.");
SINDARIN_PHRASE(rename_misses_room_callee,
                "In {2}, a script is chosen as the macro runs, and it can use the room. If it uses {0}, make that {1}.",
                "En {2} se elige un script mientras corre la macro, y ese script puede usar la sala. Si usa {0}, "
                "cámbialo por {1}.");
SINDARIN_PHRASE(
    rename_misses_opener,
    "In {2}, {0} belongs to a room that is chosen as the macro runs. If that can be this room, make it {1}.",
    "En {2}, {0} pertenece a una sala que se elige mientras corre la macro. Si puede ser esta sala, cámbialo por {1}.");
SINDARIN_PHRASE(
    rename_leaves_user, "In {2}, {0} stays as it is, since a user has that name. If it means the furni, make it {1}.",
    "En {2}, {0} se queda como está, porque un usuario se llama así. Si se refiere al furni, cámbialo por {1}.");
SINDARIN_PHRASE(rename_misses_scripts,
                "There are too many files here to look through, so some scripts may still use {0}.",
                "Aquí hay demasiados archivos para revisarlos todos, así que puede que algún script siga usando {0}.");

}  // namespace sindarin::msg
