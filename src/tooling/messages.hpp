#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(heading_example, "Example:", "Ejemplo:");
SINDARIN_PHRASE(test_passed, "ok", "bien");
SINDARIN_PHRASE(test_failed, "FAIL", "FALLO");
SINDARIN_PHRASE(test_length, "{0} simulated", "{0} de simulación");
SINDARIN_PHRASE(test_too_long, "the test was still running after 24 simulated hours",
                "la prueba seguía en marcha tras 24 horas simuladas");
SINDARIN_PHRASE(bound_with_within, "put an endless part inside 'within', or give 'wait until' a time-out",
                "pon lo que no termina dentro de un 'within', o dale un tiempo límite a 'wait until'");
SINDARIN_PHRASE(last_events, "The last events, in milliseconds:", "Los últimos eventos, en milisegundos:");
SINDARIN_PHRASE(no_events, "Nothing had been sent.", "No se había enviado nada.");
SINDARIN_PHRASE(help_here, "Clicks wherever the pointer is, without moving it.",
                "Hace clic donde esté el puntero, sin moverlo.");
SINDARIN_PHRASE(help_by,
                "'by' moves the mouse a distance, which a game that has captured it reads as a turn. 'over' spreads "
                "any move over that time.",
                "'by' mueve el ratón una distancia, lo que un juego que lo ha capturado entiende como un giro. 'over' "
                "reparte cualquier movimiento a lo largo de ese tiempo.");
SINDARIN_PHRASE(help_if, "Runs a command or block if the condition is not 0, and otherwise the one after 'else'.",
                "Ejecuta un comando o bloque si la condición no es 0; si lo es, ejecuta el que sigue a 'else'.");
SINDARIN_PHRASE(help_while, "Runs a command or block again and again, as long as the condition is not 0.",
                "Ejecuta un comando o bloque una y otra vez, mientras la condición no sea 0.");
SINDARIN_PHRASE(help_repeat, "Runs a command or block that many times. The count is worked out once.",
                "Ejecuta un comando o bloque tantas veces como se indique. La cuenta se calcula una sola vez.");
SINDARIN_PHRASE(help_break, "Leaves the innermost loop.", "Sale del bucle más interno.");
SINDARIN_PHRASE(help_exit, "Ends the whole run, also from a called script. exit(n) sets its status.",
                "Termina toda la ejecución, también desde un script llamado. exit(n) fija su estado de salida.");
SINDARIN_PHRASE(help_call,
                "Runs another script, found from this one's folder. It sees the arguments as $1, $2..., and can change "
                "those that are variables.",
                "Ejecuta otro script, que se busca desde la carpeta de este. Recibe los argumentos como $1, $2..., y "
                "puede cambiar los que sean variables.");
SINDARIN_PHRASE(help_begin, "Makes one block of several commands, as curly brackets do.",
                "Agrupa varios comandos en un bloque, igual que las llaves.");
SINDARIN_PHRASE(help_keys,
                "A key is one character, such as 'a' or 'ñ', or a name. English, Spanish and short names work too, "
                "such as 'Page Down', 'AvPág' and 'pgdn'. The main names are: {0}",
                "Una tecla es un carácter, como 'a' o 'ñ', o un nombre. También valen los nombres en inglés, en "
                "español y abreviados, como 'Page Down', 'AvPág' y 'pgdn'. Los nombres principales son: {0}");
SINDARIN_PHRASE(help_operators,
                "From first to last applied: - ! color; * / %; + -; the comparisons = != < > <= >=; not; and (also & "
                "and &&); or (also | and ||).",
                "Del primero al último en aplicarse: - ! color; * / %; + -; las comparaciones = != < > <= >=; not; and "
                "(también & y &&); or (también | y ||).");
SINDARIN_PHRASE(help_version, "The version of the language: the Number 100.",
                "La versión del lenguaje: el Number 100.");
