#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(wrong_block_end, "a block that opens with {0} closes with {1}, not {2}",
                "un bloque que empieza con {0} se cierra con {1}, no con {2}");
SINDARIN_PHRASE(nothing_to_close, "this {0} has no block to close", "este {0} no cierra ningún bloque");
SINDARIN_PHRASE(nested_too_deeply, "this is nested deeper than the limit of 500 levels",
                "esto supera el límite de 500 niveles de anidamiento");
SINDARIN_PHRASE(unknown_command, "there is no command called {0}", "no hay ningún comando llamado {0}");
SINDARIN_PHRASE(unknown_key, "there is no key called {0}", "no hay ninguna tecla llamada {0}");
SINDARIN_PHRASE(bad_parameter, "there can be no parameter {0}", "no puede haber un parámetro {0}");
SINDARIN_PHRASE(else_without_if, "this 'else' belongs to no 'if'", "este 'else' no corresponde a ningún 'if'");
SINDARIN_PHRASE(comparison_is_no_statement, "'==' compares, and nothing here uses the answer",
                "'==' compara, y aquí nada usa el resultado");
SINDARIN_PHRASE(not_needs_brackets, "here 'not' and what it denies must be in round brackets",
                "aquí 'not' y lo que niega deben ir entre paréntesis");
SINDARIN_PHRASE(command_as_name, "{0} is a command, so it cannot be the name of a variable",
                "{0} es un comando, así que no puede ser el nombre de una variable");
SINDARIN_PHRASE(keyword_as_name, "{0} is a reserved word, so it cannot be the name of a variable",
                "{0} es una palabra reservada, así que no puede ser el nombre de una variable");
SINDARIN_PHRASE(wrong_variable_count, "{0} needs {1} variables, but has {2}",
                "{0} necesita {1} variables, pero tiene {2}");
SINDARIN_PHRASE(a_value, "a value", "un valor");
SINDARIN_PHRASE(a_command, "a command", "un comando");
SINDARIN_PHRASE(a_command_or_block, "a command or a block", "un comando o un bloque");
SINDARIN_PHRASE(a_button, "a mouse button ('left', 'right' or 'middle')",
                "un botón del ratón ('left', 'right' o 'middle')");
SINDARIN_PHRASE(for_example, "for example: {0}", "por ejemplo: {0}");
SINDARIN_PHRASE(one_key_per_quote, "give each key its own quotes, as in 'ctrl' + 'c'",
                "pon cada tecla entre sus propias comillas, como en 'ctrl' + 'c'");
SINDARIN_PHRASE(locations_use_square_brackets, "a Location or a Color goes in square brackets, as in [400, 300]",
                "los Location y los Color van entre corchetes, como en [400, 300]");
SINDARIN_PHRASE(names_start_with, "a name starts with a letter or '_', not with a digit",
                "los nombres empiezan por una letra o '_', no por una cifra");
SINDARIN_PHRASE(rename_variable, "give the variable another name, such as 'my_{0}'",
                "ponle otro nombre a la variable, como 'mi_{0}'");
SINDARIN_PHRASE(assign_with_one_sign, "to give a variable a value, use a single '='",
                "para dar valor a una variable, usa un solo '='");
SINDARIN_PHRASE(group_with_braces, "if the 'if' has several commands, put them between {{ and }}",
                "si el 'if' tiene varios comandos, ponlos entre {{ y }}");
SINDARIN_PHRASE(see_commands, "to see the commands, press Ctrl+Space on an empty line",
                "para ver los comandos, pulsa Ctrl+Espacio en una línea vacía");
SINDARIN_PHRASE(see_commands_in_terminal, "'sindarin help' lists the commands", "'sindarin help' muestra los comandos");
SINDARIN_PHRASE(a_component, "the name of a component or a field", "el nombre de un componente o de un campo");
SINDARIN_PHRASE(a_direction, "a direction ('up', 'down', 'left' or 'right')",
                "una dirección ('up', 'down', 'left' o 'right')");
SINDARIN_PHRASE(a_type_name, "a type such as Number", "un tipo como Number");
SINDARIN_PHRASE(a_function_name, "the name of the function", "el nombre de la función");
SINDARIN_PHRASE(these_or_that, "{0} or {1}", "{0} o {1}");
SINDARIN_PHRASE(from_or_in, "'from' or 'in'", "'from' o 'in'");
SINDARIN_PHRASE(top_level_only, "{0} can only stand at the top level of a script, outside any block",
                "{0} solo puede ir en el nivel superior de un script, fuera de todo bloque");
