#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(verdict_fine, "ok", "bien");
SINDARIN_PHRASE(verdict_limited, "warning", "aviso");
SINDARIN_PHRASE(verdict_broken, "problem", "problema");
SINDARIN_PHRASE(macros_can_run, "Macros can run on this desktop.", "Las macros pueden ejecutarse en este escritorio.");
SINDARIN_PHRASE(macros_cannot_run, "Macros cannot run on this desktop; --dry-run does not need one.",
                "Las macros no pueden ejecutarse en este escritorio; --dry-run no lo necesita.");

SINDARIN_PHRASE(
    usage,
    "Sindarin runs macros: scripts that move the mouse, press keys and read the screen.\n"
    "\n"
    "  sindarin [run] [options] FILE [ARG...]   Runs a script; FILE may be - for standard input\n"
    "  sindarin check [--json] FILE...          Looks for mistakes without running\n"
    "  sindarin test [--seed N] PATH...         Runs the tests of scripts, or of folders of them\n"
    "  sindarin fmt [--check] FILE...           Tidies the layout of scripts\n"
    "  sindarin state [--reset] FILE            Shows or clears a script's stored variables\n"
    "  sindarin panel FILE                      Opens a small window to set up, start and stop a macro\n"
    "  sindarin export FILE -o OUT              Makes a bundle (NAME.sdz) or a program to give away\n"
    "      [--add PATH]...                      Puts another file or folder in it\n"
    "  sindarin pick                            Shows the Location and Color of your next click\n"
    "  sindarin record [--attach T] [-o FILE]   Writes a script from what you do, until Pause\n"
    "      [--private-desktop --launch CMD]     Records that program on a desktop of its own\n"
    "  sindarin doctor                          Says what works on this desktop\n"
    "  sindarin doctor --self-test              Tries keys, clicks and pixels on a window of its own\n"
    "  sindarin setup [--remove] [--yes]        Installs what a Wayland desktop needs, or removes it\n"
    "  sindarin lsp                             Serves an editor such as VS Code or Neovim\n"
    "  sindarin help [NAME]                     Explains a command, a type, 'keys' or 'operators'\n"
    "  sindarin --version\n"
    "\n"
    "To stop a macro, press the Pause key, or Ctrl-C in its terminal.\n",
    "Sindarin ejecuta macros: scripts que mueven el ratón, pulsan teclas y leen la pantalla.\n"
    "\n"
    "  sindarin [run] [opciones] ARCHIVO [ARG...]   Ejecuta un script; con - lee la entrada estándar\n"
    "  sindarin check [--json] ARCHIVO...           Busca errores sin ejecutar nada\n"
    "  sindarin test [--seed N] RUTA...             Ejecuta las pruebas de scripts o de carpetas\n"
    "  sindarin fmt [--check] ARCHIVO...            Ordena el formato de los scripts\n"
    "  sindarin state [--reset] ARCHIVO             Muestra o borra las variables guardadas\n"
    "  sindarin panel ARCHIVO                       Abre una ventanita para ajustar y usar una macro\n"
    "  sindarin export ARCHIVO -o SALIDA            Crea un paquete (NOMBRE.sdz) o un programa para dar\n"
    "      [--add RUTA]...                          Le añade otro archivo o una carpeta\n"
    "  sindarin pick                                Muestra el Location y el Color de tu próximo clic\n"
    "  sindarin record [--attach T] [-o ARCHIVO]    Escribe un script con lo que hagas, hasta Pausa\n"
    "      [--private-desktop --launch ORDEN]       Graba ese programa en un escritorio propio\n"
    "  sindarin doctor                              Dice qué funciona en este escritorio\n"
    "  sindarin doctor --self-test                  Prueba teclas, clics y píxeles en su propia ventana\n"
    "  sindarin setup [--remove] [--yes]            Instala lo que necesita un escritorio Wayland, o lo quita\n"
    "  sindarin lsp                                 Atiende a un editor, como VS Code o Neovim\n"
    "  sindarin help [NOMBRE]                       Explica un comando, un tipo, 'keys' u 'operators'\n"
    "  sindarin --version\n"
    "\n"
    "Para detener una macro, pulsa la tecla Pausa, o Ctrl-C en su terminal.\n");
