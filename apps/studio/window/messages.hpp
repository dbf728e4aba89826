#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_view_switch, "How the macro is shown", "Cómo se muestra la macro");
SINDARIN_PHRASE(ui_view_steps, "St&eps", "Pas&os");
SINDARIN_PHRASE(ui_view_both, "B&oth", "A&mbos");
SINDARIN_PHRASE(ui_view_text, "Te&xt", "Te&xto");
SINDARIN_PHRASE(ui_show_helpers, "&Helper tabs", "&Herramientas");
SINDARIN_PHRASE(ui_new_empty, "New &empty macro", "Nueva macro &vacía");
SINDARIN_PHRASE(ui_menu_file, "&File", "&Archivo");
SINDARIN_PHRASE(ui_menu_edit, "&Edit", "&Editar");
SINDARIN_PHRASE(ui_menu_run, "&Macro", "&Macro");
SINDARIN_PHRASE(ui_menu_view, "&View", "&Ver");
SINDARIN_PHRASE(ui_menu_examples, "E&xamples", "E&jemplos");
SINDARIN_PHRASE(ui_menu_help, "&Help", "A&yuda");
SINDARIN_PHRASE(ui_new, "&New…", "&Nuevo…");
SINDARIN_PHRASE(ui_load, "&Load…", "&Cargar…");
SINDARIN_PHRASE(ui_recent, "&Recent files", "Archivos &recientes");
SINDARIN_PHRASE(ui_no_recent, "None yet", "Ninguno todavía");
SINDARIN_PHRASE(ui_save_as, "Save &as…", "Guardar c&omo…");
SINDARIN_PHRASE(ui_close, "&Close", "C&errar");
SINDARIN_PHRASE(ui_quit, "&Quit", "&Salir");
SINDARIN_PHRASE(ui_undo, "&Undo", "&Deshacer");
SINDARIN_PHRASE(ui_redo, "&Redo", "Re&hacer");
SINDARIN_PHRASE(ui_cut, "Cu&t", "Cor&tar");
SINDARIN_PHRASE(ui_copy, "&Copy", "&Copiar");
SINDARIN_PHRASE(ui_paste, "&Paste", "&Pegar");
SINDARIN_PHRASE(ui_find, "&Find…", "&Buscar…");
SINDARIN_PHRASE(ui_find_next, "Find &next", "Buscar &siguiente");
SINDARIN_PHRASE(ui_replace, "R&eplace…", "&Reemplazar…");
SINDARIN_PHRASE(ui_go_to_definition, "&Go to the definition", "&Ir a la definición");
SINDARIN_PHRASE(ui_rename, "Rena&me…", "Ca&mbiar el nombre…");
SINDARIN_PHRASE(ui_no_definition, "There is no name of yours at the cursor. F1 explains Sindarin's own words.",
                "En el cursor no hay ningún nombre tuyo. F1 explica las palabras de Sindarin.");
SINDARIN_PHRASE(ui_complete, "Complete the &word", "Completar la pa&labra");
SINDARIN_PHRASE(ui_format, "F&ormat the script", "Dar &formato al script");
SINDARIN_PHRASE(ui_run, "&Run", "&Ejecutar");
SINDARIN_PHRASE(ui_stop_all, "Stop all", "Detener todas");
SINDARIN_PHRASE(ui_pause_all, "Pause all", "Pausar todas");
SINDARIN_PHRASE(ui_stop, "&Stop", "&Detener");
SINDARIN_PHRASE(ui_private_run, "Run on a &private desktop…", "Ejecutar en un escritorio &privado…");
SINDARIN_PHRASE(ui_dry_run, "Dr&y run", "&Simular");
SINDARIN_PHRASE(ui_run_tests, "Run the &tests", "Ejecutar las p&ruebas");
SINDARIN_PHRASE(ui_record, "R&ecord", "&Grabar");
SINDARIN_PHRASE(ui_private_record, "Record on a pri&vate desktop…", "Grabar en un escritorio pri&vado…");
SINDARIN_PHRASE(ui_debug, "&Debug", "Dep&urar");
SINDARIN_PHRASE(ui_continue, "&Continue", "&Continuar");
SINDARIN_PHRASE(ui_step_over, "Step &over", "&Avanzar un paso");
SINDARIN_PHRASE(ui_step_in, "Step &in", "E&ntrar");
SINDARIN_PHRASE(ui_step_out, "Step o&ut", "Sa&lir de la función");
SINDARIN_PHRASE(ui_breakpoint, "Set or clear a &breakpoint", "Poner o quitar un punto de &interrupción");
SINDARIN_PHRASE(ui_larger, "L&arger text", "Texto más &grande");
SINDARIN_PHRASE(ui_smaller, "&Smaller text", "Texto más &pequeño");
SINDARIN_PHRASE(ui_next_pane, "&Next pane", "Panel &siguiente");
SINDARIN_PHRASE(ui_explain, "&Explain the word at the cursor", "&Explicar la palabra del cursor");
SINDARIN_PHRASE(ui_about, "&About", "&Acerca de");
SINDARIN_PHRASE(ui_about_text,
                "Sindarin Studio {0}, under the MIT licence.\nIt uses Qt {1}, © The Qt Company Ltd. and others, under "
                "the GNU LGPL 3.\nThe licences are installed with it.",
                "Sindarin Studio {0}, con licencia MIT.\nUsa Qt {1}, © The Qt Company Ltd. y otros, con licencia GNU "
                "LGPL 3.\nLas licencias se instalan con él.");