SINDARIN_PHRASE(word_as_function, "{0} is a word of the language, so it cannot be the name of a function",
                "{0} es una palabra del lenguaje, así que no puede ser el nombre de una función");
SINDARIN_PHRASE(return_outside_function, "'return' leaves a function, a handler or a task, and this one is not in any",
                "'return' sale de una función, un manejador o una tarea, y este no está en ninguno");
SINDARIN_PHRASE(return_takes_no_value, "this function has no type, so its 'return' takes no value",
                "esta función no tiene tipo, así que su 'return' no lleva valor");
SINDARIN_PHRASE(give_function_a_type, "put the type before its name, as in 'function Number total()'",
                "pon el tipo delante de su nombre, como en 'function Number total()'");
SINDARIN_PHRASE(catch_without_try, "this 'catch' belongs to no 'try'", "este 'catch' no corresponde a ningún 'try'");
SINDARIN_PHRASE(image_not_persistent, "an Image cannot be persistent", "un Image no puede ser persistent");
SINDARIN_PHRASE(save_screenshot, "keep it in a file, with screenshot(path, region)",
                "guárdalo en un archivo, con screenshot(ruta, región)");
SINDARIN_PHRASE(font_not_persistent, "a Font cannot be persistent", "un Font no puede ser persistent");
SINDARIN_PHRASE(learn_font_each_run, "keep its samples in files, and call learn_font in each run",
                "guarda sus muestras en archivos, y llama a learn_font en cada ejecución");
SINDARIN_PHRASE(window_not_persistent, "a Window cannot be persistent", "un Window no puede ser persistent");
SINDARIN_PHRASE(find_window_each_run, "keep its title in a String, and call window(title) in each run",
                "guarda su título en un String, y llama a window(título) en cada ejecución");
SINDARIN_PHRASE(a_task_name, "the name of a task", "el nombre de una tarea");
SINDARIN_PHRASE(option_out_of_place, "{0} cannot stand here", "{0} no puede ir aquí");
SINDARIN_PHRASE(written_as, "it is written: {0}", "se escribe así: {0}");
SINDARIN_PHRASE(handler_gives_no_value, "in a handler or a task, 'return' takes no value",
                "en un manejador o una tarea, 'return' no lleva ningún valor");

SINDARIN_PHRASE(a_record_name, "the name of the record", "el nombre del registro");
SINDARIN_PHRASE(a_field_name, "the name of a field", "el nombre de un campo");
SINDARIN_PHRASE(fields_look_like, "a record holds only fields, each with its type first, as in 'Number lasts = 5'",
                "un registro solo contiene campos, cada uno con su tipo delante, como en 'Number dura = 5'");
SINDARIN_PHRASE(word_as_record, "{0} is a word of the language, so it cannot be the name of a record",
                "{0} es una palabra del lenguaje, así que no puede ser el nombre de un registro");
SINDARIN_PHRASE(no_such_key_type, "the keys of a map cannot be {0}", "las claves de un mapa no pueden ser {0}");
SINDARIN_PHRASE(list_has_no_size, "a list grows as it is filled, so its type has no size",
                "una lista crece al llenarla, así que su tipo no lleva tamaño");

SINDARIN_PHRASE(format_in_a_text, "to lay a value out, use format(value, places) or pad(value, width)",
                "para dar formato a un valor, usa format(valor, decimales) o pad(valor, ancho)");

SINDARIN_PHRASE(foreign_word, "{0} is not a word of Sindarin", "{0} no es una palabra de Sindarin");
SINDARIN_PHRASE(foreign_sign, "{0} is not an operator of Sindarin", "{0} no es un operador de Sindarin");
SINDARIN_PHRASE(unknown_type, "there is no type called {0}", "no hay ningún tipo llamado {0}");
SINDARIN_PHRASE(
    types_are,
    "the commonest types are Number, Decimal, String, Location, Color and Macrokey; 'record' declares one of your own",
    "los tipos más comunes son Number, Decimal, String, Location, Color y Macrokey; con 'record' declaras uno tuyo");
SINDARIN_PHRASE(semicolon_is_no_comment, "';' does not start a comment", "';' no empieza un comentario");
SINDARIN_PHRASE(call_it_with_brackets, "it is your function, so its values go in round brackets: {0}(...)",
                "es una función tuya, así que sus valores van entre paréntesis: {0}(...)");
SINDARIN_PHRASE(variable_is_no_command, "{0} is a variable, and nothing is done with it here",
                "{0} es una variable, y aquí no se hace nada con ella");
SINDARIN_PHRASE(give_it_a_value, "to change it, write '{0} = ...'; to see it, 'print {0}'",
                "para cambiarla, escribe '{0} = ...'; para verla, 'print {0}'");