SINDARIN_PHRASE(help_for,
                "Runs a block for each value of a range, both ends included, for each item of a list or for each key "
                "of a map. 'continue' "
                "goes on to the next pass of any loop.",
                "Ejecuta un bloque por cada valor de un rango, con sus dos extremos, por cada elemento de una lista o "
                "por cada clave de un mapa. "
                "'continue' pasa a la siguiente vuelta de cualquier bucle.");
SINDARIN_PHRASE(help_function,
                "Names a block, so that it can be used from anywhere in the script. With a type, it gives a value "
                "through 'return'.",
                "Da nombre a un bloque para usarlo desde cualquier parte del script. Si tiene tipo, devuelve un valor "
                "con 'return'.");
SINDARIN_PHRASE(help_include, "Brings in another file's functions, declarations and handlers, once.",
                "Incorpora, una sola vez, las funciones, las declaraciones y los manejadores de otro archivo.");
SINDARIN_PHRASE(help_try,
                "If the first block has an error, the second runs, with its message in the variable. 'fail' raises an "
                "error of your own.",
                "Si el primer bloque tiene un error, se ejecuta el segundo con el mensaje en la variable. 'fail' "
                "provoca un error propio.");
SINDARIN_PHRASE(help_until, "Sleeps until the condition holds. A time-out without 'else' is an error.",
                "Espera hasta que se cumpla la condición. Agotar el tiempo sin un 'else' es un error.");
SINDARIN_PHRASE(help_on,
                "Runs a block at a hotkey, at a word that you type, at intervals, at a time of day, after an error, "
                "when the run ends, or "
                "when a condition comes true.",
                "Ejecuta un bloque al pulsar un atajo, al teclear una palabra, cada cierto tiempo, a una hora del día, "
                "tras un error, al "
                "terminar, o cuando pasa a cumplirse una condición.");
SINDARIN_PHRASE(
    help_hold,
    "'on hold' runs a block from when you press a key or a button, and cancels it when you let go. 'on "
    "release' runs one when you let go.",
    "'on hold' ejecuta un bloque desde que pulsas una tecla o un botón, y lo cancela cuando lo sueltas. 'on "
    "release' ejecuta uno al soltar.");
SINDARIN_PHRASE(
    help_on_text,
    "When you type that word and then a space or a punctuation mark, erases it and runs the block. With "
    "'instantly', it does so at the word's last character.",
    "Cuando tecleas esa palabra y después un espacio o un signo de puntuación, la borra y ejecuta el bloque. "
    "Con 'instantly', lo hace al teclear su último carácter.");
SINDARIN_PHRASE(help_only,
                "'only in' keeps a trigger to one window, and 'only if' to while a condition on variables is true. "
                "'passing' lets the key reach the program too, and 'blocking' keeps a mouse button from it.",
                "'only in' limita un disparador a una ventana, y 'only if' a mientras se cumpla una condición sobre "
                "variables. 'passing' deja que la tecla llegue también al programa, y 'blocking' impide que le llegue "
                "un botón del ratón.");
SINDARIN_PHRASE(
    help_on_error,
    "Runs a block after an error has ended a handler or a task, with the reason in a variable. The run goes on.",
    "Ejecuta un bloque cuando un error termina un manejador o una tarea, con el motivo en una variable. La "
    "ejecución sigue.");
SINDARIN_PHRASE(help_remap,
                "Makes one key act as another. With 'tapped', a press of under 200 msec with no other key pushes that "
                "third one instead.",
                "Hace que una tecla funcione como otra. Con 'tapped', una pulsación de menos de 200 msec sin ninguna "
                "otra tecla pulsa esa tercera en su lugar.");
SINDARIN_PHRASE(
    help_task, "Names a block that runs beside the rest of the script, from 'start' until it ends or 'cancel'.",
    "Da nombre a un bloque que se ejecuta a la vez que el resto del script, desde 'start' hasta que termina o "
    "hasta 'cancel'.");
