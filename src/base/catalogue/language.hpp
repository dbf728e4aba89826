// Faults of names, types and values.
#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_type, "a {0}", "un {0}");
SINDARIN_PHRASE(any_value, "any other value", "cualquier otro valor");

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
SINDARIN_PHRASE(wrong_component_count, "square brackets hold 2 numbers (a Location) or 3 (a Color), not {0}",
                "entre corchetes van 2 números (un Location) o 3 (un Color), no {0}");
SINDARIN_PHRASE(time_needs_number, "an amount of time must be a Number, but this is {0}",
                "una cantidad de tiempo tiene que ser un Number, pero esto es {0}");
SINDARIN_PHRASE(decimal_not_allowed, "a decimal can only be the whole amount of a pause, as in 'wait 1.5'",
                "un decimal solo puede ser la cantidad completa de una pausa, como en 'wait 1.5'");
SINDARIN_PHRASE(number_too_large, "this is too large for a Number, whose limit is 9223372036854775807",
                "esto es demasiado grande para un Number, cuyo límite es 9223372036854775807");
SINDARIN_PHRASE(break_outside_loop, "'break' leaves a loop, and this one is not in any",
                "'break' sale de un bucle, y este no está dentro de ninguno");
SINDARIN_PHRASE(never_equal, "{0} is never equal to {1}", "{0} nunca es igual a {1}");

SINDARIN_PHRASE(missing_parameter, "the parameter ${0} is missing (parameters given: {1})",
                "falta el parámetro ${0} (parámetros recibidos: {1})");
SINDARIN_PHRASE(division_by_zero, "division by zero", "división por cero");
SINDARIN_PHRASE(overflow, "overflow: the result does not fit in a Number",
                "desbordamiento: el resultado no cabe en un Number");
SINDARIN_PHRASE(string_too_long, "this String would be longer than the limit of 64 MiB",
                "este String superaría el límite de 64 MiB");
SINDARIN_PHRASE(calls_too_deep, "calls are nested deeper than the limit of 10,000",
                "las llamadas anidadas superan el límite de 10.000");
SINDARIN_PHRASE(script_not_found, "cannot find the script {0}", "no se encuentra el script {0}");
SINDARIN_PHRASE(callee_has_errors, "the script {0} has errors, so it cannot be called",
                "el script {0} tiene errores, así que no se puede llamar");

SINDARIN_PHRASE(declare_it_first, "declare it before its first use, with its type, as in 'Number count = 0'",
                "declárala con su tipo antes de usarla, como en 'Number cuenta = 0'");
SINDARIN_PHRASE(spell_as_declared, "use the same capitals as in its declaration",
                "usa las mismas mayúsculas que en su declaración");
SINDARIN_PHRASE(drop_the_type, "to change its value, leave out the type", "para cambiar su valor, no pongas el tipo");
SINDARIN_PHRASE(use_exit, "to end the script, use 'exit'", "para terminar el script, usa 'exit'");
SINDARIN_PHRASE(numbers_are_whole, "a Number is always whole", "un Number siempre es entero");
SINDARIN_PHRASE(check_what_is_passed, "look at what this script is given, in its 'call' or on the command line",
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
SINDARIN_PHRASE(takes_numbers_only, "it works only on Numbers", "solo funciona con valores Number");
SINDARIN_PHRASE(sums_need_one_type, "both sides must be of the same type, unless one is a String",
                "los dos lados deben ser del mismo tipo, salvo que uno sea un String");
SINDARIN_PHRASE(differences_need_one_type, "both sides must be of the same type, and Strings do not subtract",
                "los dos lados deben ser del mismo tipo, y los String no se restan");
SINDARIN_PHRASE(range_of_numbers, "Numbers go from -9223372036854775808 to 9223372036854775807",
                "los Number van de -9223372036854775808 a 9223372036854775807");
SINDARIN_PHRASE(calls_itself, "does a script keep calling itself? To repeat for ever, use 'while true'",
                "¿hay un script que se llama a sí mismo sin parar? Para repetir sin fin, usa 'while true'");
SINDARIN_PHRASE(where_scripts_are_found, "a path starts from the folder of the script that makes the call",
                "las rutas parten de la carpeta del script que hace la llamada");

}  // namespace sindarin::msg