SINDARIN_PHRASE(there_are_no_labels, "Sindarin has no labels", "Sindarin no tiene etiquetas");
SINDARIN_PHRASE(colon_out_of_place, "':' cannot stand here", "':' no puede ir aquí");
SINDARIN_PHRASE(colon_opens_no_block, "':' does not start a block", "':' no empieza un bloque");
SINDARIN_PHRASE(
    where_colons_go, "':' follows each key of a map, as in {{\"ore\": 1}}, and a field's name, as in Flask(lasts: 4)",
    "':' va tras cada clave de un mapa, como en {{\"oro\": 1}}, y tras el nombre de un campo, como en Frasco(dura: 4)");
SINDARIN_PHRASE(type_goes_first, "a variable's type goes before its name, as in 'Number count = 5'",
                "el tipo de una variable va delante de su nombre, como en 'Number cuenta = 5'");
SINDARIN_PHRASE(type_and_one_sign,
                "use '=', with the variable's type before it the first time, as in 'Number count = 5'",
                "usa '=', con el tipo de la variable delante la primera vez, como en 'Number cuenta = 5'");
SINDARIN_PHRASE(join_the_values, "to show several values, put them in one text, as in $\"ore: {{count}}\"",
                "para mostrar varios valores, ponlos en un solo texto, como en $\"oro: {{cuenta}}\"");
SINDARIN_PHRASE(variable_in_percents, "a variable's name has no '%' round it",
                "el nombre de una variable no va entre '%'");
SINDARIN_PHRASE(comma_after_the_last, "no value follows this comma", "tras esta coma no hay ningún valor");
SINDARIN_PHRASE(fill_or_double_braces, "put a value between the braces, or write '{{{{' for a brace that is only text",
                "pon un valor entre las llaves, o escribe '{{{{' si la llave es solo texto");
SINDARIN_PHRASE(record_in_braces, "the values of a record go in round brackets",
                "los valores de un registro van entre paréntesis");
SINDARIN_PHRASE(template_with_f, "a text with values in it starts with '$', not with 'f'",
                "un texto con valores dentro empieza por '$', no por 'f'");
SINDARIN_PHRASE(number_in_hex, "a Number is not written in hexadecimal", "un Number no se escribe en hexadecimal");
SINDARIN_PHRASE(there_are_no_modules, "Sindarin has no modules such as {0}", "Sindarin no tiene módulos como {0}");
SINDARIN_PHRASE(function_after_dot, "a function is not called after a dot", "las funciones no se llaman tras un punto");
SINDARIN_PHRASE(single_quotes_are_for_keys, "single quotes are for keys; a text goes in double quotes: {0}",
                "las comillas simples son para las teclas; un texto va entre comillas dobles: {0}");
SINDARIN_PHRASE(
    there_are_no_slices, "for a part of a text, use substring(text, start, count); for a part of a list, a 'for'",
    "para una parte de un texto, usa substring(texto, inicio, cantidad); para una parte de una lista, un 'for'");
SINDARIN_PHRASE(one_index_per_bracket, "each index has its own brackets, as in grid[1][2]",
                "cada índice lleva sus propios corchetes, como en tabla[1][2]");
SINDARIN_PHRASE(point_without_brackets, "the two numbers of a point go in square brackets",
                "los dos números de un punto van entre corchetes");
SINDARIN_PHRASE(brackets_after_name, "the brackets of a list go after its type, not after its name",
                "los corchetes de una lista van tras su tipo, no tras su nombre");
SINDARIN_PHRASE(word_as_task, "{0} is a word of the language, so it cannot be the name of a task",
                "{0} es una palabra del lenguaje, así que no puede ser el nombre de una tarea");
SINDARIN_PHRASE(give_it_another_name, "give it another name, such as 'my_{0}'", "ponle otro nombre, como 'mi_{0}'");

SINDARIN_PHRASE(key_type_not_closed, "']' is missing after the type of the keys",
                "falta ']' tras el tipo de las claves");

SINDARIN_PHRASE(word_is_not_needed, "delete this word, and keep the rest of the line",
                "borra esta palabra y deja el resto de la línea");
SINDARIN_PHRASE(function_needs_its_word, "a function is declared with the word 'function'",
                "las funciones se declaran con la palabra 'function'");
SINDARIN_PHRASE(value_goes_in_brackets, "a function is given its value in round brackets, as in length(xs)",
                "las funciones reciben su valor entre paréntesis, como en length(xs)");

}  // namespace sindarin::msg
