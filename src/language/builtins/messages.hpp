#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(help_min, "The smaller of the two.", "El menor de los dos.");
SINDARIN_PHRASE(help_max, "The larger of the two.", "El mayor de los dos.");
SINDARIN_PHRASE(help_abs, "The value without its sign.", "El valor sin su signo.");
SINDARIN_PHRASE(help_power, "The value raised to n. A negative n gives 0, except for 1 and -1.",
                "El valor elevado a n. Un n negativo da 0, salvo para 1 y -1.");
SINDARIN_PHRASE(help_random, "A Number from 0 to n, both included; 0 if n is negative.",
                "Un Number al azar de 0 a n, ambos incluidos; 0 si n es negativo.");
SINDARIN_PHRASE(help_set_bit, "The value with bit n on. Bits go from 0 to 63; any other n changes nothing.",
                "El valor con el bit n a 1. Los bits van del 0 al 63; otro n no cambia nada.");
SINDARIN_PHRASE(help_clear_bit, "The value with bit n off.", "El valor con el bit n a 0.");
SINDARIN_PHRASE(help_toggle_bit, "The value with bit n flipped.", "El valor con el bit n invertido.");
SINDARIN_PHRASE(help_get_bit, "Bit n: 1 or 0.", "El bit n: 1 o 0.");
SINDARIN_PHRASE(help_bit_count, "How many bits are on.", "Cuántos bits están a 1.");
SINDARIN_PHRASE(help_next_high_bit, "The first bit that is on, from n upwards; -1 if there is none.",
                "El primer bit a 1 desde n hacia arriba; -1 si no hay ninguno.");
SINDARIN_PHRASE(help_next_low_bit, "The first bit that is off, from n upwards; -1 if there is none.",
                "El primer bit a 0 desde n hacia arriba; -1 si no hay ninguno.");
SINDARIN_PHRASE(help_previous_high_bit, "The first bit that is on, from n downwards; -1 if there is none.",
                "El primer bit a 1 desde n hacia abajo; -1 si no hay ninguno.");
SINDARIN_PHRASE(help_previous_low_bit, "The first bit that is off, from n downwards; -1 if there is none.",
                "El primer bit a 0 desde n hacia abajo; -1 si no hay ninguno.");
SINDARIN_PHRASE(help_bit_and, "The bits that are on in both.", "Los bits que están a 1 en ambos.");
SINDARIN_PHRASE(help_bit_or, "The bits that are on in either.", "Los bits que están a 1 en alguno.");
SINDARIN_PHRASE(help_bit_xor, "The bits that are on in just one.", "Los bits que están a 1 en uno solo.");
SINDARIN_PHRASE(help_bit_not, "Every bit flipped.", "Todos los bits invertidos.");
SINDARIN_PHRASE(help_shift_left, "The bits moved up by n, which is taken modulo 64.",
                "Los bits desplazados n puestos a la izquierda, con n módulo 64.");
SINDARIN_PHRASE(help_shift_right, "The bits moved down by n, which is taken modulo 64. The sign is kept.",
                "Los bits desplazados n puestos a la derecha, con n módulo 64. Conserva el signo.");
SINDARIN_PHRASE(help_text_length, "How many characters the text has.", "Cuántos caracteres tiene el texto.");
SINDARIN_PHRASE(help_upper, "The text in capitals.", "El texto en mayúsculas.");
SINDARIN_PHRASE(help_lower, "The text in small letters.", "El texto en minúsculas.");
SINDARIN_PHRASE(help_trim, "The text without the spaces and line ends at its ends.",
                "El texto sin los espacios ni los saltos de línea de los extremos.");
SINDARIN_PHRASE(help_text_contains, "Whether the piece is in the text.", "Si el trozo está en el texto.");
SINDARIN_PHRASE(help_text_index_of,
                "The position at which the piece first appears, counting characters from 0, or -1 if it is not there.",
                "La posición en que aparece el trozo por primera vez, contando caracteres desde 0, o -1 si no está.");
