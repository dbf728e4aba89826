#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_name, "a name", "un nombre");
SINDARIN_PHRASE(an_item, "'variable', 'furni' or 'stack'", "'variable', 'furni' o 'stack'");
SINDARIN_PHRASE(a_box, "a box, such as trigger.user_enters()", "una caja, como trigger.user_enters()");
SINDARIN_PHRASE(a_whole_number, "a whole number", "un número entero");
SINDARIN_PHRASE(a_room_value, "a value", "un valor");
SINDARIN_PHRASE(integer_too_large, "this does not fit in 64 bits", "esto no cabe en 64 bits");

SINDARIN_PHRASE(operation_assign, "Assign", "Asignar");
SINDARIN_PHRASE(operation_power, "Power", "Potencia");
SINDARIN_PHRASE(operation_multiply, "Multiply", "Multiplicación");
SINDARIN_PHRASE(operation_divide, "Divide", "Dividir");
SINDARIN_PHRASE(operation_modulo, "Modulo", "Módulo");
SINDARIN_PHRASE(operation_add, "Add", "Suma");
SINDARIN_PHRASE(operation_subtract, "Subtract", "Resta");
SINDARIN_PHRASE(operation_set_minimum, "Set minimum", "Definir mínimo");
SINDARIN_PHRASE(operation_set_maximum, "Set maximum", "Definir máximo");
SINDARIN_PHRASE(operation_abs, "Absolute value", "Valor absoluto");
SINDARIN_PHRASE(operation_random, "Random with upper bound", "Aleatorio con límite superior");
SINDARIN_PHRASE(operation_set_bit, "Set bit", "Set Bit");
SINDARIN_PHRASE(operation_clear_bit, "Clear bit", "Clear Bit");
SINDARIN_PHRASE(operation_toggle_bit, "Toggle bit", "Toggle Bit");
SINDARIN_PHRASE(operation_get_bit, "Get bit", "Get Bit");
SINDARIN_PHRASE(operation_bit_count, "Count bits", "Bit count");
SINDARIN_PHRASE(operation_next_high_bit, "Next high bit", "Next High Bit");
SINDARIN_PHRASE(operation_next_low_bit, "Next low bit", "Next Low Bit");
SINDARIN_PHRASE(operation_previous_high_bit, "Previous high bit", "Previous High Bit");
SINDARIN_PHRASE(operation_previous_low_bit, "Previous low bit", "Previous Low Bit");
SINDARIN_PHRASE(operation_bit_and, "Bitwise and", "Bitwise AND");
SINDARIN_PHRASE(operation_bit_or, "Bitwise or", "Bitwise OR");
SINDARIN_PHRASE(operation_bit_xor, "Bitwise xor", "Bitwise XOR");
SINDARIN_PHRASE(operation_bit_not, "Bitwise not", "Bitwise NOT");
SINDARIN_PHRASE(operation_shift_left, "Shift left", "Desplazamiento a la izquierda");
SINDARIN_PHRASE(operation_shift_right, "Shift right", "Desplazamiento a la derecha");
SINDARIN_PHRASE(box_user_enters, "A user enters", "Un usuario entra");
SINDARIN_PHRASE(box_user_leaves, "A user leaves", "Un usuario sale");
SINDARIN_PHRASE(box_walk_on_furni, "A user walks on furni", "Sobre un furni");
SINDARIN_PHRASE(box_click_furni, "A user clicks furni", "Clic en un furni");
SINDARIN_PHRASE(box_click_user, "A user clicks a user", "Clic en un usuario");
SINDARIN_PHRASE(box_user_reached, "A user reaches another", "Un usuario alcanza a otro");
SINDARIN_PHRASE(box_user_says, "A user says something", "Un usuario dice algo");
SINDARIN_PHRASE(box_periodic, "Every so often", "Cada cierto tiempo");
SINDARIN_PHRASE(box_signal, "A signal arrives", "Llega una señal");
SINDARIN_PHRASE(box_var_changed, "A variable is written", "Se escribe una variable");
SINDARIN_PHRASE(box_furni, "These furni", "Estos furnis");
SINDARIN_PHRASE(box_all_users, "All users", "Todos los usuarios");
SINDARIN_PHRASE(box_with_var, "Those with a variable", "Los que tienen una variable");
SINDARIN_PHRASE(box_furni_in_area, "Furni in an area", "Furnis en un área");
SINDARIN_PHRASE(box_users_in_area, "Users in an area", "Usuarios en un área");
SINDARIN_PHRASE(box_has_var, "Has a variable", "Tiene una variable");
SINDARIN_PHRASE(box_lacks_var, "Lacks a variable", "No tiene una variable");
SINDARIN_PHRASE(box_compare_var, "Compare a variable", "Comparar una variable");
SINDARIN_PHRASE(box_in_order, "Run in order", "Ejecutar en Orden");
SINDARIN_PHRASE(box_change_var, "Change variable value", "Cambiar valor de variable");
SINDARIN_PHRASE(box_give_var, "Give variable", "Dar variable");
SINDARIN_PHRASE(box_remove_var, "Remove variable", "Quitar variable");
SINDARIN_PHRASE(box_send_signal, "Send a signal", "Enviar una señal");
SINDARIN_PHRASE(box_show_message, "Show a message", "Mostrar un mensaje");
SINDARIN_PHRASE(parameter_variable, "Choose a variable", "Escoge una variable");
SINDARIN_PHRASE(parameter_scope, "Scope", "Ámbito");
SINDARIN_PHRASE(parameter_operation, "Choose an operation", "Escoge una operación");
SINDARIN_PHRASE(parameter_compare, "Comparison", "Comparación");
SINDARIN_PHRASE(parameter_value, "Reference value", "Valor de referencia");
SINDARIN_PHRASE(parameter_source_scope, "Scope of the reference", "Ámbito de la referencia");
SINDARIN_PHRASE(parameter_source, "Choose the variable's source", "Escoge la fuente de la variable");
SINDARIN_PHRASE(parameter_same_holder, "Use the same furni or user as the target variable",
                "Usar el mismo furni o usuario que la variable de destino");