SINDARIN_PHRASE(ui_no_examples, "They are missing from {0}", "Faltan en {0}");
SINDARIN_PHRASE(ui_tool_bar, "Tool bar", "Barra de herramientas");
SINDARIN_PHRASE(ui_cursor_position, "Cursor position", "Posición del cursor");
SINDARIN_PHRASE(ui_line_and_column, "Line {0}, column {1}", "Línea {0}, columna {1}");
SINDARIN_PHRASE(ui_no_drafts, "A crash would lose your unsaved work, since no copy of it can be kept: {0}",
                "Un cierre inesperado perdería tu trabajo sin guardar, porque no se puede conservar una copia: {0}");
SINDARIN_PHRASE(ui_next_file, "Next &file", "Archivo sig&uiente");
SINDARIN_PHRASE(ui_previous_file, "&Previous file", "Archivo &anterior");
SINDARIN_PHRASE(ui_new_room, "New &Wired room", "Nueva sala &Wired");
SINDARIN_PHRASE(ui_export, "Ex&port…", "Ex&portar…");
SINDARIN_PHRASE(ui_show_settings, "The script's se&ttings", "Ajustes del scrip&t");
SINDARIN_PHRASE(ui_export_title, "Export {0}", "Exportar {0}");
SINDARIN_PHRASE(ui_export_now, "&Export", "&Exportar");
SINDARIN_PHRASE(ui_export_close, "&Close", "&Cerrar");
SINDARIN_PHRASE(ui_as_bundle, "A &bundle (.sdz)", "Un &paquete (.sdz)");
SINDARIN_PHRASE(ui_as_bundle_means, "Small, and for anyone who has Sindarin, on Linux or on Windows.",
                "Ocupa poco, y sirve a cualquiera que tenga Sindarin, en Linux o en Windows.");
SINDARIN_PHRASE(ui_as_program, "One p&rogram", "Un solo p&rograma");
SINDARIN_PHRASE(ui_as_program_means, "For someone without Sindarin, whose system is the same as yours.",
                "Para quien no tenga Sindarin y use el mismo sistema que tú.");
SINDARIN_PHRASE(ui_export_to, "Save &to", "Guardar e&n");
SINDARIN_PHRASE(ui_browse, "Br&owse…", "E&xaminar…");
SINDARIN_PHRASE(ui_added_files, "Files to add", "Archivos que añadir");
SINDARIN_PHRASE(ui_what_is_gathered,
                "The scripts, pictures, sounds and rooms that the script names go in by themselves. Your settings and "
                "stored variables stay with you. Add here whatever else it needs:",
                "Los scripts, imágenes, sonidos y salas que nombra el script entran solos. Tus ajustes y variables "
                "guardadas se quedan contigo. Añade aquí lo demás que necesite:");
SINDARIN_PHRASE(ui_add_files, "Add &files…", "Añadir &archivos…");
SINDARIN_PHRASE(ui_add_folder, "Add a fol&der…", "Añadir carpe&ta…");
SINDARIN_PHRASE(ui_remove_added, "Re&move", "&Quitar");
SINDARIN_PHRASE(ui_export_report, "What went in", "Lo que ha entrado");
SINDARIN_PHRASE(ui_export_report_is_empty, "What goes in, and any warnings, will be listed here.",
                "Aquí saldrá lo que ha entrado, y los avisos que haya.");
SINDARIN_PHRASE(ui_exporting, "Exporting…", "Exportando…");
SINDARIN_PHRASE(ui_exported, "{0} is ready to give away ({1}).", "{0} ya se puede compartir ({1}).");
SINDARIN_PHRASE(ui_exported_with_warnings, "{0} has been made ({1}), but read the warnings first.",
                "{0} se ha creado ({1}), pero lee antes los avisos.");
SINDARIN_PHRASE(ui_not_exported, "Nothing has been exported", "No se ha exportado nada");
SINDARIN_PHRASE(ui_files_inside, "Files inside: {0}", "Archivos que contiene: {0}");
SINDARIN_PHRASE(ui_export_needs_name, "give it a name first", "ponle antes un nombre");
SINDARIN_PHRASE(ui_save_before_export, "The script must be saved first, so that the files that it names can be found.",
                "Antes hay que guardar el script, para poder encontrar los archivos que nombra.");
SINDARIN_PHRASE(ui_rooms_are_not_exported, "a room is exported with the script that opens it",
                "una sala se exporta junto con el script que la abre");
SINDARIN_PHRASE(ui_pause, "P&ause", "Pausar");
SINDARIN_PHRASE(ui_add_it_above, "add what it needs to the list above, and export again",
                "añade lo que necesite a la lista de arriba, y vuelve a exportar");

}  // namespace sindarin::msg