SINDARIN_PHRASE(help_substring, "The 'count' characters from position 'start', or fewer if the text ends first.",
                "Los 'count' caracteres desde la posición 'start', o menos si el texto acaba antes.");
SINDARIN_PHRASE(help_replace, "The text with each old piece changed for the new one.",
                "El texto con cada trozo viejo cambiado por el nuevo.");
SINDARIN_PHRASE(help_split,
                "The pieces between the separators, empty ones too. An empty separator gives the characters.",
                "Los trozos que hay entre los separadores, también los vacíos. Un separador vacío da los caracteres.");
SINDARIN_PHRASE(help_split_csv,
                "The cells of a spreadsheet's line, minding its quotes. The separator is a comma unless given.",
                "Las celdas de una línea de hoja de cálculo, respetando sus comillas. El separador es la coma si no se "
                "indica otro.");
SINDARIN_PHRASE(help_join, "The items as they print, with the separator between them.",
                "Los elementos tal como se imprimen, con el separador entre ellos.");
SINDARIN_PHRASE(
    help_to_number, "Turns the text into a whole number, ignoring spaces around it. Any other text is an error.",
    "Convierte el texto en un número entero, sin contar los espacios de alrededor. Cualquier otro texto es un error.");
SINDARIN_PHRASE(help_to_text, "Any value as it prints.", "Cualquier valor tal como se imprime.");
SINDARIN_PHRASE(help_list_length, "How many items the list has.", "Cuántos elementos tiene la lista.");
SINDARIN_PHRASE(help_append, "Adds the item at the end of the list.", "Añade el elemento al final de la lista.");
SINDARIN_PHRASE(help_remove_at, "Takes out the item at that index; later ones move down.",
                "Quita el elemento de ese índice; los siguientes bajan un puesto.");
SINDARIN_PHRASE(help_list_contains, "Whether the item is in the list.", "Si el elemento está en la lista.");
SINDARIN_PHRASE(help_list_index_of, "The index of the first such item; -1 if there is none.",
                "El índice del primer elemento igual; -1 si no hay ninguno.");
SINDARIN_PHRASE(help_count, "How many times the item is in the list.", "Cuántas veces está el elemento en la lista.");
SINDARIN_PHRASE(help_sort, "Puts the list in order. Strings sort ignoring case and accents.",
                "Ordena la lista. Los String se ordenan sin distinguir mayúsculas ni acentos.");
SINDARIN_PHRASE(help_copy, "A new list with the same items.", "Una lista nueva con los mismos elementos.");
SINDARIN_PHRASE(not_a_number, "{0} is not a whole number", "{0} no es un número entero");
SINDARIN_PHRASE(text_number_too_large, "{0} is too large for a Number", "{0} es demasiado grande para un Number");
SINDARIN_PHRASE(bad_separator, "{0} cannot separate the cells of a line",
                "{0} no puede separar las celdas de una línea");
SINDARIN_PHRASE(csv_quote_open, "a quote in this line is never closed", "hay unas comillas sin cerrar en esta línea");
SINDARIN_PHRASE(csv_cell_has_lines, "a cell with a line break goes on in the next line: join the two with newline",
                "una celda con un salto de línea sigue en la línea siguiente: únelas con newline");

SINDARIN_PHRASE(line_has_stray_quote, "a cell in this line begins with a quote, but goes on after the next one",
                "una celda de esta línea empieza por comillas, pero sigue después de las siguientes");

SINDARIN_PHRASE(help_random_between,
                "Any value from a to b, both included: a Number, unless one of the two is a Decimal.",
                "Un valor al azar de a a b, ambos incluidos: un Number, salvo que uno de los dos sea un Decimal.");
SINDARIN_PHRASE(help_round, "The nearest whole number. A half goes away from zero.",
                "El número entero más cercano. Las mitades se alejan del cero.");
SINDARIN_PHRASE(help_floor, "The nearest whole number that is not above the value.",
                "El número entero más cercano que no supera el valor.");
