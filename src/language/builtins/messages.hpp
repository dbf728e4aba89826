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

}  // namespace sindarin::msg
