#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    ui_usage,
    "Usage: sindarin-studio [FILE...]\nWrites, runs and debugs Sindarin macros. Opening a file never runs it.",
    "Uso: sindarin-studio [ARCHIVO...]\nEscribe, ejecuta y depura macros de Sindarin. Abrir un archivo nunca lo "
    "ejecuta.");
SINDARIN_PHRASE(
    ui_first_script,
    "// Welcome! This script is safe to run: it only prints and reads the screen.\n// Press F5 to run it. The Pause "
    "key stops any macro.\n\nLocation corner = [10, 10]\nColor red = [200, 30, 30]\n\nrepeat 3 times {{\n  print \"The "
    "colour at \" + corner + \" is \" + color corner\n  wait 500 msec\n}}\nif color corner != red print \"It is not "
    "red.\"\n\n// Next: open the Location tab above, and press Capture.\n",
    "// ¡Hola! Puedes ejecutar este script sin miedo: solo escribe mensajes y lee la pantalla.\n// Pulsa F5 para "
    "ejecutarlo. La tecla Pausa detiene cualquier macro.\n\nLocation esquina = [10, 10]\nColor rojo = [200, 30, "
    "30]\n\nrepeat 3 times {{\n  print \"El color en \" + esquina + \" es \" + color esquina\n  wait 500 msec\n}}\nif "
    "color esquina != rojo print \"No es rojo.\"\n\n// Después: abre arriba la pestaña Location y pulsa Capturar.\n");
SINDARIN_PHRASE(ui_menu_file, "&File", "&Archivo");
SINDARIN_PHRASE(ui_menu_edit, "&Edit", "&Editar");
SINDARIN_PHRASE(ui_menu_run, "&Macro", "&Macro");
SINDARIN_PHRASE(ui_menu_view, "&View", "&Ver");
SINDARIN_PHRASE(ui_menu_examples, "E&xamples", "E&jemplos");
SINDARIN_PHRASE(ui_menu_help, "&Help", "A&yuda");
SINDARIN_PHRASE(ui_new, "&New", "&Nuevo");
SINDARIN_PHRASE(ui_load, "&Load…", "&Cargar…");
SINDARIN_PHRASE(ui_recent, "&Recent files", "Archivos &recientes");
SINDARIN_PHRASE(ui_no_recent, "None yet", "Ninguno todavía");
SINDARIN_PHRASE(ui_save, "&Save", "&Guardar");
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
SINDARIN_PHRASE(ui_complete, "Complete the &word", "Completar la pa&labra");
SINDARIN_PHRASE(ui_format, "F&ormat the script", "Dar &formato al script");
SINDARIN_PHRASE(ui_run, "&Run", "&Ejecutar");
SINDARIN_PHRASE(ui_stop, "&Stop", "&Detener");
SINDARIN_PHRASE(ui_private_run, "Run on a &private desktop…", "Ejecutar en un escritorio &privado…");
SINDARIN_PHRASE(ui_dry_run, "Dr&y run", "&Simular");
SINDARIN_PHRASE(ui_run_tests, "Run the &tests", "Ejecutar las p&ruebas");
SINDARIN_PHRASE(ui_record, "R&ecord", "&Grabar");
SINDARIN_PHRASE(ui_debug, "&Debug", "Dep&urar");
SINDARIN_PHRASE(ui_continue, "&Continue", "&Continuar");
SINDARIN_PHRASE(ui_step_over, "Step &over", "&Avanzar un paso");
SINDARIN_PHRASE(ui_step_in, "Step &in", "E&ntrar");
SINDARIN_PHRASE(ui_step_out, "Step o&ut", "Sa&lir de la función");
SINDARIN_PHRASE(ui_breakpoint, "Set or clear a &breakpoint", "Poner o quitar un punto de &interrupción");
SINDARIN_PHRASE(ui_language, "&Language · Idioma", "&Idioma · Language");
SINDARIN_PHRASE(ui_as_the_system, "As the &system", "Como el &sistema");
SINDARIN_PHRASE(ui_english, "&English", "&English");
SINDARIN_PHRASE(ui_spanish, "Es&pañol", "Es&pañol");
SINDARIN_PHRASE(ui_colours, "&Colours", "&Colores");
SINDARIN_PHRASE(ui_light, "&Light", "&Claros");
SINDARIN_PHRASE(ui_dark, "&Dark", "&Oscuros");
SINDARIN_PHRASE(ui_larger, "L&arger text", "Texto más &grande");
SINDARIN_PHRASE(ui_smaller, "&Smaller text", "Texto más &pequeño");
SINDARIN_PHRASE(ui_next_pane, "&Next pane", "Panel &siguiente");
SINDARIN_PHRASE(ui_explain, "&Explain the word at the cursor", "&Explicar la palabra del cursor");
SINDARIN_PHRASE(ui_about, "&About", "&Acerca de");
SINDARIN_PHRASE(ui_about_text, "Sindarin Studio {0}, under the MIT licence.\nIt uses Qt {1}, under the LGPL.",
                "Sindarin Studio {0}, con licencia MIT.\nUsa Qt {1}, con licencia LGPL.");
