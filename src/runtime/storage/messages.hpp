#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(cannot_store, "cannot keep variables in {0}: {1}", "no se pueden guardar las variables en {0}: {1}");
SINDARIN_PHRASE(move_script_to_own_folder, "put the script in a folder that you can write to",
                "pon el script en una carpeta en la que puedas escribir");
SINDARIN_PHRASE(state_locked, "another program has it locked", "otro programa lo tiene bloqueado");
SINDARIN_PHRASE(waiting_to_store, "waiting up to a minute to store the variables, since another program has {0} open",
                "esperando hasta un minuto para guardar las variables, porque otro programa tiene abierto {0}");
SINDARIN_PHRASE(state_in_use, "{0} is in use by another run", "otra ejecución está usando {0}");
SINDARIN_PHRASE(stop_other_run, "stop that one first", "detén antes esa ejecución");
SINDARIN_PHRASE(state_is_newer, "{0} is in the newer format {1}; this Sindarin reads format {2}",
                "{0} tiene el formato {1}, más nuevo; este Sindarin lee el formato {2}");
SINDARIN_PHRASE(update_sindarin, "update Sindarin", "actualiza Sindarin");
SINDARIN_PHRASE(state_damaged, "{0} is damaged, or is not a file of stored variables",
                "{0} está dañado o no es un archivo de variables guardadas");
SINDARIN_PHRASE(restore_or_delete, "put back a copy, or move it away to start afresh",
                "recupera una copia, o apártalo para empezar de cero");
SINDARIN_PHRASE(persistent_needs_file,
                "a script with 'persistent' variables must be a file, since they are kept beside it",
                "un script con variables 'persistent' tiene que ser un archivo, porque se guardan a su lado");
SINDARIN_PHRASE(save_script_to_file, "save it as a .sdr file", "guárdalo como archivo .sdr");
SINDARIN_PHRASE(stored_type_differs, "{0} is {1} in the script, but {2} holds {3} of that name",
                "{0} es {1} en el script, pero {2} guarda {3} con ese nombre");
SINDARIN_PHRASE(
    rename_or_reset,
    "give the variable another name, or delete that file to forget all its stored variables and settings",
    "ponle otro nombre a la variable, o borra ese archivo para olvidar todas sus variables y ajustes guardados");
SINDARIN_PHRASE(rename_or_reset_in_terminal,
                "give the variable another name, or clear them all with 'sindarin state --reset'",
                "ponle otro nombre a la variable, o bórralas todas con 'sindarin state --reset'");

SINDARIN_PHRASE(settings_need_file, "settings are kept beside the script, so it must be a file",
                "los ajustes se guardan junto al script, así que tiene que ser un archivo");
SINDARIN_PHRASE(no_such_setting, "the script has no setting called {0}",
                "el script no tiene ningún ajuste llamado {0}");
SINDARIN_PHRASE(its_settings_are, "its settings are: {0}", "sus ajustes son: {0}");
SINDARIN_PHRASE(set_needs_name_and_value, "--set needs name=value, not {0}", "--set necesita nombre=valor, no {0}");
SINDARIN_PHRASE(stored_setting_misfit, "a value that was chosen for {0} no longer fits: {1}",
                "un valor que se eligió para {0} ya no sirve: {1}");
SINDARIN_PHRASE(choose_it_again, "choose another in the macro's panel, or in the Studio",
                "elige otro en el panel de la macro o en el Studio");

SINDARIN_PHRASE(stored_field_differs,
                "{0} is stored in {1} with the field {2}, which the script now lacks or gives another type",
                "{0} está guardada en {1} con el campo {2}, que ahora falta en el script o tiene otro tipo");
SINDARIN_PHRASE(keep_field_or_reset,
                "put the field back as it was, give the variable another name, or delete that file to forget all its "
                "stored variables and settings",
                "deja el campo como estaba, ponle otro nombre a la variable, o borra ese archivo para olvidar todas "
                "sus variables y ajustes guardados");
SINDARIN_PHRASE(
    keep_field_or_reset_in_terminal,
    "put the field back as it was, give the variable another name, or clear them all with 'sindarin state --reset'",
    "deja el campo como estaba, ponle otro nombre a la variable, o bórralas todas con 'sindarin state --reset'");
SINDARIN_PHRASE(cannot_restore, "{0} cannot be read from {1}: {2}", "no se puede leer {0} de {1}: {2}");

}  // namespace sindarin::msg