SINDARIN_PHRASE(help_ceiling, "The nearest whole number that is not below the value.",
                "El número entero más cercano que no queda por debajo del valor.");
SINDARIN_PHRASE(help_sqrt, "The square root.", "La raíz cuadrada.");
SINDARIN_PHRASE(help_sin, "The sine of an angle in degrees: how far down a step of 1 in that direction goes.",
                "El seno de un ángulo en grados: cuánto baja un paso de 1 en esa dirección.");
SINDARIN_PHRASE(help_cos, "The cosine of an angle in degrees: how far to the right a step of 1 in that direction goes.",
                "El coseno de un ángulo en grados: cuánto avanza a la derecha un paso de 1 en esa dirección.");
SINDARIN_PHRASE(help_angle,
                "The direction from one point to another, in degrees: 0 is right, 90 down, 180 left and 270 up.",
                "La dirección de un punto a otro, en grados: 0 es derecha, 90 abajo, 180 izquierda y 270 arriba.");
SINDARIN_PHRASE(help_format, "The value as text, rounded or filled with zeros to that many places after the point.",
                "El valor como texto, redondeado o completado con ceros hasta ese número de decimales.");
SINDARIN_PHRASE(
    help_to_decimal,
    "Reads a number with a decimal point. With \",\" it has a decimal comma, and perhaps points between its "
    "thousands. Any other text is an error.",
    "Lee un número con punto decimal. Con \",\" lleva coma decimal, y quizá puntos entre los miles. "
    "Cualquier otro texto es un error.");
SINDARIN_PHRASE(root_of_negative, "a negative number has no square root", "un número negativo no tiene raíz cuadrada");
SINDARIN_PHRASE(bad_places, "the number of places goes from 0 to 100, so it cannot be {0}",
                "el número de decimales va de 0 a 100, así que no puede ser {0}");
SINDARIN_PHRASE(bad_decimal_mark, "the decimal mark is \".\" or \",\", not {0}",
                "el separador decimal es \".\" o \",\", no {0}");

SINDARIN_PHRASE(help_starts_with, "Whether the text begins with the piece.", "Si el texto empieza por el trozo.");
SINDARIN_PHRASE(help_ends_with, "Whether the text ends with the piece.", "Si el texto termina en el trozo.");
SINDARIN_PHRASE(help_pad,
                "The value as it prints, filled on the left to that width. The filler is a space unless given.",
                "El valor tal como se imprime, rellenado por la izquierda hasta ese ancho. El relleno es un espacio si "
                "no se indica otro.");
SINDARIN_PHRASE(bad_filler, "the filler must be one character, not {0}",
                "el relleno tiene que ser un solo carácter, no {0}");

SINDARIN_PHRASE(help_insert, "Puts the item in at that index; later ones move up.",
                "Mete el elemento en ese índice; los siguientes suben un puesto.");
SINDARIN_PHRASE(help_sum, "All the items added up.", "La suma de todos los elementos.");
SINDARIN_PHRASE(help_sort_by,
                "Puts a list of records in the order of one of their fields. Equal ones keep their order.",
                "Ordena una lista de registros por uno de sus campos. Los que empatan conservan su orden.");
SINDARIN_PHRASE(help_reverse, "Turns the list round, so that its last item comes first.",
                "Da la vuelta a la lista, de modo que el último elemento queda el primero.");
SINDARIN_PHRASE(help_shuffle, "Puts the list in a random order.", "Baraja la lista.");
SINDARIN_PHRASE(no_place_to_insert, "the index {0} is out of range: an item can go in at 0 to {1}",
                "el índice {0} está fuera de rango: un elemento puede entrar del 0 al {1}");
SINDARIN_PHRASE(needs_records, "this must be a list of records, but it is {0}",
                "esto tiene que ser una lista de registros, pero es {0}");
