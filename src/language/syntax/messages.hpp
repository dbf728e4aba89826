#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(help_mousemove,
                "Moves the pointer to a point, or by a distance. With 'over' it glides for that long. A point off the "
                "screen becomes the nearest one on it.",
                "Mueve el puntero a un punto, o una distancia con 'by'. Con 'over' se desliza durante ese tiempo. Un "
                "punto fuera de la pantalla se cambia por el más cercano dentro de ella.");
SINDARIN_PHRASE(help_click,
                "Moves the pointer and clicks; with 'here' it only clicks. A point off the screen is an error.",
                "Mueve el puntero y hace clic; con 'here' solo hace clic. Un punto fuera de la pantalla es un error.");
SINDARIN_PHRASE(
    help_dclick,
    "Moves the pointer and double-clicks; with 'here' it does not move. A point off the screen is an error.",
    "Mueve el puntero y hace doble clic; con 'here' no lo mueve. Un punto fuera de la pantalla es un error.");
SINDARIN_PHRASE(help_holdtime,
                "Sets how long a key or button stays down at least, and up before it is pressed again, so that a game "
                "sees it. It is 50 msec at first.",
                "Fija el tiempo mínimo que una tecla o un botón sigue pulsado, y suelto antes de volver a pulsarlo, "
                "para que el juego lo vea. Al principio son 50 msec.");
SINDARIN_PHRASE(help_paste, "Pastes a text with Ctrl+V, and leaves your clipboard as it was.",
                "Pega un texto con Ctrl+V y deja tu portapapeles como estaba.");
SINDARIN_PHRASE(
    help_mousepress, "Holds a mouse button down until 'mouserelease', a click with it, or the end of the run.",
    "Mantiene pulsado un botón del ratón hasta un 'mouserelease', un clic con él o el final de la ejecución.");
SINDARIN_PHRASE(help_mouserelease, "Lets go of a mouse button that the script holds.",
                "Suelta un botón del ratón que el script tenga pulsado.");
SINDARIN_PHRASE(
    help_drag,
    "Drags that many items from the first point to the second, and types the amount into the game's box on the way. "
    "ALL takes the whole pile. The words 'objects', 'from' and 'to' are optional. With no amount, 'drag from a to b' "
    "is for ordinary programs.",
    "Arrastra esa cantidad de objetos del primer punto al segundo, y por el camino escribe la cantidad en el cuadro "
    "del juego. ALL coge el montón entero. Las palabras 'objects', 'from' y 'to' son opcionales. Sin cantidad, 'drag "
    "from a to b' sirve para programas normales.");
SINDARIN_PHRASE(help_pushkey, "Presses the keys, modifiers first, and lets them go in reverse order.",
                "Pulsa las teclas, primero las modificadoras, y las suelta en orden inverso.");
SINDARIN_PHRASE(help_keypress, "Holds the keys down until 'keyrelease', 'pushkey' or the end of the run.",
                "Mantiene pulsadas las teclas hasta un 'keyrelease', un 'pushkey' o el final de la ejecución.");
SINDARIN_PHRASE(help_keyrelease, "Lets go of keys that the script holds.",
                "Suelta teclas que el script tenga pulsadas.");
SINDARIN_PHRASE(help_say, "Types a text, or any other value as it prints, and pushes Enter.",
                "Teclea un texto, o cualquier otro valor tal como se imprime, y pulsa Intro.");
SINDARIN_PHRASE(help_wait, "Pauses, in seconds unless a unit is given. The amount may be a decimal, such as 1.5.",
                "Hace una pausa, en segundos si no se indica la unidad. La cantidad puede ser un decimal, como 1.5.");
SINDARIN_PHRASE(help_iodelay,
                "Sets the pause after each mouse or keyboard command, which is 4 msec at first. Inside a command the "
                "pauses are the same, but 25 msec at most.",
                "Fija la pausa que sigue a cada comando de ratón o teclado, que al principio es de 4 msec. Dentro de "
                "un comando las pausas son iguales, pero de 25 msec como mucho.");
SINDARIN_PHRASE(help_print, "Shows any value to you, on a line of its own. Nothing is typed.",
                "Te muestra cualquier valor, en una línea aparte. No teclea nada.");
SINDARIN_PHRASE(help_beep, "Sounds the desktop's bell.", "Hace sonar el aviso del escritorio.");
SINDARIN_PHRASE(help_date, "Puts today's year, month (1 to 12) and day into three variables.",
                "Guarda el año, el mes (de 1 a 12) y el día de hoy en tres variables.");