SINDARIN_PHRASE(ui_tool_bar, "Tool bar", "Barra de herramientas");
SINDARIN_PHRASE(ui_cursor_position, "Cursor position", "Posición del cursor");
SINDARIN_PHRASE(ui_line_and_column, "Line {0}, column {1}", "Línea {0}, columna {1}");
SINDARIN_PHRASE(ui_script, "Script", "Texto del script");
SINDARIN_PHRASE(ui_open_scripts, "Open scripts", "Scripts abiertos");
SINDARIN_PHRASE(ui_completions, "Suggestions", "Sugerencias");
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
SINDARIN_PHRASE(ui_no_drafts, "A crash would lose your unsaved work, since no copy of it can be kept: {0}",
                "Un cierre inesperado perdería tu trabajo sin guardar, porque no se puede conservar una copia: {0}");
SINDARIN_PHRASE(ui_settings_not_saved, "The settings could not be saved: {0}",
                "No se han podido guardar los ajustes: {0}");
SINDARIN_PHRASE(ui_offer_drafts,
                "The Studio did not close properly, and has kept unsaved work: {0}.\n\nDo you want it back?",
                "El Studio no se cerró bien, y ha conservado trabajo sin guardar: {0}.\n\n¿Quieres recuperarlo?");
SINDARIN_PHRASE(ui_a_new_script, "a new script", "un script nuevo");
SINDARIN_PHRASE(ui_recover, "&Recover", "&Recuperar");
SINDARIN_PHRASE(ui_later, "Ask &next time", "Preguntar la &próxima vez");
SINDARIN_PHRASE(ui_cannot_format, "the script has mistakes of syntax, which must be mended before it can be formatted",
                "el script tiene errores de sintaxis, que hay que corregir antes de darle formato");
SINDARIN_PHRASE(ui_find_what, "Find", "Buscar");
SINDARIN_PHRASE(ui_replace_with, "Replace with", "Reemplazar por");
SINDARIN_PHRASE(ui_next, "Next", "Siguiente");
SINDARIN_PHRASE(ui_previous, "Previous", "Anterior");
SINDARIN_PHRASE(ui_match_case, "Match case", "Distinguir mayúsculas");
SINDARIN_PHRASE(ui_replace_one, "Replace", "Reemplazar");
SINDARIN_PHRASE(ui_replace_all, "Replace all", "Reemplazar todo");
SINDARIN_PHRASE(ui_close_search, "Close the search", "Cerrar la búsqueda");
SINDARIN_PHRASE(ui_not_found, "Not found", "No se encuentra");
SINDARIN_PHRASE(ui_replaced, "Replaced: {0}", "Reemplazos: {0}");
SINDARIN_PHRASE(ui_helpers, "Window and variables", "Ventana y variables");
SINDARIN_PHRASE(ui_insert, "Put this line at the top of the script", "Poner esta línea al principio del script");
SINDARIN_PHRASE(ui_name, "Name", "Nombre");
SINDARIN_PHRASE(ui_give_a_name, "Give the variable a name. The arrow then puts it at the top of the script.",
                "Ponle un nombre a la variable. Luego la flecha la baja al principio del script.");
SINDARIN_PHRASE(ui_x, "X", "X");
SINDARIN_PHRASE(ui_y, "Y", "Y");
SINDARIN_PHRASE(ui_r, "R", "R");
SINDARIN_PHRASE(ui_g, "G", "G");
SINDARIN_PHRASE(ui_b, "B", "B");
SINDARIN_PHRASE(ui_swatch, "Sample of the colour", "Muestra del color");
SINDARIN_PHRASE(ui_capture, "Capture", "Capturar");
SINDARIN_PHRASE(ui_capture_both, "Capture location and colour", "Capturar posición y color");
SINDARIN_PHRASE(ui_capture_from_location, "Capture from the location", "Capturar desde Location");
SINDARIN_PHRASE(ui_key, "Key", "Tecla");
SINDARIN_PHRASE(ui_press_a_key, "press it here", "púlsala aquí");
SINDARIN_PHRASE(ui_choose_a_key, "Click in the Key field, and press a key.",
                "Haz clic en el campo Tecla y pulsa una tecla.");