SINDARIN_PHRASE(use_plain_sort, "for other lists, use sort(list)", "para otras listas, usa sort(lista)");
SINDARIN_PHRASE(no_field_to_sort_by, "{0} has no field {1} to sort by", "{0} no tiene un campo {1} por el que ordenar");
SINDARIN_PHRASE(field_has_no_order,
                "the field {0} is {1}, and only Numbers, Decimals, Strings and Moments have an order",
                "el campo {0} es {1}, y solo tienen orden los Number, Decimal, String y Moment");

SINDARIN_PHRASE(help_map_length, "How many keys the map has.", "Cuántas claves tiene el mapa.");
SINDARIN_PHRASE(help_map_contains, "Whether the map has the key.", "Si el mapa tiene la clave.");
SINDARIN_PHRASE(help_get, "The value of the key, or the other value if the map has no such key.",
                "El valor de la clave, o el otro valor si el mapa no la tiene.");
SINDARIN_PHRASE(help_remove, "Takes the key and its value out of the map, if it is there.",
                "Quita del mapa la clave y su valor, si la tiene.");
SINDARIN_PHRASE(help_map_keys, "A list of the map's keys, in the order in which they were added.",
                "Una lista con las claves del mapa, en el orden en que se añadieron.");
SINDARIN_PHRASE(help_copy_map, "A new map with the same keys and values.",
                "Un mapa nuevo con las mismas claves y valores.");
SINDARIN_PHRASE(help_copy_record, "A new record with the same values. Lists, maps and records inside it stay shared.",
                "Un registro nuevo con los mismos valores. Las listas, los mapas y los registros que contenga siguen "
                "compartidos.");

SINDARIN_PHRASE(help_moment, "That date, at midnight unless a time is given. One that does not exist is an error.",
                "Esa fecha, a medianoche si no se indica la hora. Una que no exista es un error.");
SINDARIN_PHRASE(help_add_days, "The same time of day, that many days later. A negative amount goes back.",
                "La misma hora, tantos días después. Una cantidad negativa retrocede.");
SINDARIN_PHRASE(help_add_seconds, "The Moment that many seconds later. A negative amount goes back.",
                "El Moment de tantos segundos después. Una cantidad negativa retrocede.");
SINDARIN_PHRASE(help_seconds_between, "The seconds from the first to the second, with 86400 to each day.",
                "Los segundos que van del primero al segundo, a 86400 por día.");
SINDARIN_PHRASE(
    help_date_text,
    "The Moment as text. In the layout, yyyy is the year, MM the month, dd the day, HH the hour, mm the minute "
    "and ss the second. One letter leaves out the zero in front.",
    "El Moment como texto. En el formato, yyyy es el año, MM el mes, dd el día, HH la hora, mm el minuto y ss "
    "el segundo. Con una sola letra no lleva cero delante.");
SINDARIN_PHRASE(help_to_moment,
                "Reads a date that is written in that layout, as for date_text. Any other text is an error.",
                "Lee una fecha escrita con ese formato, igual que en date_text. Cualquier otro texto es un error.");
SINDARIN_PHRASE(no_such_date, "there is no day {0} in month {1} of the year {2}",
                "no existe el día {0} del mes {1} del año {2}");
SINDARIN_PHRASE(no_such_time, "a day has no time with the hour {0}, the minute {1} and the second {2}",
                "un día no tiene la hora {0} con el minuto {1} y el segundo {2}");
SINDARIN_PHRASE(outside_calendar, "this Moment would lie outside the years 1 to 9999",
                "este Moment quedaría fuera de los años 1 a 9999");
SINDARIN_PHRASE(unknown_date_code, "{0} stands for no part of a date", "{0} no representa ninguna parte de una fecha");
SINDARIN_PHRASE(date_codes_are,
                "use yyyy, MM, dd, HH, mm and ss, in just those capitals; other letters go in single quotes",
                "usa yyyy, MM, dd, HH, mm y ss, con esas mismas mayúsculas; otras letras van entre comillas simples");
SINDARIN_PHRASE(date_is_not_like, "{0} is not a date written like {1}", "{0} no es una fecha escrita como {1}");