SINDARIN_PHRASE(help_time, "Puts the hour (0 to 23), minute and second into three variables.",
                "Guarda la hora (de 0 a 23), el minuto y el segundo en tres variables.");
SINDARIN_PHRASE(help_type, "Types a text, or any other value as it prints, without Enter.",
                "Teclea un texto, o cualquier otro valor tal como se imprime, sin pulsar Intro.");
SINDARIN_PHRASE(help_scroll, "Turns the mouse wheel that many steps.",
                "Gira la rueda del ratón tantos pasos como se indique.");
SINDARIN_PHRASE(
    help_attach,
    "Binds the script to a Window, or to the one with that title, and activates it. Coordinates then count from the "
    "corner of the "
    "window's inside, no input reaches another window, and the script is suspended while you are in one.",
    "Une el script a un Window, o a la ventana con ese título, y la activa. Las coordenadas pasan a contarse desde la "
    "esquina del "
    "interior de la ventana, nada llega a otra ventana, y el script queda en pausa mientras estés en otra.");
SINDARIN_PHRASE(help_detach, "Ends an 'attach': coordinates are the screen's again.",
                "Termina un 'attach': las coordenadas vuelven a ser las de la pantalla.");
SINDARIN_PHRASE(help_start, "Starts a task, unless it is running. It first runs at the next pause.",
                "Inicia una tarea, si no está ya en marcha. Empieza en la siguiente pausa.");
SINDARIN_PHRASE(help_cancel, "Ends a task, and releases the keys and buttons that it holds.",
                "Termina una tarea y suelta las teclas y los botones que tenga pulsados.");
SINDARIN_PHRASE(help_toggle, "Cancels a task if it is running, and otherwise starts it.",
                "Cancela una tarea si está en marcha y, si no, la inicia.");
SINDARIN_PHRASE(stray_character, "the character {0} ({1}) means nothing here",
                "el carácter {0} ({1}) no significa nada aquí");
SINDARIN_PHRASE(unclosed_comment, "this comment is never closed", "este comentario no se cierra");
SINDARIN_PHRASE(unclosed_text, "this text has no closing quote", "a este texto le faltan las comillas de cierre");
SINDARIN_PHRASE(unclosed_key, "this key has no closing quote", "a esta tecla le falta la comilla de cierre");
SINDARIN_PHRASE(unclosed_block, "this {0} is never closed", "este {0} no se cierra");
SINDARIN_PHRASE(unknown_unit, "{0} is not a unit of time: the units are hours, min, sec and msec",
                "{0} no es una unidad de tiempo: las unidades son hours, min, sec y msec");
SINDARIN_PHRASE(decimal_comma, "decimals are written with a point, as in 1.5",
                "los decimales se escriben con punto, como en 1.5");
SINDARIN_PHRASE(expected_but_found, "expected {0}, but found {1}", "se esperaba {0}, pero hay {1}");
SINDARIN_PHRASE(missing_here, "{0} is missing here", "aquí falta {0}");
SINDARIN_PHRASE(a_variable_name, "the name of a variable", "el nombre de una variable");
SINDARIN_PHRASE(comma_or, "a comma or {0}", "una coma o {0}");
SINDARIN_PHRASE(add_closing, "add {0} where it should end", "añade {0} donde deba terminar");
SINDARIN_PHRASE(add_closing_on_line, "add {0} on the same line", "añade {0} en la misma línea");
SINDARIN_PHRASE(comments_start_with, "a comment starts with //", "los comentarios empiezan por //");
SINDARIN_PHRASE(did_you_mean_minus, "to subtract, use the keyboard's own '-'", "para restar, usa el '-' del teclado");
SINDARIN_PHRASE(text_goes_in_quotes, "text goes in double quotes, as in \"hello\"",
                "el texto va entre comillas dobles, como en \"hola\"");
SINDARIN_PHRASE(keys_go_in_quotes, "a key goes in single quotes, as in 'F1'",
                "las teclas van entre comillas simples, como en 'F1'");
SINDARIN_PHRASE(parameters_look_like, "parameters are written $1, $2, $3...",
                "los parámetros se escriben $1, $2, $3...");
SINDARIN_PHRASE(a_quoted_text, "a text in double quotes", "un texto entre comillas dobles");
SINDARIN_PHRASE(format_would_change,
                "the script cannot be formatted without changing its meaning, so it is left as it is",
                "no se puede dar formato al script sin cambiar su significado, así que se deja como está");