SINDARIN_PHRASE(heading_run_options, "Options of run:", "Opciones de run:");
SINDARIN_PHRASE(heading_commands, "Commands:", "Comandos:");
SINDARIN_PHRASE(heading_statements, "Statements:", "Sentencias:");
SINDARIN_PHRASE(heading_types, "Types:", "Tipos:");
SINDARIN_PHRASE(heading_other_topics, "Other topics:", "Otros temas:");
SINDARIN_PHRASE(see_also_names, "Also: {0}", "También: {0}");
SINDARIN_PHRASE(no_such_topic, "there is no help on {0}", "no hay ayuda sobre {0}");
SINDARIN_PHRASE(value_text, "TEXT", "TEXTO");
SINDARIN_PHRASE(value_file, "FILE", "ARCHIVO");
SINDARIN_PHRASE(value_time, "TIME", "HORA");
SINDARIN_PHRASE(value_duration, "DURATION", "DURACIÓN");
SINDARIN_PHRASE(flag_text, "Runs this text instead of a file", "Ejecuta este texto en lugar de un archivo");
SINDARIN_PHRASE(flag_dry_run, "Sends nothing, and shows what would happen", "No envía nada y muestra lo que pasaría");
SINDARIN_PHRASE(flag_screen, "The PNG or BMP picture that a dry run sees", "La imagen PNG o BMP que ve --dry-run");
SINDARIN_PHRASE(flag_now, "When a dry run starts, as 2026-03-09T14:05:07",
                "Cuándo empieza --dry-run, como 2026-03-09T14:05:07");
SINDARIN_PHRASE(flag_allow_sleep, "Lets the computer sleep while the macro works",
                "Deja que el ordenador se suspenda durante la macro");
SINDARIN_PHRASE(flag_trace, "Writes every event to a file", "Escribe cada evento en un archivo");
SINDARIN_PHRASE(flag_max_time, "Ends the run after 90, 1.5s, 500ms, 10min, 2h...",
                "Termina al cabo de 90, 1.5s, 500ms, 10min, 2h...");
SINDARIN_PHRASE(flag_delay, "Counts down before starting", "Hace una cuenta atrás antes de empezar");
SINDARIN_PHRASE(flag_json, "Writes the result as JSON", "Escribe el resultado como JSON");
SINDARIN_PHRASE(flag_given_twice, "the option {0} can be given only once", "la opción {0} solo se puede dar una vez");
SINDARIN_PHRASE(flag_needs_other, "the option {0} only works with {1}", "la opción {0} solo funciona con {1}");
SINDARIN_PHRASE(flag_after_script, "{0} comes after the script, so it would be an argument that the script never reads",
                "{0} va después del script, así que sería un argumento que el script nunca lee");
SINDARIN_PHRASE(put_flags_first, "put the options before the script's name",
                "pon las opciones antes del nombre del script");
SINDARIN_PHRASE(bad_time, "{0} needs a real date and time such as 2026-03-09T14:05:07, not {1}",
                "{0} necesita una fecha y hora válidas como 2026-03-09T14:05:07, no {1}");
SINDARIN_PHRASE(no_script_given, "no script was given", "no se ha indicado ningún script");
SINDARIN_PHRASE(neither_command_nor_file, "there is no such file or command as {0}",
                "no existe ningún archivo ni comando llamado {0}");
SINDARIN_PHRASE(trace_would_overwrite, "the trace would overwrite {0}, which this run needs",
                "la traza sobrescribiría {0}, que esta ejecución necesita");
SINDARIN_PHRASE(is_no_trace, "the trace would overwrite {0}, which is not an earlier trace",
                "la traza sobrescribiría {0}, que no es una traza anterior");
SINDARIN_PHRASE(starting_in, "starting in {0}", "empieza dentro de {0}");
SINDARIN_PHRASE(stopped_by_user, "stopped by the user", "detenido por el usuario");
SINDARIN_PHRASE(time_is_up, "the run ended at its time limit of {0} (--max-time)",
                "la ejecución ha terminado al llegar a su límite de tiempo, {0} (--max-time)");
