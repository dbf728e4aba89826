#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(unknown_variable, "there is no variable called {0}", "no hay ninguna variable llamada {0}");
SINDARIN_PHRASE(ambiguous_name, "{0} could be the variable {1} or the variable {2}",
                "{0} podría ser la variable {1} o la variable {2}");
SINDARIN_PHRASE(declared_twice, "{0} is already declared in this block", "{0} ya está declarada en este bloque");
SINDARIN_PHRASE(constant_changed, "{0} is built in, and cannot be changed",
                "{0} es un valor predefinido y no se puede cambiar");
SINDARIN_PHRASE(needs_variable, "this must be a variable, since it is given a value",
                "esto tiene que ser una variable, porque recibe un valor");
SINDARIN_PHRASE(wrong_type, "{0} needs {1} here, but this is {2}", "{0} necesita aquí {1}, pero esto es {2}");
SINDARIN_PHRASE(wrong_value_stored, "{0} holds {1}, but this is {2}", "{0} guarda {1}, pero esto es {2}");
SINDARIN_PHRASE(wrong_operands, "{0} cannot be used with {1} and {2}", "{0} no se puede usar con {1} y {2}");
SINDARIN_PHRASE(wrong_component_count,
                "square brackets hold 2 numbers (a Location), 3 (a Color) or 4 (a Region), not {0}",
                "entre corchetes van 2 números (un Location), 3 (un Color) o 4 (un Region), no {0}");
SINDARIN_PHRASE(time_needs_number, "an amount of time must be a Number or a Decimal, but this is {0}",
                "una cantidad de tiempo tiene que ser un Number o un Decimal, pero esto es {0}");
SINDARIN_PHRASE(decimal_too_large, "this is too large for a Decimal, whose limit is 9223372036854.775807",
                "esto es demasiado grande para un Decimal, cuyo límite es 9223372036854.775807");
SINDARIN_PHRASE(number_too_large, "this is too large for a Number, whose limit is 9223372036854775807",
                "esto es demasiado grande para un Number, cuyo límite es 9223372036854775807");
SINDARIN_PHRASE(break_outside_loop, "'break' leaves a loop, and this one is not in any",
                "'break' sale de un bucle, y este no está dentro de ninguno");
SINDARIN_PHRASE(never_equal, "{0} is never equal to {1}", "{0} nunca es igual a {1}");
SINDARIN_PHRASE(missing_parameter, "the parameter ${0} is missing (parameters given: {1})",
                "falta el parámetro ${0} (parámetros recibidos: {1})");
SINDARIN_PHRASE(declare_it_first, "declare it before its first use, with its type, as in 'Number count = 0'",
                "declárala con su tipo antes de usarla, como en 'Number cuenta = 0'");
SINDARIN_PHRASE(spell_as_declared, "use the same capitals as in its declaration",
                "usa las mismas mayúsculas que en su declaración");
SINDARIN_PHRASE(drop_the_type, "to change its value, leave out the type", "para cambiar su valor, no pongas el tipo");
SINDARIN_PHRASE(use_exit, "to end the script, use 'exit'", "para terminar el script, usa 'exit'");
SINDARIN_PHRASE(round_the_decimal, "a Number is always whole: use round, floor or ceiling to make one of a Decimal",
                "un Number siempre es entero: usa round, floor o ceiling para sacar uno de un Decimal");
SINDARIN_PHRASE(
    check_what_is_passed,
    "a script gets its parameters from the 'call' that runs it; for a value that its user chooses, use 'setting'",
    "un script recibe sus parámetros del 'call' que lo ejecuta; para un valor que elige quien lo usa, usa 'setting'");
SINDARIN_PHRASE(check_what_is_passed_in_terminal,
                "look at what this script is given, in its 'call' or on the command line",
                "revisa lo que recibe este script, en su 'call' o en la línea de comandos");
SINDARIN_PHRASE(locations_look_like, "a Location is two numbers in square brackets, as in [400, 300]",
                "un Location son dos números entre corchetes, como en [400, 300]");
SINDARIN_PHRASE(colors_look_like, "a Color is three numbers in square brackets, as in [255, 0, 0]",
                "un Color son tres números entre corchetes, como en [255, 0, 0]");
SINDARIN_PHRASE(read_color_with, "to read the screen at a Location, put 'color' before it",
                "para leer la pantalla en un Location, pon 'color' delante");
