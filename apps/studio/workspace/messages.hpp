#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_save, "&Save", "&Guardar");
SINDARIN_PHRASE(ui_open_scripts, "Open scripts", "Scripts abiertos");
SINDARIN_PHRASE(ui_untitled, "untitled-{0}", "sin-título-{0}");
SINDARIN_PHRASE(ui_load_title, "Load a script", "Cargar un script");
SINDARIN_PHRASE(ui_save_title, "Save the script", "Guardar el script");
SINDARIN_PHRASE(ui_file_filter, "Scripts and rooms (*.sdr *.SDR *.wired);;All files (*)",
                "Scripts y salas (*.sdr *.SDR *.wired);;Todos los archivos (*)");
SINDARIN_PHRASE(ui_cancel, "&Cancel", "&Cancelar");
SINDARIN_PHRASE(ui_discard, "&Discard", "&Descartar");
SINDARIN_PHRASE(ui_overwrite, "&Replace", "&Reemplazar");
SINDARIN_PHRASE(ui_save_changes, "Save the changes to {0}?", "¿Guardar los cambios de {0}?");
SINDARIN_PHRASE(
    ui_does_not_fit,
    "{0} cannot be saved as it was: {1}.\n\nUTF-8 has every character, but very old programs cannot read it.",
    "{0} no se puede guardar como estaba: {1}.\n\nUTF-8 tiene todos los caracteres, pero los programas muy antiguos no "
    "lo leen.");
SINDARIN_PHRASE(ui_save_as_utf8, "Save in &UTF-8", "Guardar en &UTF-8");
SINDARIN_PHRASE(ui_overwrite_changed, "Another program has changed {0}. Replace its version with yours?",
                "Otro programa ha cambiado {0}. ¿Reemplazar su versión por la tuya?");
SINDARIN_PHRASE(
    ui_changed_on_disk,
    "Another program has changed {0}, and you have changes of your own.\n\nIf you load its version, Undo brings yours "
    "back.",
    "Otro programa ha cambiado {0}, y tú también tienes cambios.\n\nSi cargas su versión, Deshacer recupera la tuya.");
SINDARIN_PHRASE(ui_reload, "&Load its version", "&Cargar su versión");
SINDARIN_PHRASE(ui_keep_mine, "&Keep mine", "&Seguir con la mía");
SINDARIN_PHRASE(ui_reloaded, "{0} was changed by another program, and has been loaded again.",
                "Otro programa ha cambiado {0}, y se ha vuelto a cargar.");
SINDARIN_PHRASE(ui_file_gone, "{0} is no longer on the disk. Save it to keep it.",
                "{0} ya no está en el disco. Guárdalo para conservarlo.");
SINDARIN_PHRASE(ui_open_in_other_tab, "{0} is open in another tab; close that one first",
                "{0} está abierto en otra pestaña; ciérrala primero");
SINDARIN_PHRASE(ui_replace_file, "There is already a file called {0}. Replace it?",
                "Ya hay un archivo llamado {0}. ¿Reemplazarlo?");
SINDARIN_PHRASE(ui_replace_variables, "There are stored variables for {0} already. Replace them with those of {1}?",
                "Ya hay variables guardadas para {0}. ¿Reemplazarlas por las de {1}?");
SINDARIN_PHRASE(ui_keep_its_variables, "&Keep them", "&Conservarlas");
SINDARIN_PHRASE(ui_variables_left_behind, "The file is saved, but its stored variables are still only with {0}: {1}",
                "El archivo está guardado, pero sus variables siguen estando solo con {0}: {1}");
SINDARIN_PHRASE(ui_offer_drafts,
                "The Studio did not close properly, and has kept unsaved work: {0}.\n\nDo you want it back?",
                "El Studio no se cerró bien, y ha conservado trabajo sin guardar: {0}.\n\n¿Quieres recuperarlo?");
SINDARIN_PHRASE(ui_a_new_script, "a new script", "un script nuevo");
SINDARIN_PHRASE(ui_recover, "&Recover", "&Recuperar");
SINDARIN_PHRASE(ui_later, "Ask &next time", "Preguntar la &próxima vez");
SINDARIN_PHRASE(ui_cannot_format, "the script has mistakes of syntax, which must be mended before it can be formatted",
                "el script tiene errores de sintaxis, que hay que corregir antes de darle formato");
SINDARIN_PHRASE(ui_load_filter, "Scripts, bundles and rooms (*.sdr *.SDR *.sdz *.wired);;All files (*)",
                "Scripts, paquetes y salas (*.sdr *.SDR *.sdz *.wired);;Todos los archivos (*)");
SINDARIN_PHRASE(ui_bundle_is_no_script, "{0} would be a bundle, and only Export makes those",
                "{0} sería un paquete, y esos solo se crean con Exportar");
SINDARIN_PHRASE(ui_save_then_export, "save it under a name that ends in .sdr, and then use File > Export",
                "guárdalo con un nombre acabado en .sdr, y luego usa Archivo > Exportar");
SINDARIN_PHRASE(ui_leaves_bundle,
                "Only this file will be saved as {0}. The pictures and other files that it uses stay in {1}.\n\nTo "
                "copy them too, give a name that ends in .sdz.",
                "Solo se guardará este archivo como {0}. Las imágenes y los demás archivos que usa se quedan en "
                "{1}.\n\nPara copiarlos también, pon un nombre acabado en .sdz.");
SINDARIN_PHRASE(ui_save_only_this, "&Save only this file", "&Guardar solo este archivo");
SINDARIN_PHRASE(ui_gone_from_bundle, "{0} can no longer be read from its bundle. Use Save as to keep it.",
                "{0} ya no se puede leer de su paquete. Usa Guardar como para conservarlo.");
SINDARIN_PHRASE(ui_rename_title, "Rename", "Cambiar el nombre");
SINDARIN_PHRASE(ui_new_name, "New &name", "&Nombre nuevo");
SINDARIN_PHRASE(ui_rename_now, "&Rename", "Ca&mbiar");
SINDARIN_PHRASE(ui_rename_anyway, "&Rename anyway", "Ca&mbiar de todos modos");
SINDARIN_PHRASE(
    ui_what_renaming_does, "It changes wherever it is used, in other files too. Nothing is saved until you save it.",
    "Cambia en todos los sitios donde se usa, también en otros archivos. No se guarda nada hasta que tú lo guardes.");
SINDARIN_PHRASE(ui_changed_while_renaming, "another program has just changed one of the files, so try again",
                "otro programa acaba de cambiar uno de los archivos, así que vuelve a intentarlo");
SINDARIN_PHRASE(ui_renamed_elsewhere, "The name has also become {0} in {1}. Those changes are not saved yet.",
                "El nombre también ha cambiado a {0} en {1}. Esos cambios aún no están guardados.");

}  // namespace sindarin::msg