SINDARIN_PHRASE(ui_value, "Value", "Valor");
SINDARIN_PHRASE(ui_not_a_number, "a Number is a whole number of up to 18 digits, with no points or commas",
                "un Number es un número entero de hasta 18 cifras, sin puntos ni comas");
SINDARIN_PHRASE(ui_thumbnail, "The captured image", "La imagen capturada");
SINDARIN_PHRASE(ui_tolerance, "Tolerance", "Tolerancia");
SINDARIN_PHRASE(ui_show_matches, "Show where it matches", "Ver dónde coincide");
SINDARIN_PHRASE(ui_capture_an_image, "Press Capture, and drag a box round the thing to find.",
                "Pulsa Capturar y arrastra un recuadro sobre lo que hay que buscar.");
SINDARIN_PHRASE(ui_name_is_file_name, "the picture's file is called after the variable",
                "el archivo de la imagen se llama como la variable");
SINDARIN_PHRASE(ui_save_script_first, "The picture is kept beside the script, so the script must be saved first.",
                "La imagen se guarda junto al script, así que antes hay que guardar el script.");
SINDARIN_PHRASE(ui_replace_picture, "There is already a file called {0} beside the script. Replace it?",
                "Ya hay un archivo llamado {0} junto al script. ¿Reemplazarlo?");
SINDARIN_PHRASE(ui_no_match, "it matches nowhere now", "ahora no coincide en ningún sitio");
SINDARIN_PHRASE(ui_one_match, "it matches at {0}", "coincide en {0}");
SINDARIN_PHRASE(ui_several_matches, "it matches in {0} places, first at {1}",
                "coincide en {0} sitios; el primero, {1}");
SINDARIN_PHRASE(ui_click_a_point, "Click on a point, or use the arrow keys and Enter. Escape cancels.",
                "Haz clic en un punto, o usa las flechas e Intro. Escape cancela.");
SINDARIN_PHRASE(ui_drag_a_region, "Drag a box, or mark two corners with the arrow keys and Enter. Escape cancels.",
                "Arrastra un recuadro, o marca dos esquinas con las flechas e Intro. Escape cancela.");
SINDARIN_PHRASE(ui_click_a_window, "Click on the window that the macro is for. Escape cancels.",
                "Haz clic en la ventana a la que va dirigida la macro. Escape cancela.");