SINDARIN_PHRASE(make_text_with, "to turn it into text, put \"\" + before it",
                "para convertirlo en texto, pon \"\" + delante");
SINDARIN_PHRASE(numbers_have_no_quotes, "a Number is written without quotes", "un Number se escribe sin comillas");
SINDARIN_PHRASE(takes_numbers_only, "it works only on Numbers and Decimals",
                "solo funciona con valores Number y Decimal");
SINDARIN_PHRASE(takes_numbers_or_location, "it needs two Numbers or Decimals, or a Location and then a Number",
                "necesita dos Number o Decimal, o un Location y después un Number");
SINDARIN_PHRASE(sums_need_one_type, "both sides must be of the same type, unless one is a String",
                "los dos lados deben ser del mismo tipo, salvo que uno sea un String");
SINDARIN_PHRASE(differences_need_one_type, "both sides must be of the same type, and Strings do not subtract",
                "los dos lados deben ser del mismo tipo, y los String no se restan");
SINDARIN_PHRASE(unknown_function, "there is no function called {0}", "no hay ninguna función llamada {0}");
SINDARIN_PHRASE(function_declared_twice, "there is already a function called {0}", "ya hay una función llamada {0}");
SINDARIN_PHRASE(wrong_argument_count, "the number of arguments of {0} is {1}, not {2}",
                "el número de argumentos de {0} es {1}, no {2}");
SINDARIN_PHRASE(it_is_used_as, "it is used as {0}", "se usa así: {0}");
SINDARIN_PHRASE(call_needs_brackets, "to call the function, write {0}(...)",
                "para llamar a la función, escribe {0}(...)");
SINDARIN_PHRASE(gives_no_value, "this function gives no value", "esta función no devuelve ningún valor");
SINDARIN_PHRASE(may_not_return, "{0} must give {1}, but can reach its end without a 'return'",
                "{0} tiene que devolver {1}, pero puede llegar a su final sin un 'return'");
SINDARIN_PHRASE(add_a_return, "add a 'return' at its end", "añade un 'return' al final");
SINDARIN_PHRASE(continue_outside_loop, "'continue' goes on to a loop's next pass, and this one is not in any loop",
                "'continue' pasa a la siguiente vuelta de un bucle, y este no está dentro de ninguno");
SINDARIN_PHRASE(no_such_component, "{0} has no component {1}", "{0} no tiene el componente {1}");
SINDARIN_PHRASE(its_components_are, "it has {0}", "tiene {0}");
SINDARIN_PHRASE(image_size_changed, "{0} can be read but not changed, since an Image keeps its size",
                "{0} se puede leer pero no cambiar, porque un Image conserva su tamaño");
SINDARIN_PHRASE(take_another_image, "for a picture of another size, use capture(region) or image(path)",
                "para tener una imagen de otro tamaño, usa capture(región) o image(ruta)");
SINDARIN_PHRASE(window_part_changed, "{0} can be read but not changed, since it tells how the window is now",
                "{0} se puede leer pero no cambiar, porque dice cómo está la ventana ahora");
SINDARIN_PHRASE(use_move_window, "to move or resize a window, use move_window(window, region)",
                "para mover una ventana o cambiar su tamaño, usa move_window(ventana, región)");
SINDARIN_PHRASE(find_window_with, "window(title) gives the Window that has a title",
                "window(título) da el Window que tiene un título");
SINDARIN_PHRASE(empty_list_has_no_type, "nothing here says what this empty list is a list of",
                "aquí nada indica de qué es esta lista vacía");
SINDARIN_PHRASE(declare_the_list, "declare a variable for it, as in 'Number[] none'",
                "declara una variable, como en 'Number[] ninguno'");
SINDARIN_PHRASE(use_append, "to add an item to a list, use append(list, item)",
                "para añadir un elemento a una lista, usa append(lista, elemento)");
SINDARIN_PHRASE(use_substring, "for the characters of a text, use substring or split",
                "para los caracteres de un texto, usa substring o split");
SINDARIN_PHRASE(never_used, "the variable {0} is never used", "la variable {0} no se usa nunca");
SINDARIN_PHRASE(never_reached, "this can never be reached", "nunca se puede llegar hasta aquí");
SINDARIN_PHRASE(input_without_pause, "this loop sends input for ever, as fast as it can",
                "este bucle usa el ratón o el teclado sin fin, tan deprisa como puede");
