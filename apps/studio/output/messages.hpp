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

}  // namespace sindarin::msg