SINDARIN_PHRASE(ui_matches_shown, "Matches: {0}. Click or press Escape to go back.",
                "Coincidencias: {0}. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_window, "Window", "Ventana");
SINDARIN_PHRASE(ui_no_window, "None: the whole screen", "Ninguna: toda la pantalla");
SINDARIN_PHRASE(ui_pick_window, "Pick by clicking", "Elegir con un clic");
SINDARIN_PHRASE(ui_countdown, "Countdown", "Cuenta atrás");
SINDARIN_PHRASE(ui_stop_key, "Stop key", "Tecla de parada");
SINDARIN_PHRASE(ui_why_attach, "With a window chosen, coordinates follow it and no key reaches another.",
                "Si eliges una ventana, las coordenadas la siguen y ninguna tecla llega a otra.");
SINDARIN_PHRASE(ui_script_attaches, "The script attaches to {0} by itself, so that is the window in use.",
                "El script ya se une a {0}, así que esa es la ventana que se usa.");
SINDARIN_PHRASE(ui_output, "Results", "Resultados");
SINDARIN_PHRASE(ui_console, "Console", "Consola");
SINDARIN_PHRASE(ui_problems, "Problems", "Problemas");
SINDARIN_PHRASE(ui_timeline, "Timeline", "Cronología");
SINDARIN_PHRASE(ui_tests, "Tests", "Pruebas");
SINDARIN_PHRASE(ui_debugger, "Debugger", "Depurador");
SINDARIN_PHRASE(ui_help, "Help", "Ayuda");
SINDARIN_PHRASE(ui_place, "Where", "Dónde");
SINDARIN_PHRASE(ui_problem, "Problem", "Problema");
SINDARIN_PHRASE(ui_time, "Time", "Tiempo");
SINDARIN_PHRASE(ui_event, "Event", "Evento");
SINDARIN_PHRASE(ui_result, "Result", "Resultado");
SINDARIN_PHRASE(ui_test, "Test", "Prueba");
SINDARIN_PHRASE(ui_variable, "Variable", "Variable");
SINDARIN_PHRASE(ui_variables, "Variables", "Variables");
SINDARIN_PHRASE(ui_type, "Type", "Tipo");
SINDARIN_PHRASE(ui_calls, "Call chain", "Cadena de llamadas");
SINDARIN_PHRASE(ui_top_level, "(the script)", "(el script)");
SINDARIN_PHRASE(ui_topics, "Topics", "Temas");
SINDARIN_PHRASE(ui_test_report, "Why the test failed", "Por qué ha fallado la prueba");
SINDARIN_PHRASE(ui_timeline_map, "The pointer's path and the clicks, over the screen",
                "El recorrido del puntero y los clics, sobre la pantalla");
SINDARIN_PHRASE(ui_console_is_empty, "What the script prints, and its errors, appear here.",
                "Aquí salen los mensajes del script y sus errores.");
SINDARIN_PHRASE(ui_no_problems, "No problems found.", "No se ha encontrado ningún problema.");
SINDARIN_PHRASE(ui_timeline_is_empty, "Dry run (F7) shows here what the macro would do, without doing it.",
                "Simular (F7) muestra aquí lo que haría la macro, sin hacerlo.");
SINDARIN_PHRASE(ui_tests_are_empty, "Tests (Ctrl+T) runs the script's 'test' blocks.",
                "Pruebas (Ctrl+T) ejecuta los bloques 'test' del script.");
SINDARIN_PHRASE(ui_variables_are_empty, "Click on a line's number to set a breakpoint, and press Debug.",
                "Haz clic en el número de una línea para poner un punto de interrupción, y pulsa Depurar.");
SINDARIN_PHRASE(ui_help_is_empty, "Choose a topic, or press F1 on a word of the script.",
                "Elige un tema, o pulsa F1 sobre una palabra del script.");
SINDARIN_PHRASE(ui_getting_ready, "Getting ready…", "Preparando…");
SINDARIN_PHRASE(ui_simulating, "Simulating. Nothing is sent.", "Simulando. No se envía nada.");
SINDARIN_PHRASE(ui_starting_in, "Starting in {0}… Switch to the game now. The {1} key cancels.",
                "Empieza en {0}… Pasa ahora al juego. La tecla {1} cancela.");
SINDARIN_PHRASE(ui_running, "Running. The {0} key stops it.", "En marcha. La tecla {0} la detiene.");
SINDARIN_PHRASE(ui_halted, "Halted at {0}. No key is down. F10 takes a step, and F5 goes on.",
                "Parada en {0}. No hay ninguna tecla pulsada. F10 da un paso y F5 continúa.");
SINDARIN_PHRASE(
    ui_recording_all, "Recording every key and click outside this window, passwords included. The {0} key ends it.",
    "Grabando todas las teclas y clics fuera de esta ventana, contraseñas incluidas. La tecla {0} termina.");
SINDARIN_PHRASE(ui_recording_window, "Recording keys, passwords included, and clicks in {0}. The {1} key ends it.",
                "Grabando teclas, contraseñas incluidas, y clics en {0}. La tecla {1} termina.");
SINDARIN_PHRASE(ui_what_to_launch,
                "The macro gets a desktop of its own, in a window, and you keep your mouse and keyboard.\n\nThe "
                "program to start there, with its arguments:",
                "La macro tendrá un escritorio propio, en una ventana, y tú conservas el ratón y el teclado.\n\nEl "
                "programa que se abrirá allí, con sus argumentos:");
SINDARIN_PHRASE(ui_question_cancelled, "the question was cancelled", "se ha cancelado la pregunta");
SINDARIN_PHRASE(ui_worker_died, "the macro's process ended unexpectedly",
                "el proceso de la macro ha terminado de forma inesperada");
SINDARIN_PHRASE(ui_ended, "Finished.", "Terminado.");
SINDARIN_PHRASE(ui_ended_with_status, "Finished, with status {0}.", "Terminado, con estado {0}.");
SINDARIN_PHRASE(ui_ended_stopped, "Stopped.", "Detenido.");
SINDARIN_PHRASE(ui_ended_in_error, "It ended with an error.", "Ha terminado con un error.");
SINDARIN_PHRASE(ui_ended_at_limit, "The dry run ends here: it shows one hour or 20,000 events at most.",
                "La simulación termina aquí: muestra como mucho una hora o 20.000 eventos.");
SINDARIN_PHRASE(ui_recorded, "The recording is in the script.", "La grabación está en el script.");
SINDARIN_PHRASE(ui_nothing_recorded, "Nothing was recorded.", "No se ha grabado nada.");
SINDARIN_PHRASE(ui_no_tests, "The script has no 'test' block.", "El script no tiene ningún bloque 'test'.");
SINDARIN_PHRASE(ui_test_totals, "Tests passed: {0}. Failed: {1}.", "Pruebas superadas: {0}. Fallidas: {1}.");
SINDARIN_PHRASE(ui_pause_key, "Pause", "Pausa");
SINDARIN_PHRASE(ui_next_file, "Next &file", "Archivo sig&uiente");
SINDARIN_PHRASE(ui_previous_file, "&Previous file", "Archivo &anterior");
SINDARIN_PHRASE(ui_new_room, "New &Wired room", "Nueva sala &Wired");
SINDARIN_PHRASE(ui_room_floor, "The room's floor", "El suelo de la sala");
SINDARIN_PHRASE(ui_room_parts, "Variables, furni and stacks", "Variables, furnis y pilas");
SINDARIN_PHRASE(ui_stack, "Stack", "Pila");
SINDARIN_PHRASE(ui_add, "Add", "Añadir");
SINDARIN_PHRASE(ui_change, "Change…", "Cambiar…");
SINDARIN_PHRASE(ui_remove, "Remove", "Quitar");
SINDARIN_PHRASE(ui_up, "Up", "Subir");
SINDARIN_PHRASE(ui_down, "Down", "Bajar");
SINDARIN_PHRASE(ui_play, "Play", "Jugar");
SINDARIN_PHRASE(ui_end_play, "End play", "Dejar de jugar");
SINDARIN_PHRASE(ui_floor_advice, "Double-click a tile for a furni, and drag to move it.",
                "Doble clic en una baldosa pone un furni; arrástralo para moverlo.");
SINDARIN_PHRASE(ui_mend_to_play, "Mend the errors under Problems to play.",
                "Corrige los errores de Problemas para poder jugar.");
SINDARIN_PHRASE(ui_mend_the_text, "Part of the text cannot be read. Mend it there first.",
                "Parte del texto no se entiende. Corrígela allí primero.");
SINDARIN_PHRASE(ui_kept, "It is kept", "Se conserva");
SINDARIN_PHRASE(ui_first_value, "First value", "Valor inicial");
SINDARIN_PHRASE(ui_not_held, "does not have it", "no la tiene");
SINDARIN_PHRASE(ui_any_value, "With any value", "Con cualquier valor");
SINDARIN_PHRASE(ui_a_variable, "A variable…", "Una variable…");
SINDARIN_PHRASE(ui_try_it, "Example, if it is worth", "Ejemplo, si vale");
SINDARIN_PHRASE(ui_stays_as_it_was, "it stays as it was", "se queda como estaba");
SINDARIN_PHRASE(ui_show_advanced, "… show advanced", "… mostrar avanzadas");
SINDARIN_PHRASE(ui_global_variables, "Global variables", "Variables Globales");
SINDARIN_PHRASE(ui_context_variables, "Context variables", "Variables de Contexto");
SINDARIN_PHRASE(ui_holder, "Held by", "De quién");
SINDARIN_PHRASE(ui_no_values, "Nothing holds a variable yet.", "Todavía nadie tiene ninguna variable.");
SINDARIN_PHRASE(ui_enter, "Enters", "Entra");
SINDARIN_PHRASE(ui_leave, "Leaves", "Sale");
SINDARIN_PHRASE(ui_says, "Says", "Dice");
SINDARIN_PHRASE(ui_signal_to, "Signal to", "Señal a");
SINDARIN_PHRASE(ui_then_enter, "type, then Enter", "escribe y pulsa Intro");
SINDARIN_PHRASE(ui_on_the_floor, "On the floor", "En el suelo");
SINDARIN_PHRASE(ui_walk_there, "Walk to the tile", "Caminar a la baldosa");
SINDARIN_PHRASE(ui_click_there, "Click what is there", "Hacer clic en lo que haya");
SINDARIN_PHRASE(ui_advance, "Let it pass", "Dejarlo pasar");
SINDARIN_PHRASE(ui_room_clock, "The room has been open for {0} s.", "La sala lleva abierta {0} s.");
SINDARIN_PHRASE(ui_more_lines, "{0} more lines are not shown.", "No se muestran otras {0} líneas.");
SINDARIN_PHRASE(ui_room_too_busy, "the room was still busy after three seconds, so the rest was dropped",
                "la sala seguía ocupada tras tres segundos, así que se ha descartado el resto");

}  // namespace sindarin::msg