SINDARIN_PHRASE(value_key, "KEY", "TECLA");
SINDARIN_PHRASE(value_mode, "MODE", "MODO");
SINDARIN_PHRASE(value_command, "'PROGRAM ARGS'", "'PROGRAMA ARGS'");
SINDARIN_PHRASE(flag_stop_key, "The key that stops the macro, instead of Pause",
                "La tecla que detiene la macro, en vez de Pausa");
SINDARIN_PHRASE(flag_pause_key, "A key that pauses the macro, and lets it go on",
                "Una tecla que pausa la macro y la reanuda");
SINDARIN_PHRASE(value_setting, "NAME=VALUE", "NOMBRE=VALOR");
SINDARIN_PHRASE(flag_set, "Changes one of the macro's settings for this run",
                "Cambia un ajuste de la macro solo por esta vez");
SINDARIN_PHRASE(flag_private_desktop, "Runs on a desktop of its own: hidden or window",
                "Usa un escritorio propio: hidden (oculto) o window");
SINDARIN_PHRASE(flag_launch, "Starts a program on the private desktop first",
                "Abre antes un programa en el escritorio privado");
SINDARIN_PHRASE(bad_desktop_mode, "--private-desktop can be 'hidden' or 'window', not {0}",
                "--private-desktop puede ser 'hidden' o 'window', no {0}");
SINDARIN_PHRASE(click_to_pick, "click anywhere; the click reaches no program. {0} cancels",
                "haz clic donde quieras; el clic no llega a ningún programa. {0} cancela");
SINDARIN_PHRASE(flag_seed, "Makes 'random' give the same numbers each time",
                "Hace que 'random' dé siempre los mismos números");
SINDARIN_PHRASE(bad_seed, "--seed needs a whole number, not {0}", "--seed necesita un número entero, no {0}");
SINDARIN_PHRASE(not_formatted, "{0} is not formatted", "{0} no tiene el formato estándar");
SINDARIN_PHRASE(heading_functions, "Functions:", "Funciones:");
SINDARIN_PHRASE(no_tests, "no 'test' block was found", "no se ha encontrado ningún bloque 'test'");
SINDARIN_PHRASE(value_title, "TITLE", "TÍTULO");
SINDARIN_PHRASE(flag_attach, "Binds the script to that window, as 'attach' does",
                "Une el script a esa ventana, como hace 'attach'");
SINDARIN_PHRASE(recording_all, "recording every key that you press, passwords included, and every click. {0} ends it",
                "se están grabando todas las teclas que pulses, contraseñas incluidas, y todos los clics. {0} termina");
SINDARIN_PHRASE(recording_window, "recording the keys and clicks that go to {0}, passwords included. {1} ends it",
                "se están grabando las teclas y los clics que van a {0}, contraseñas incluidas. {1} termina");
SINDARIN_PHRASE(recording_exists, "{0} already exists, and a recording never overwrites a file",
                "{0} ya existe, y una grabación nunca sobrescribe un archivo");
SINDARIN_PHRASE(recording_goes_on,
                "the recording goes on; if it cannot be saved at its end, the script goes to standard output",
                "la grabación continúa; si al terminar no se puede guardar, el script irá a la salida estándar");
SINDARIN_PHRASE(choose_another_file, "choose another name", "elige otro nombre");
SINDARIN_PHRASE(name_file_with_o, "to name the script's file, put -o before it",
                "para indicar el archivo del script, pon -o delante");
SINDARIN_PHRASE(nothing_recorded, "nothing was recorded", "no se ha grabado nada");
SINDARIN_PHRASE(recording_saved, "the script is in {0}", "el script está en {0}");

SINDARIN_PHRASE(nothing_stored, "{0} has no stored variables", "{0} no tiene variables guardadas");

SINDARIN_PHRASE(room_is_no_script, "{0} is a room, not a script", "{0} es una sala, no un script");

SINDARIN_PHRASE(nothing_to_set_up, "This desktop needs nothing installed.",
                "Este escritorio no necesita que se instale nada.");
SINDARIN_PHRASE(nothing_to_remove, "Nothing is installed for this desktop.",
                "No hay nada instalado para este escritorio.");
SINDARIN_PHRASE(go_ahead, "Go ahead? [y/N]", "¿Continuar? [s/N]");
SINDARIN_PHRASE(nothing_changed, "Nothing was changed.", "No se ha cambiado nada.");

}  // namespace sindarin::msg