SINDARIN_PHRASE(help_status, "Shows a small label over everything, until the next one. Empty text hides it.",
                "Muestra un pequeño rótulo por encima de todo, hasta el siguiente. Un texto vacío lo oculta.");
SINDARIN_PHRASE(help_highlight, "Draws a frame there for a second. The script goes on meanwhile.",
                "Dibuja un marco ahí durante un segundo. Mientras tanto, el script sigue.");
SINDARIN_PHRASE(help_notify, "Shows a notification of the desktop.", "Muestra una notificación del escritorio.");
SINDARIN_PHRASE(help_play, "Plays a WAV file. The script goes on meanwhile.",
                "Reproduce un archivo WAV. Mientras tanto, el script sigue.");

SINDARIN_PHRASE(unclosed_hole, "this '{{' is not closed within its text", "esta '{{' no se cierra dentro de su texto");
SINDARIN_PHRASE(double_the_brace, "add '}}' after the value, or write '{{{{' for a brace that is only text",
                "añade '}}' tras el valor, o escribe '{{{{' si la llave es solo texto");

SINDARIN_PHRASE(types_of_keys, "they are Number, String, Location, Color or Macrokey",
                "pueden ser Number, String, Location, Color o Macrokey");

SINDARIN_PHRASE(write_it_so, "in Sindarin, write: {0}", "en Sindarin se escribe: {0}");
SINDARIN_PHRASE(write_it_either_way, "in Sindarin, write: {0}   or: {1}", "en Sindarin se escribe: {0}   o bien: {1}");
SINDARIN_PHRASE(hotkey_of_autohotkey, "a hotkey is not written with '::'", "los atajos no se escriben con '::'");
SINDARIN_PHRASE(hotstring_of_autohotkey, "an abbreviation is not written with '::'",
                "las abreviaturas no se escriben con '::'");
SINDARIN_PHRASE(directive_of_autohotkey, "Sindarin has no directives such as {0}",
                "Sindarin no tiene directivas como {0}");
SINDARIN_PHRASE(color_in_hex, "a Color is not written in hexadecimal, but as its red, green and blue",
                "un Color no se escribe en hexadecimal, sino con su rojo, su verde y su azul");
SINDARIN_PHRASE(line_is_not_needed, "Sindarin does not need this line, so delete it",
                "Sindarin no necesita esta línea, así que bórrala");
SINDARIN_PHRASE(nothing_to_import,
                "the built-in functions need no import, so delete this line; for a script of your own, write: include "
                "\"other.sdr\"",
                "las funciones incluidas no se importan, así que borra esta línea; para un script tuyo, escribe: "
                "include \"otro.sdr\"");
SINDARIN_PHRASE(
    coordinates_are_the_screens,
    "points count from the corner of the screen, or from a window's after: attach \"Notepad\"",
    "los puntos se cuentan desde la esquina de la pantalla, o desde la de una ventana tras: attach \"Bloc de notas\"");
SINDARIN_PHRASE(blocks_go_in_braces, "the commands go between {{ and }}, as in: if n > 0 {{ beep }}",
                "los comandos van entre {{ y }}, como en: if n > 0 {{ beep }}");
SINDARIN_PHRASE(use_a_function, "put those lines in 'function heal() {{ ... }}', and run them with heal()",
                "pon esas líneas en 'function curar() {{ ... }}' y ejecútalas con curar()");
SINDARIN_PHRASE(there_is_no_null,
                "a variable always has a value: use 0, \"\" or an empty list, or 'nowhere' for a Location",
                "una variable siempre tiene un valor: usa 0, \"\" o una lista vacía, o 'nowhere' para un Location");
SINDARIN_PHRASE(use_power, "for a power, use power(2, 8)", "para una potencia, usa power(2, 8)");
SINDARIN_PHRASE(choose_with_if, "to choose between two values, use 'if' and 'else'",
                "para elegir entre dos valores, usa 'if' y 'else'");
SINDARIN_PHRASE(join_with_plus, "texts are joined with '+', as in \"ore: \" + n",
                "los textos se unen con '+', como en \"oro: \" + n");

SINDARIN_PHRASE(templates_look_like, "a text with values in it is written $\"ore: {{count}}\"",
                "un texto con valores dentro se escribe $\"oro: {{cuenta}}\"");

}  // namespace sindarin::msg