SINDARIN_PHRASE(help_exclusive, "Keeps the input of other handlers waiting until the block ends.",
                "Hace esperar al ratón y al teclado de los demás manejadores hasta que termine el bloque.");
SINDARIN_PHRASE(help_within, "Runs a block for that long at most, and then releases what it held.",
                "Ejecuta un bloque durante ese tiempo como mucho, y después suelta lo que tuviera pulsado.");
SINDARIN_PHRASE(help_persistent, "A variable that keeps its value between runs, in a file beside the script.",
                "Una variable que conserva su valor entre ejecuciones, en un archivo junto al script.");
SINDARIN_PHRASE(
    help_test, "Is run only with the script's tests, in simulated time. 'assert' fails it if its condition is 0.",
    "Solo se ejecuta con las pruebas del script, en tiempo simulado. 'assert' lo hace fallar si su condición es 0.");
SINDARIN_PHRASE(help_test_in_terminal,
                "Is run only by 'sindarin test', in simulated time. 'assert' fails it if its condition is 0.",
                "Solo lo ejecuta 'sindarin test', en tiempo simulado. 'assert' lo hace fallar si su condición es 0.");
SINDARIN_PHRASE(
    help_lists, "Several values of one type, counted from 0. Assigning a list shares it; 'copy' makes another.",
    "Varios valores de un mismo tipo, contados desde 0. Al asignar una lista se comparte; 'copy' crea otra.");
SINDARIN_PHRASE(
    help_nowhere, "'nowhere' is the Location of something not found, and 'newline' is a String with one line end.",
    "'nowhere' es el Location de algo que no se ha encontrado, y 'newline' es un String con un salto de línea.");

SINDARIN_PHRASE(
    help_setting,
    "A value that the macro's user can change in its panel, without opening the script. The script can only read it.",
    "Un valor que quien usa la macro puede cambiar en su panel, sin abrir el script. El script solo puede leerlo.");
SINDARIN_PHRASE(help_at, "Puts the label of 'status' with its top left corner at that point.",
                "Pone el rótulo de 'status' con su esquina superior izquierda en ese punto.");

SINDARIN_PHRASE(
    help_record,
    "Names a type that holds several values, each in a field. Build one with its values in order, or by name. "
    "Assigning a record shares it; 'copy' makes another.",
    "Da nombre a un tipo que reúne varios valores, cada uno en un campo. Se construye con sus valores en orden, "
    "o por nombre. Al asignar un registro se comparte; 'copy' crea otro.");
SINDARIN_PHRASE(help_on_time, "Runs a block each day, when your clock shows that time.",
                "Ejecuta un bloque cada día, cuando tu reloj marca esa hora.");
SINDARIN_PHRASE(
    help_maps,
    "Values that are found by a key, which is a Number, String, Location, Color or Macrokey. Assigning to a key "
    "adds it, and reading one that is missing is an error. Assigning a map shares it; 'copy' makes another.",
    "Valores que se buscan por una clave, que es un Number, String, Location, Color o Macrokey. Asignar a una "
    "clave la añade, y leer una que no está es un error. Al asignar un mapa se comparte; 'copy' crea otro.");
SINDARIN_PHRASE(
    help_templates,
    "A text in which each value between braces stands as it prints. Two braces in a row are one that is only text.",
    "Un texto en el que cada valor entre llaves aparece tal como se imprime. Dos llaves seguidas valen por una que es "
    "solo texto.");
SINDARIN_PHRASE(
    help_patterns,
    "For matches, match, match_all and replace_matches. \\d is a digit, \\pL a letter, \\s a space and . any "
    "character; + repeats what is before it, ? makes it optional, | separates choices and ( ) makes a group.",
    "Para matches, match, match_all y replace_matches. \\d es una cifra, \\pL una letra, \\s un espacio y . "
    "cualquier carácter; + repite lo anterior, ? lo hace opcional, | separa opciones y ( ) forma un grupo.");

}  // namespace sindarin::msg
