#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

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
SINDARIN_PHRASE(ui_what_to_record,
                "A desktop opens in a window, and only what you do there is recorded.\n\nThe program to start there, "
                "with its arguments:",
                "Se abrirá un escritorio en una ventana, y solo se grabará lo que hagas en él.\n\nEl programa que se "
                "abrirá allí, con sus argumentos:");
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
SINDARIN_PHRASE(ui_running_with_pause_key, "Running. The {0} key stops it, and {1} pauses it.",
                "En marcha. La tecla {0} la detiene y {1} la pone en pausa.");
SINDARIN_PHRASE(ui_paused, "Paused. No key is down. The {0} key stops it.",
                "En pausa. No hay ninguna tecla pulsada. La tecla {0} la detiene.");
SINDARIN_PHRASE(ui_paused_with_pause_key, "Paused. The {1} key resumes it, and the {0} key stops it.",
                "En pausa. La tecla {1} la reanuda y la tecla {0} la detiene.");
SINDARIN_PHRASE(ui_going_on_in, "Resuming in {0}… Switch to the game now.", "Sigue en {0}… Pasa ahora al juego.");
SINDARIN_PHRASE(ui_stopping, "Stopping…", "Deteniendo…");
SINDARIN_PHRASE(ui_running_macros, "Running macros", "Macros en marcha");
SINDARIN_PHRASE(ui_pause_one, "Pause", "Pausar");
SINDARIN_PHRASE(ui_resume_one, "Resume", "Reanudar");
SINDARIN_PHRASE(ui_stop_one, "Stop", "Detener");
SINDARIN_PHRASE(ui_trying_a_step, "Trying one step. {0}", "Probando un paso. {0}");
SINDARIN_PHRASE(ui_step_tried, "The step has been tried.", "Ya se ha probado el paso.");
SINDARIN_PHRASE(ui_already_running,
                "{0} is already running. Stop it first, or go to the tab of another macro to start that one too.",
                "{0} ya está en marcha. Detenla primero, o pasa a la pestaña de otra macro para ejecutarla también.");
SINDARIN_PHRASE(
    ui_macro_is_clicking,
    "A macro is clicking, so that click may not have been yours. Pause the macro first, or use the keyboard.",
    "Una macro está haciendo clics, así que puede que ese no fuera tuyo. Ponla antes en pausa, o usa el teclado.");
SINDARIN_PHRASE(
    ui_macro_is_typing,
    "A macro is pressing keys, so that key may not have been yours. Pause the macro first, or use the mouse.",
    "Una macro está pulsando teclas, así que puede que esa no fuera tuya. Ponla antes en pausa, o usa el ratón.");
SINDARIN_PHRASE(ui_shared_hotkey, "{0} wants the hotkey {2}, which {1} already has. Give one of them another key.",
                "{0} quiere el atajo {2}, que ya tiene {1}. Dale otra tecla a una de las dos.");
SINDARIN_PHRASE(ui_lines_above, "The lines above are from this macro.", "Las líneas de arriba son de esta macro.");
SINDARIN_PHRASE(ui_fix_is_stale, "That line has changed since it was checked, so the fix was not made.",
                "Esa línea ha cambiado desde que se revisó, así que no se ha hecho el arreglo.");
SINDARIN_PHRASE(ui_see_what_it_saw, "The tab 'What it saw' shows what the macro last looked at.",
                "La pestaña 'Lo que vio' muestra lo último que miró la macro.");
SINDARIN_PHRASE(ui_seen_file_name, "seen_line_{0}", "visto_linea_{0}");
SINDARIN_PHRASE(ui_seen_saved,
                "The picture is beside the script, as {0}. Before you share it, look at what else it shows.",
                "La imagen está junto al script, como {0}. Antes de compartirla, mira qué más se ve en ella.");
SINDARIN_PHRASE(ui_test_added,
                "The test is at the end of the script, and its picture is beside it. {0} Press Tests to try it.",
                "La prueba está al final del script, y su imagen a su lado. {0} Pulsa Pruebas para comprobarlo.");
SINDARIN_PHRASE(ui_test_added_late,
                "The test is at the end of the script, and its picture is beside it. {0} But the script has changed "
                "since that run, so the test may pass already.",
                "La prueba está al final del script, y su imagen a su lado. {0} Pero el script ha cambiado desde "
                "aquella ejecución, así que puede que ya pase.");
SINDARIN_PHRASE(ui_test_does_not_fit,
                "The script has changed since that run, and would have errors with the test, so it was not added. Run "
                "the macro again first.",
                "El script ha cambiado desde aquella ejecución y tendría errores con la prueba, así que no se ha "
                "añadido. Vuelve a ejecutar antes la macro.");
SINDARIN_PHRASE(ui_test_not_made, "There is no test, since {0}; {2}. The picture is beside the script, as {1}.",
                "No hay prueba, porque {0}; {2}. La imagen está junto al script, como {1}.");

}  // namespace sindarin::msg