SINDARIN_PHRASE(period_shorter_than_presses, "its presses need {0} each time round, so it cannot run every {1}",
                "sus pulsaciones necesitan {0} en cada vuelta, así que no puede ejecutarse cada {1}");
SINDARIN_PHRASE(lengthen_period, "lengthen the period, or set a shorter 'holdtime'",
                "alarga el periodo, o pon un 'holdtime' más corto");
SINDARIN_PHRASE(add_a_wait, "put a 'wait' inside it", "pon un 'wait' dentro");
SINDARIN_PHRASE(never_released, "{0} is pressed and never released, so it stays down until the run ends",
                "{0} se pulsa y nunca se suelta, así que sigue pulsada hasta el final");
SINDARIN_PHRASE(use_pushkey, "to press and release it, use 'key'", "para pulsarla y soltarla, usa 'key'");
SINDARIN_PHRASE(assert_outside_test, "this 'assert' is never run: only those of tests are",
                "este 'assert' nunca se ejecuta: solo se ejecutan los de las pruebas");
SINDARIN_PHRASE(note_starts_program, "this starts a program", "esto inicia un programa");
SINDARIN_PHRASE(note_writes_file, "this writes a file", "esto escribe en un archivo");
SINDARIN_PHRASE(note_reads_clipboard, "this reads the clipboard", "esto lee el portapapeles");
SINDARIN_PHRASE(unknown_task, "there is no task called {0}", "no hay ninguna tarea llamada {0}");
SINDARIN_PHRASE(declare_the_task, "a task is written at the top level, as in 'task fish {{ ... }}'",
                "una tarea se escribe en el nivel superior, como en 'task pescar {{ ... }}'");
SINDARIN_PHRASE(task_declared_twice, "there is already a task called {0}", "ya hay una tarea llamada {0}");
SINDARIN_PHRASE(only_if_reads_variables, "the condition of 'only if' can read nothing but variables",
                "la condición de 'only if' solo puede leer variables");
SINDARIN_PHRASE(keep_it_in_a_variable,
                "keep the answer in a variable, and bring it up to date with 'when' or 'on every'",
                "guarda la respuesta en una variable, y actualízala con 'when' o con 'on every'");
SINDARIN_PHRASE(only_in_empty_title, "the title is empty, so 'only in' would match every window",
                "el título está vacío, así que 'only in' valdría para cualquier ventana");
SINDARIN_PHRASE(toggle_is_stuck, "pressing {0} again cannot end this loop, since its handler is still running",
                "volver a pulsar {0} no puede terminar este bucle, porque su manejador sigue en marcha");
SINDARIN_PHRASE(toggle_a_task, "put the loop in a task: task work {{ while true {{ ... }} }}  {0} {1} toggle work",
                "pon el bucle en una tarea: task trabajo {{ while true {{ ... }} }}  {0} {1} toggle trabajo");
SINDARIN_PHRASE(only_in_needs_window, "'only in' needs a title or a Window, but this is {0}",
                "'only in' necesita un título o un Window, pero esto es {0}");

SINDARIN_PHRASE(region_or_location, "a Region or a Location", "un Region o un Location");
SINDARIN_PHRASE(setting_changed, "{0} is a setting, which only the macro's user can change",
                "{0} es un ajuste, y solo puede cambiarlo quien usa la macro");
SINDARIN_PHRASE(copy_the_setting, "copy it into a variable, and change that", "cópialo en una variable y cambia esa");
SINDARIN_PHRASE(no_setting_of_type, "a setting cannot be {0}", "un ajuste no puede ser {0}");
SINDARIN_PHRASE(types_of_settings, "it is a Number, String, Location, Region, Color or Macrokey",
                "puede ser Number, String, Location, Region, Color o Macrokey");
SINDARIN_PHRASE(first_not_written, "a setting's first value is written out, with no sums, variables or calls",
                "el primer valor de un ajuste se escribe tal cual, sin cuentas, variables ni llamadas");
SINDARIN_PHRASE(color_not_written, "a setting's first colour is written out, as three numbers from 0 to 255",
                "el primer color de un ajuste se escribe tal cual, con tres números de 0 a 255");
SINDARIN_PHRASE(range_not_written, "a setting's limits are whole numbers, written out",
                "los límites de un ajuste son números enteros, escritos tal cual");
