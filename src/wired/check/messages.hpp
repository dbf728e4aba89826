#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_room_duration, "a time, such as 2 sec or 500 msec", "un tiempo, como 2 sec o 500 msec");
SINDARIN_PHRASE(an_area, "[x, y, width, height], with a size of 1 or more",
                "[x, y, ancho, alto], con un tamaño de 1 o más");
SINDARIN_PHRASE(a_furni_list, "furni in braces, such as {{door, lamp}}",
                "furnis entre llaves, como {{puerta, lampara}}");
SINDARIN_PHRASE(a_number_or_variable, "a whole number or a variable's name",
                "un número entero o el nombre de una variable");
SINDARIN_PHRASE(a_tile, "[x, y]", "[x, y]");
SINDARIN_PHRASE(a_number_from, "a whole number, {0} or more", "un número entero, {0} o más");
SINDARIN_PHRASE(a_number_between, "a whole number from {0} to {1}", "un número entero de {0} a {1}");
SINDARIN_PHRASE(
    unfit_name, "a name cannot be empty, start or end with a space, or have tabs or line breaks",
    "un nombre no puede estar vacío, empezar o acabar con un espacio, ni llevar tabuladores o saltos de línea");
SINDARIN_PHRASE(signs_in_variable_name, "a variable's name cannot start with @, or have ( ) [ or ]",
                "el nombre de una variable no puede empezar por @, ni llevar ( ) [ o ]");
SINDARIN_PHRASE(tile_off_floor, "the tile {0} is off the floor, which goes from [0,0] to {1}",
                "la casilla {0} está fuera del suelo, que va de [0,0] a {1}");
SINDARIN_PHRASE(placed_on_solid, "{0} cannot be placed on {1}, which is solid, at {2}",
                "no se puede colocar {0} sobre {1}, que es sólido, en {2}");
SINDARIN_PHRASE(a_furni, "a furni", "un furni");
SINDARIN_PHRASE(unknown_stack, "the room has no stack called {0}", "la sala no tiene ninguna pila llamada {0}");
SINDARIN_PHRASE(unknown_furni_type, "the room has no furni of the type {0}",
                "la sala no tiene ningún furni del tipo {0}");
SINDARIN_PHRASE(or_say_which, "or say which furni with '{0}:', such as '{0}: selector' or '{0}: triggering'",
                "o indica qué furnis con '{0}:', como '{0}: selector' o '{0}: triggering'");
SINDARIN_PHRASE(tile_or_place, "give either a tile or a place, not both",
                "indica una casilla o un lugar, no las dos cosas");
SINDARIN_PHRASE(team_or_users, "with 'team:', the points go to that team and to no user, so there can be no '{0}:'",
                "con 'team:', los puntos son para ese equipo y para ningún usuario, así que no puede llevar '{0}:'");
SINDARIN_PHRASE(selection_unused,
                "nothing uses what the selectors choose, and this box works only on the triggering {0}",
                "nada usa lo que eligen los selectores, y esta caja solo actúa sobre el {0} desencadenante");
SINDARIN_PHRASE(target_the_selector, "add 'target: selector'", "añade 'target: selector'");
SINDARIN_PHRASE(nothing_to_count, "the stack has no selector, so this always counts 0",
                "la pila no tiene ningún selector, así que esto siempre cuenta 0");
SINDARIN_PHRASE(never_written, "no box writes {0}, so this never fires",
                "ninguna caja escribe {0}, así que esto nunca se dispara");
SINDARIN_PHRASE(addons_disagree, "the stack already has {0}, and cannot obey both",
                "la pila ya tiene {0}, y no puede obedecer a los dos");