SINDARIN_PHRASE(parameter_override, "Replace the value if it has one already", "Reemplazar el valor si ya tiene uno");
SINDARIN_PHRASE(parameter_match, "It must hold for", "Debe cumplirse para");
SINDARIN_PHRASE(parameter_text, "Text", "Texto");
SINDARIN_PHRASE(parameter_antenna, "Antenna", "Antena");
SINDARIN_PHRASE(parameter_area, "Area: x, y, width, height", "Área: x, y, ancho, alto");
SINDARIN_PHRASE(parameter_every, "Every", "Cada");
SINDARIN_PHRASE(parameter_delay, "Delay", "Retardo");
SINDARIN_PHRASE(parameter_target, "Choose the variable's target", "Escoge el objetivo de la variable");
SINDARIN_PHRASE(parameter_furni, "Picked furni", "Furnis seleccionados");
SINDARIN_PHRASE(parameter_secondary, "Secondary furni", "Furnis secundarios");
SINDARIN_PHRASE(kind_trigger, "Trigger", "Causante");
SINDARIN_PHRASE(kind_selector, "Selector", "Selector");
SINDARIN_PHRASE(kind_condition, "Condition", "Condición");
SINDARIN_PHRASE(kind_addon, "Add-on", "Complemento");
SINDARIN_PHRASE(kind_effect, "Effect", "Efecto");
SINDARIN_PHRASE(scope_furni, "Furni", "Furni");
SINDARIN_PHRASE(scope_user, "User", "Usuario");
SINDARIN_PHRASE(scope_global, "Global", "Global");
SINDARIN_PHRASE(scope_context, "Context", "Contexto");
SINDARIN_PHRASE(keep_room, "Until its user leaves or the run ends",
                "Hasta que salga su usuario o termine la ejecución");
SINDARIN_PHRASE(keep_permanent, "Permanently", "De forma permanente");
SINDARIN_PHRASE(compare_less, "Less than", "Menor que");
SINDARIN_PHRASE(compare_at_most, "At most", "Como mucho");
SINDARIN_PHRASE(compare_equal, "Equal to", "Igual a");
SINDARIN_PHRASE(compare_different, "Different from", "Distinto de");
SINDARIN_PHRASE(compare_at_least, "At least", "Como poco");
SINDARIN_PHRASE(compare_greater, "Greater than", "Mayor que");
SINDARIN_PHRASE(match_all, "All of them", "Todos");
SINDARIN_PHRASE(match_any, "Any of them", "Alguno");
SINDARIN_PHRASE(furni_picked, "Use the picked furni", "Usar furnis seleccionados");
SINDARIN_PHRASE(furni_secondary, "Secondary selection of furni", "Selección de furnis secundarios");
SINDARIN_PHRASE(furni_of_selector, "Use the selector's furni", "Usar furnis de Selector");
SINDARIN_PHRASE(furni_of_signal, "Use the signal's furni", "Usar furnis de Señal");
SINDARIN_PHRASE(furni_triggering, "Use the triggering furni", "Usar furni desencadenante");
SINDARIN_PHRASE(user_triggering, "The triggering user", "Usuario desencadenante");
SINDARIN_PHRASE(user_of_selector, "The selector's users", "Usuario del Selector");
SINDARIN_PHRASE(user_of_signal, "The signal's users", "Usuario de la señal");
SINDARIN_PHRASE(user_clicked, "The clicked user", "Usuario clickado");
SINDARIN_PHRASE(user_reached, "The reached user", "El usuario alcanzado");

}  // namespace sindarin::msg