SINDARIN_PHRASE(label_not_written, "a setting's label is one text in double quotes",
                "la etiqueta de un ajuste es un solo texto entre comillas dobles");
SINDARIN_PHRASE(range_needs_number, "only a Number that is no check box can have 'from' and 'to'",
                "solo un Number que no sea una casilla puede llevar 'from' y 'to'");
SINDARIN_PHRASE(range_backwards, "the lower limit goes first", "el límite inferior va primero");
SINDARIN_PHRASE(setting_out_of_range, "the setting {0} goes from {1} to {2}, so it cannot be {3}",
                "el ajuste {0} va de {1} a {2}, así que no puede valer {3}");
SINDARIN_PHRASE(setting_needs, "the setting {0} needs {1}, not {2}", "el ajuste {0} necesita {1}, no {2}");
SINDARIN_PHRASE(true_or_false, "true or false", "true o false");
SINDARIN_PHRASE(setting_is_like, "the script's own value is {0}", "el valor del propio script es {0}");

SINDARIN_PHRASE(note_watches_typing, "this script watches what you type", "este script vigila lo que escribes");

SINDARIN_PHRASE(what_has_an_order, "it compares two Numbers or Decimals, or two Moments",
                "compara dos Number o Decimal, o dos Moment");
SINDARIN_PHRASE(sums_with_moments, "use add_days, add_seconds or seconds_between",
                "usa add_days, add_seconds o seconds_between");
SINDARIN_PHRASE(moments_come_from, "a Moment comes from now(), moment(year, month, day) or to_moment(text, pattern)",
                "un Moment sale de now(), de moment(año, mes, día) o de to_moment(texto, formato)");
SINDARIN_PHRASE(moment_part_changed, "{0} can be read but not changed by itself",
                "{0} se puede leer, pero no cambiar por separado");
SINDARIN_PHRASE(make_another_moment, "make another Moment with add_days, add_seconds or moment",
                "crea otro Moment con add_days, add_seconds o moment");
SINDARIN_PHRASE(no_key_of_type, "the key of a map cannot be {0}", "la clave de un mapa no puede ser {0}");
SINDARIN_PHRASE(map_keys_go_in_brackets, "the key of a map goes in square brackets: [\"{0}\"]",
                "la clave de un mapa va entre corchetes: [\"{0}\"]");
SINDARIN_PHRASE(list_gives_one_value, "a list gives one item at a time; only a map gives a key and a value",
                "una lista da los elementos de uno en uno; solo un mapa da una clave y un valor");
SINDARIN_PHRASE(count_with_a_range, "for the positions, write 'for i from 0 to length(list) - 1'",
                "para tener las posiciones, escribe 'for i from 0 to length(lista) - 1'");
SINDARIN_PHRASE(no_such_field, "{0} has no field {1}", "{0} no tiene el campo {1}");
SINDARIN_PHRASE(only_records_by_name, "only a record takes its values by name",
                "solo un registro recibe sus valores por nombre");
SINDARIN_PHRASE(give_values_in_order, "leave out the name, and give the values in order",
                "quita el nombre y da los valores en orden");
SINDARIN_PHRASE(unnamed_after_named, "this value needs the name of its field, since the one before it has one",
                "este valor necesita el nombre de su campo, porque el anterior lo lleva");
SINDARIN_PHRASE(more_values_than_fields, "the number of fields of {0} is {1}, but it is given {2} values",
                "el número de campos de {0} es {1}, pero recibe {2} valores");
SINDARIN_PHRASE(field_given_twice, "the field {0} has been given a value already",
                "el campo {0} ya ha recibido un valor");
SINDARIN_PHRASE(field_declared_twice, "this record already has a field called {0}",
                "este registro ya tiene un campo llamado {0}");
SINDARIN_PHRASE(record_declared_twice, "there is already a record called {0}", "ya hay un registro llamado {0}");
SINDARIN_PHRASE(too_many_records, "the script declares more than the limit of 1,000 records",
                "el script supera el límite de 1.000 registros declarados");
SINDARIN_PHRASE(record_holds_itself, "the record {0} cannot hold itself: {1}",
                "el registro {0} no puede contenerse a sí mismo: {1}");