SINDARIN_PHRASE(mark_too_early, "the timer can reach 1 msec or more", "el cronómetro puede llegar a 1 msec o más");
SINDARIN_PHRASE(unknown_box, "there is no box called {0}", "no existe ninguna caja llamada {0}");
SINDARIN_PHRASE(unknown_argument, "{0} takes no {1}", "{0} no admite {1}");
SINDARIN_PHRASE(takes_no_arguments, "it takes nothing", "no lleva nada entre los paréntesis");
SINDARIN_PHRASE(one_of, "the choices are {0}", "las opciones son {0}");
SINDARIN_PHRASE(argument_twice, "{0} is given twice", "{0} aparece dos veces");
SINDARIN_PHRASE(argument_missing, "{0} needs '{1}:'", "{0} necesita '{1}:'");
SINDARIN_PHRASE(argument_needs, "'{0}:' takes {1}", "'{0}:' lleva {1}");
SINDARIN_PHRASE(no_such_choice, "'{0}:' cannot be {1}", "'{0}:' no puede ser {1}");
SINDARIN_PHRASE(room_name_twice, "{0} is already declared", "{0} ya se ha declarado");
SINDARIN_PHRASE(unknown_room_variable, "the room has no variable called {0}",
                "la sala no tiene ninguna variable llamada {0}");
SINDARIN_PHRASE(unknown_furni, "the room has no furni called {0}", "la sala no tiene ningún furni llamado {0}");
SINDARIN_PHRASE(not_in_that_scope, "{0} is not a variable of the scope '{1}'",
                "{0} no es una variable del ámbito '{1}'");
SINDARIN_PHRASE(in_two_scopes, "both furni and users have {0}", "tanto los furnis como los usuarios tienen {0}");
SINDARIN_PHRASE(add_a_scope, "add '{0}: furni' or '{0}: user'", "añade '{0}: furni' o '{0}: user'");
SINDARIN_PHRASE(read_only_variable, "{0} is read-only", "{0} es de solo lectura");
SINDARIN_PHRASE(always_exists, "{0} always exists, so it cannot be removed",
                "{0} existe siempre, así que no se puede quitar");
SINDARIN_PHRASE(selects_nothing, "{0} belongs to no furni or user, so it cannot select any",
                "{0} no es de ningún furni ni usuario, así que no sirve para seleccionarlos");
SINDARIN_PHRASE(only_under_trigger, "{0} exists only under {1}", "{0} solo existe con {1}");
SINDARIN_PHRASE(takes_no_holder, "a variable of the scope '{0}' takes no '{1}:'",
                "una variable del ámbito '{0}' no lleva '{1}:'");
SINDARIN_PHRASE(needs_trigger, "'{0}' needs {1} in its stack", "'{0}' necesita {1} en su pila");
SINDARIN_PHRASE(not_for_scope, "'{0}' is not for the scope '{1}'", "'{0}' no sirve para el ámbito '{1}'");
SINDARIN_PHRASE(needs_list, "'{0}' needs the list '{1}:' in its box", "'{0}' necesita la lista '{1}:' en su caja");
SINDARIN_PHRASE(needs_variable_value, "'{0}:' is only for a '{1}:' that names a variable",
                "'{0}:' solo sirve si '{1}:' es el nombre de una variable");
SINDARIN_PHRASE(same_holder_needs, "'same_holder' needs both variables to be of furni, or both of users",
                "'same_holder' necesita que las dos variables sean de furni, o las dos de usuario");
SINDARIN_PHRASE(period_too_short, "a period is 1 msec or more", "un periodo es de 1 msec o más");
SINDARIN_PHRASE(delay_too_short, "a delay is 0, or 1 msec or more", "un retardo es 0, o de 1 msec o más");
SINDARIN_PHRASE(only_globals_start, "only a global variable has a first value",
                "solo una variable global tiene valor inicial");
SINDARIN_PHRASE(give_it_instead, "effect.give_var gives a variable, and so do a furni's braces and a script's room_set",
                "una variable se da con effect.give_var, entre las llaves de un furni o con room_set en un script");
SINDARIN_PHRASE(context_not_permanent, "a context variable lasts for one firing, so it cannot be permanent",
                "una variable de contexto dura un solo disparo, así que no puede ser permanente");
SINDARIN_PHRASE(not_set_here, "{0} cannot be given a value here", "a {0} no se le puede dar un valor aquí");
SINDARIN_PHRASE(too_many_variables, "a room can have 10,000 variables at most",
                "una sala puede tener 10.000 variables como mucho");
