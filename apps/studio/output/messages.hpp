#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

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
SINDARIN_PHRASE(ui_fix_heading, "Fix (Ctrl+.)", "Arreglo (Ctrl+.)");
SINDARIN_PHRASE(ui_in_code, "In code", "En el código");

SINDARIN_PHRASE(ui_event_move, "Move the pointer to {0}", "Mover el puntero a {0}");
SINDARIN_PHRASE(ui_event_moveby, "Move the mouse by {0}", "Desplazar el ratón {0}");
SINDARIN_PHRASE(ui_event_press, "Press {0}", "Pulsar {0}");
SINDARIN_PHRASE(ui_event_release, "Release {0}", "Soltar {0}");
SINDARIN_PHRASE(ui_event_keydown, "Press the key {0}", "Pulsar la tecla {0}");
SINDARIN_PHRASE(ui_event_keyup, "Release the key {0}", "Soltar la tecla {0}");
SINDARIN_PHRASE(ui_event_type, "Type {0}", "Escribir {0}");
SINDARIN_PHRASE(ui_event_erase, "Erase characters: {0}", "Borrar caracteres: {0}");
SINDARIN_PHRASE(ui_event_paste, "Paste {0}", "Pegar {0}");
SINDARIN_PHRASE(ui_event_print, "Write {0} in the console", "Mostrar {0} en la consola");
SINDARIN_PHRASE(ui_event_scroll, "Turn the wheel {0}", "Girar la rueda {0}");
SINDARIN_PHRASE(ui_event_run, "Run the program {0}", "Ejecutar el programa {0}");
SINDARIN_PHRASE(ui_event_launch, "Open the program {0}", "Abrir el programa {0}");
SINDARIN_PHRASE(ui_event_write, "Write to the file {0}", "Escribir en el archivo {0}");
SINDARIN_PHRASE(ui_event_ask, "Ask {0}", "Preguntar {0}");
SINDARIN_PHRASE(ui_event_confirm, "Ask for a yes or a no: {0}", "Pedir un sí o un no: {0}");
SINDARIN_PHRASE(ui_event_choose, "Offer a choice: {0}", "Dar a elegir: {0}");
SINDARIN_PHRASE(ui_event_status, "Show the label {0}", "Mostrar el rótulo {0}");
SINDARIN_PHRASE(ui_event_notify, "Show the notification {0}", "Mostrar el aviso {0}");
SINDARIN_PHRASE(ui_event_play, "Play the sound {0}", "Reproducir el sonido {0}");
SINDARIN_PHRASE(ui_event_highlight, "Draw a frame round {0}", "Enmarcar {0}");
SINDARIN_PHRASE(ui_event_set_clipboard, "Copy {0} to the clipboard", "Copiar {0} al portapapeles");
SINDARIN_PHRASE(ui_event_activate, "Bring the window {0} to the front", "Traer al frente la ventana {0}");
SINDARIN_PHRASE(ui_event_move_window, "Move the window {0}", "Mover la ventana {0}");
SINDARIN_PHRASE(ui_event_close_window, "Close the window {0}", "Cerrar la ventana {0}");
SINDARIN_PHRASE(ui_event_maximize, "Maximise the window {0}", "Maximizar la ventana {0}");
SINDARIN_PHRASE(ui_event_minimize, "Minimise the window {0}", "Minimizar la ventana {0}");
SINDARIN_PHRASE(ui_event_restore, "Restore the window {0}", "Restaurar la ventana {0}");
SINDARIN_PHRASE(ui_event_fire, "In the room, a stack fires: {0}", "En la sala se activa una pila: {0}");
SINDARIN_PHRASE(ui_event_unmet, "In the room, a condition is not met: {0}",
                "En la sala no se cumple una condición: {0}");
SINDARIN_PHRASE(ui_event_var, "In the room, a variable changes: {0}", "En la sala cambia una variable: {0}");
SINDARIN_PHRASE(ui_event_give, "In the room, a variable is given: {0}", "En la sala se da una variable: {0}");
SINDARIN_PHRASE(ui_event_remove, "In the room, a variable is removed: {0}", "En la sala se quita una variable: {0}");
SINDARIN_PHRASE(ui_event_skip, "In the room, a change is skipped: {0}", "En la sala se omite un cambio: {0}");
SINDARIN_PHRASE(ui_event_signal, "In the room, a signal is sent: {0}", "En la sala se envía una señal: {0}");
SINDARIN_PHRASE(ui_event_message, "In the room, a message is shown: {0}", "En la sala se muestra un mensaje: {0}");
SINDARIN_PHRASE(ui_event_beep, "Sound the bell", "Hacer sonar un pitido");
SINDARIN_PHRASE(ui_event_end, "The macro ends", "La macro termina");
SINDARIN_PHRASE(ui_event_left_button, "the left button", "el botón izquierdo");
SINDARIN_PHRASE(ui_event_right_button, "the right button", "el botón derecho");
SINDARIN_PHRASE(ui_event_middle_button, "the middle button", "el botón central");
SINDARIN_PHRASE(ui_event_upwards, "up", "hacia arriba");
SINDARIN_PHRASE(ui_event_downwards, "down", "hacia abajo");
SINDARIN_PHRASE(ui_event_leftwards, "to the left", "hacia la izquierda");
SINDARIN_PHRASE(ui_event_rightwards, "to the right", "hacia la derecha");

SINDARIN_PHRASE(ui_what_it_saw, "What it saw", "Lo que vio");
SINDARIN_PHRASE(ui_nothing_seen,
                "When a macro that looks at the screen fails, or you stop it, what it last saw appears here.",
                "Cuando una macro que mira la pantalla falla, o la detienes, aquí sale lo último que vio.");
SINDARIN_PHRASE(ui_seen_choice, "The step that looked at the screen", "El paso que miró la pantalla");
SINDARIN_PHRASE(ui_seen_picture, "The picture that the macro saw, with the region and the nearest thing outlined",
                "La imagen que vio la macro, con la región y lo más parecido marcados");
SINDARIN_PHRASE(ui_seen_comparison, "What the macro looked for, beside what it saw",
                "Lo que buscaba la macro, junto a lo que vio");
SINDARIN_PHRASE(ui_seen_wanted, "Looked for", "Buscaba");
SINDARIN_PHRASE(ui_seen_nearest, "The nearest", "Lo más parecido");
SINDARIN_PHRASE(ui_seen_found, "Found", "Encontró");
SINDARIN_PHRASE(ui_seen_read, "Saw", "Vio");
SINDARIN_PHRASE(ui_seen_nothing, "Nothing", "Nada");
SINDARIN_PHRASE(ui_seen_alike, "{0}% alike", "Parecido: {0} %");
SINDARIN_PHRASE(ui_seen_asked, "Asks for {0}%", "Pide: {0} %");
SINDARIN_PHRASE(ui_seen_error, "It failed at {0}: {1}", "Falló en {0}: {1}");
SINDARIN_PHRASE(ui_seen_hidden, "The pictures are hidden while a macro is running, since it might find them here.",
                "Las imágenes se ocultan mientras hay una macro en marcha, porque podría encontrarlas aquí.");
SINDARIN_PHRASE(ui_make_test, "Make a test of this", "Crear una prueba con esto");
SINDARIN_PHRASE(ui_save_seen, "Save the picture", "Guardar la imagen");

}  // namespace sindarin::msg