SINDARIN_PHRASE(help_matches, "Whether the pattern is found anywhere in the text.",
                "Si el patrón aparece en alguna parte del texto.");
SINDARIN_PHRASE(help_match,
                "The first match, and then what each of its groups took. The list is empty if there is none.",
                "La primera coincidencia, y después lo que recogió cada uno de sus grupos. Si no hay ninguna, la lista "
                "está vacía.");
SINDARIN_PHRASE(help_match_all, "Every match, whole.", "Todas las coincidencias, enteras.");
SINDARIN_PHRASE(
    help_replace_matches,
    "The text with each match changed for the new text, in which $1 is the first group, $0 the whole match and "
    "$$ a dollar sign.",
    "El texto con cada coincidencia cambiada por el texto nuevo, en el que $1 es el primer grupo, $0 la "
    "coincidencia entera y $$ un signo de dólar.");
SINDARIN_PHRASE(bad_pattern, "{0} is not a pattern: {1}", "{0} no es un patrón: {1}");
SINDARIN_PHRASE(escape_with_backslash, "to look for a sign such as ( [ * + ? or . itself, put \\ before it",
                "para buscar un signo como ( [ * + ? o . tal cual, pon \\ delante");
SINDARIN_PHRASE(pattern_leaves_open, "a {0} in it is never closed", "tiene un {0} sin cerrar");
SINDARIN_PHRASE(pattern_closes_nothing, "a ')' in it closes nothing", "tiene un ')' que no cierra nada");
SINDARIN_PHRASE(pattern_ends_in_backslash, "it ends in a \\", "termina en \\");
SINDARIN_PHRASE(pattern_repeats_nothing, "{0} has nothing before it to repeat",
                "{0} no tiene delante nada que repetir");
SINDARIN_PHRASE(pattern_repeats_too_often, "{0} must count upwards, and to 1,000 at most",
                "{0} tiene que ir de menos a más, y hasta 1.000 como mucho");
SINDARIN_PHRASE(pattern_too_large, "it would need more than the limit of 8 MiB",
                "necesitaría más que el límite de 8 MiB");
SINDARIN_PHRASE(pattern_looks_around, "{0} is not supported, and a pattern cannot look ahead or behind",
                "{0} no se admite, y un patrón no puede mirar hacia delante ni hacia atrás");
SINDARIN_PHRASE(pattern_has_unknown_part, "{0} means nothing in one", "{0} no significa nada en uno");
SINDARIN_PHRASE(pattern_splits_character, "the \\C in this pattern has cut a character in two",
                "el \\C de este patrón ha partido un carácter en dos");
SINDARIN_PHRASE(too_many_matches, "the matches and their groups come to more than the limit of 64 million",
                "las coincidencias y sus grupos superan el límite de 64 millones");
SINDARIN_PHRASE(no_such_group, "the new text asks for group {0}, but the number of groups in the pattern is {1}",
                "el texto nuevo pide el grupo {0}, pero el número de grupos del patrón es {1}");
SINDARIN_PHRASE(double_the_dollar, "a group goes in round brackets; for a dollar sign, write $$",
                "un grupo va entre paréntesis; para un signo de dólar, escribe $$");

SINDARIN_PHRASE(help_to_json, "The value as JSON, with no spaces.", "El valor como JSON, sin espacios.");
SINDARIN_PHRASE(
    help_from_json,
    "Fills a record, a list or a map from JSON. Fields that the record lacks are ignored, and those that the "
    "JSON lacks are left alone. After an error, nothing has changed.",
    "Rellena un registro, una lista o un mapa a partir de JSON. Los campos que no tenga el registro se "
    "ignoran, y los que no tenga el JSON se quedan como están. Tras un error, no cambia nada.");
SINDARIN_PHRASE(no_json_form, "{0} has no form in JSON, as no Image, Font or Window has",
                "{0} no tiene forma en JSON, como no la tiene ningún Image, Font o Window");

}  // namespace sindarin::msg