SINDARIN_PHRASE(keep_an_index_instead,
                "keep the records in a list or a map, and let the field hold a position or a key",
                "guarda los registros en una lista o un mapa, y que el campo contenga una posición o una clave");
SINDARIN_PHRASE(record_not_persistent, "{0} cannot be persistent, since it holds an Image, a Font or a Window",
                "{0} no puede ser persistent, porque contiene un Image, un Font o un Window");
SINDARIN_PHRASE(two_records_of_one_name,
                "two scripts declare different records of that name: declare it once, and use 'include'",
                "dos scripts declaran registros distintos con ese nombre: decláralo una sola vez y usa 'include'");

SINDARIN_PHRASE(square_brackets_make_no_list, "square brackets do not make a list, but a Location, a Color or a Region",
                "los corchetes no forman una lista, sino un Location, un Color o un Region");
SINDARIN_PHRASE(lists_go_in_braces, "a list goes in braces: {0}", "las listas van entre llaves: {0}");
SINDARIN_PHRASE(lists_are_declared_so,
                "a list is declared as in 'Number[] xs = {{1, 2, 3}}', and its first item is xs[0]",
                "una lista se declara como en 'Number[] xs = {{1, 2, 3}}', y su primer elemento es xs[0]");
SINDARIN_PHRASE(maps_look_like, "a map is declared as in 'Number[String] stock = {{\"ore\": 1}}'",
                "un mapa se declara como en 'Number[String] bolsa = {{\"oro\": 1}}'");
SINDARIN_PHRASE(declare_it_as, "the first time, put its type before it: {0}",
                "la primera vez, pon su tipo delante: {0}");
SINDARIN_PHRASE(field_takes_a_colon, "a field is given its value with ':', not with '='",
                "un campo recibe su valor con ':', no con '='");
SINDARIN_PHRASE(find_it_first, "to get the place where a picture is on the screen, use {0}",
                "para saber dónde está una imagen en la pantalla, usa {0}");
SINDARIN_PHRASE(click_its_centre, "for the middle of a Region, use {0}", "para el centro de un Region, usa {0}");
SINDARIN_PHRASE(load_it_with_image, "image(\"button.png\") gives the Image that is in a file",
                "image(\"botón.png\") da el Image que hay en un archivo");
SINDARIN_PHRASE(amount_is_in_seconds, "with no unit, this means {0} seconds", "sin unidad, esto son {0} segundos");
SINDARIN_PHRASE(give_the_unit, "for milliseconds, write '{0} msec'; if you do mean seconds, write '{0} sec'",
                "para milisegundos, escribe '{0} msec'; si de verdad son segundos, escribe '{0} sec'");
SINDARIN_PHRASE(line_is_outside,
                "this line is indented, but does not belong to the {0} above, which takes only one command",
                "esta línea tiene sangría, pero no pertenece al {0} de arriba, que solo abarca un comando");
SINDARIN_PHRASE(put_lines_in_braces, "put all the lines that belong to it between {{ and }}",
                "pon todas las líneas que le pertenezcan entre {{ y }}");
SINDARIN_PHRASE(command_is_outside, "this command is outside the {0} above, which takes only one without braces",
                "este comando queda fuera del {0} de arriba, que sin llaves solo abarca uno");
SINDARIN_PHRASE(line_runs_after_semicolon, "';' does not start a comment, so this line is run",
                "';' no empieza un comentario, así que esta línea se ejecuta");
SINDARIN_PHRASE(compares_the_answer, "this {0} is given the answer of the comparison before it, which is 0 or 1",
                "este {0} recibe el resultado de la comparación anterior, que es 0 o 1");
SINDARIN_PHRASE(number_is_always_true, "{0} alone counts as true, so the condition always holds",
                "{0} por sí solo cuenta como verdadero, así que la condición se cumple siempre");
SINDARIN_PHRASE(sign_joins_conditions, "{0} means {1}, so it gives 0 or 1 and does not combine bits",
                "{0} significa {1}, así que da 0 o 1 y no combina bits");
SINDARIN_PHRASE(for_bits_use, "to combine bits, write {0}", "para combinar bits, escribe {0}");
SINDARIN_PHRASE(all_is_program_name, "all of this text is taken for the name of the program",
                "todo este texto se toma como el nombre del programa");
SINDARIN_PHRASE(give_arguments_apart, "give each argument separately: {0}", "da cada argumento por separado: {0}");

}  // namespace sindarin::msg