SINDARIN_PHRASE(box_on_line, "{0} (line {1})", "{0} (línea {1})");
SINDARIN_PHRASE(and_then, "{0}, then {1}", "{0}, luego {1}");
SINDARIN_PHRASE(runs_in_other_order, "these effects do not run in the order written, but: {0}",
                "estos efectos no se ejecutan en el orden escrito, sino así: {0}");
SINDARIN_PHRASE(use_in_order, "addon.in_order() runs them as written, each with the result of the one before",
                "addon.in_order() los ejecuta como están escritos, cada uno con el resultado del anterior");
SINDARIN_PHRASE(advanced_order_matters, "the order matters, and a real hotel promises none; here it is {0}, then {1}",
                "el orden importa, y un hotel de verdad no garantiza ninguno; aquí es {0}, luego {1}");
SINDARIN_PHRASE(reads_before_write, "this reads {0} as it was before {1} changes it",
                "esto lee {0} tal como estaba antes de que {1} la cambie");
SINDARIN_PHRASE(zero_divisor, "dividing by zero does nothing: the variable stays as it was",
                "dividir entre cero no hace nada: la variable se queda como estaba");
SINDARIN_PHRASE(never_given, "nothing in the room gives {0}, and effect.change_var does not create it",
                "nada en la sala da {0}, y effect.change_var no la crea");
SINDARIN_PHRASE(
    same_list_twice,
    "the target and the source are the same list, but a real hotel does not promise that each reads its own",
    "el objetivo y la fuente son la misma lista, pero un hotel de verdad no garantiza que cada uno lea el suyo");
SINDARIN_PHRASE(use_same_holder, "add 'same_holder: true'", "añade 'same_holder: true'");
SINDARIN_PHRASE(loop_of_stacks, "a loop of stacks, which set one another off with no delay: {0}",
                "un bucle de pilas, que se disparan entre sí sin retardo: {0}");
SINDARIN_PHRASE(loops_are_cut, "unless a condition ends it, it is cut after 100 passes",
                "si ninguna condición lo termina, se corta tras 100 vueltas");
SINDARIN_PHRASE(no_trigger, "this stack has no trigger, so it never fires",
                "esta pila no tiene causante, así que nunca se dispara");
SINDARIN_PHRASE(no_effect, "this stack has no effect, so it does nothing",
                "esta pila no tiene ningún efecto, así que no hace nada");
SINDARIN_PHRASE(list_always_empty, "'{0}' is always empty here: nothing in the stack brings a {1} that way",
                "'{0}' siempre está vacío aquí: nada en la pila trae un {1} por esa vía");
SINDARIN_PHRASE(signal_brings_one, "the signal does, so choose 'signal'",
                "la señal sí lo trae, así que elige 'signal'");
SINDARIN_PHRASE(reads_only_the_first,
                "several may bring their {0} here, but this box needs one value, and reads only the first",
                "aquí pueden llegar varios con su {0}, pero esta caja necesita un solo valor, y lee solo el primero");
SINDARIN_PHRASE(choose_one_source, "nothing is added up; selector.top with 'count: 1' chooses one",
                "no se suman; selector.top con 'count: 1' elige a uno");
SINDARIN_PHRASE(otherwise_never_runs, "this never runs, since the stack has no condition that could fail",
                "esto nunca se ejecuta, porque la pila no tiene ninguna condición que pueda fallar");
SINDARIN_PHRASE(call_skips_conditions, "the conditions of {0} are passed over when it is called",
                "las condiciones de {0} se saltan cuando se la llama");
SINDARIN_PHRASE(say_whether_conditions, "add 'conditions: true' to obey them, or 'conditions: false' if you mean this",
                "añade 'conditions: true' para obedecerlas, o 'conditions: false' si es lo que quieres");
SINDARIN_PHRASE(no_furni_listed, "this list has no furni", "esta lista no tiene ningún furni");
SINDARIN_PHRASE(one_user, "user", "usuario");
SINDARIN_PHRASE(list_unused, "nothing uses this list: no target, source or place is '{0}'",
                "nada usa esta lista: ni el objetivo, ni la fuente ni el lugar son '{0}'");
SINDARIN_PHRASE(reference_ignored, "'{0}' does not use a value", "'{0}' no usa ningún valor");

}  // namespace sindarin::msg
