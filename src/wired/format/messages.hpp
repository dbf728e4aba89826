#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_name, "a name", "un nombre");
SINDARIN_PHRASE(an_item, "'room', 'variable', 'furni' or 'stack'", "'room', 'variable', 'furni' o 'stack'");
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

SINDARIN_PHRASE(box_room_starts, "The room opens", "Se abre la sala");
SINDARIN_PHRASE(does_room_starts, "The room has just been opened.", "La sala se acaba de abrir.");
SINDARIN_PHRASE(box_user_enters, "A user enters", "Un usuario entra");
SINDARIN_PHRASE(does_user_enters, "A user enters the room.", "Un usuario entra en la sala.");
SINDARIN_PHRASE(box_user_leaves, "A user leaves", "Un usuario sale");
SINDARIN_PHRASE(does_user_leaves, "A user leaves the room, or is kicked.", "Un usuario sale de la sala, o lo echan.");
SINDARIN_PHRASE(box_walk_on_furni, "A user walks on furni", "Sobre un furni");
SINDARIN_PHRASE(does_walk_on_furni, "A user reaches the tile of one of those furni.",
                "Un usuario llega a la casilla de uno de esos furnis.");
SINDARIN_PHRASE(box_walk_off_furni, "A user walks off furni", "Al salir de un furni");
SINDARIN_PHRASE(does_walk_off_furni, "A user leaves the tile of one of those furni.",
                "Un usuario deja la casilla de uno de esos furnis.");
SINDARIN_PHRASE(box_click_furni, "A user clicks furni", "Clic en un furni");
SINDARIN_PHRASE(does_click_furni, "A user clicks one of those furni.", "Un usuario hace clic en uno de esos furnis.");
SINDARIN_PHRASE(box_click_tile, "A user clicks a tile", "Clic en una casilla");
SINDARIN_PHRASE(
    does_click_tile, "A user clicks any tile, or one in the area. The variables @tile.x and @tile.y say which.",
    "Un usuario hace clic en cualquier casilla, o en una del área. Las variables @tile.x y @tile.y dicen en cuál.");
SINDARIN_PHRASE(box_click_user, "A user clicks a user", "Clic en un usuario");
SINDARIN_PHRASE(does_click_user, "A user clicks a user.", "Un usuario hace clic en un usuario.");
SINDARIN_PHRASE(box_user_reached, "A user reaches another", "Un usuario alcanza a otro");
SINDARIN_PHRASE(does_user_reached,
                "A user's walk ends next to other users. The stack fires once for all of them together.",
                "Un usuario termina de andar junto a otros. La pila se dispara una sola vez para todos ellos.");
SINDARIN_PHRASE(box_user_says, "A user says something", "Un usuario dice algo");
SINDARIN_PHRASE(does_user_says,
                "A user says something that contains the text, in capitals or not. If a whole number follows the text, "
                "it can be captured in a context variable.",
                "Un usuario dice algo que contiene el texto, en mayúsculas o no. Si tras el texto hay un número "
                "entero, se puede capturar en una variable de contexto.");
SINDARIN_PHRASE(box_user_acts, "A user acts", "Un usuario hace una acción");
SINDARIN_PHRASE(does_user_acts, "A user does that action. It can be any word, such as wave, dance or sit.",
                "Un usuario hace esa acción. Puede ser cualquier palabra, como saludar, bailar o sentarse.");
SINDARIN_PHRASE(box_state_changed, "A furni changes state", "Un furni cambia de estado");
SINDARIN_PHRASE(
    does_state_changed,
    "One of those furni gets another state. If a user's stack changed it, that is the triggering user.",
    "Uno de esos furnis pasa a otro estado. Si lo cambió la pila de un usuario, ese es el usuario desencadenante.");
SINDARIN_PHRASE(box_collision, "A furni hits a user", "Un furni choca con un usuario");
SINDARIN_PHRASE(does_collision, "Any furni, or one of those, runs into a user as it moves or chases.",
                "Cualquier furni, o uno de esos, choca con un usuario al moverse o al perseguir.");
SINDARIN_PHRASE(box_periodic, "Every so often", "Cada cierto tiempo");
SINDARIN_PHRASE(does_periodic, "That much time has passed again.", "Ha vuelto a pasar ese tiempo.");
SINDARIN_PHRASE(box_timer_reaches, "The timer reaches a time", "El cronómetro llega a un tiempo");
SINDARIN_PHRASE(does_timer_reaches,
                "That much time has passed since the room opened, or since the timer was last reset.",
                "Ha pasado ese tiempo desde que se abrió la sala, o desde que se reinició el cronómetro.");
SINDARIN_PHRASE(box_game_starts, "The game starts", "Empieza la partida");
SINDARIN_PHRASE(does_game_starts, "An effect has started the game.", "Un efecto ha empezado la partida.");
SINDARIN_PHRASE(box_game_ends, "The game ends", "Termina la partida");
SINDARIN_PHRASE(does_game_ends, "An effect has ended the game.", "Un efecto ha terminado la partida.");
SINDARIN_PHRASE(box_score_reached, "A score is reached", "Se alcanza una puntuación");
SINDARIN_PHRASE(
    does_score_reached, "A team's score rises to that number or past it. For a user in no team, it is their own score.",
    "La puntuación de un equipo sube hasta ese número o lo pasa. Para un usuario sin equipo, cuenta la suya.");
SINDARIN_PHRASE(box_signal, "A signal arrives", "Llega una señal");
SINDARIN_PHRASE(does_signal, "A signal arrives at the antenna.", "Llega una señal a la antena.");
SINDARIN_PHRASE(box_var_changed, "A variable is written", "Se escribe una variable");
SINDARIN_PHRASE(does_var_changed, "The variable is written, even with the value that it had.",
                "Se escribe la variable, aunque sea con el valor que tenía.");
SINDARIN_PHRASE(box_furni, "These furni", "Estos furnis");
SINDARIN_PHRASE(does_furni, "The furni that you list.", "Los furnis que indiques.");
SINDARIN_PHRASE(box_furni_by_type, "Furni of a type", "Furnis de un tipo");
SINDARIN_PHRASE(does_furni_by_type, "The furni of that type, including copies.",
                "Los furnis de ese tipo, incluidas las copias.");
SINDARIN_PHRASE(box_furni_in_area, "Furni in an area", "Furnis en un área");
SINDARIN_PHRASE(does_furni_in_area, "The furni in the area.", "Los furnis que hay en el área.");
SINDARIN_PHRASE(box_furni_near, "Furni nearby", "Furnis cercanos");
SINDARIN_PHRASE(does_furni_near, "The furni that are at most that many steps from the place, or on it.",
                "Los furnis que están como mucho a esos pasos del lugar, o en él.");
SINDARIN_PHRASE(box_signal_furni, "The signal's furni", "Furnis de la señal");
SINDARIN_PHRASE(does_signal_furni, "The furni that came with the signal.", "Los furnis que vinieron con la señal.");
SINDARIN_PHRASE(box_all_users, "All users", "Todos los usuarios");
SINDARIN_PHRASE(does_all_users, "Every user in the room.", "Todos los usuarios de la sala.");
SINDARIN_PHRASE(box_triggering_user, "The triggering user", "El usuario desencadenante");
SINDARIN_PHRASE(does_triggering_user, "The user who set off the trigger.", "El usuario que activó el causante.");
SINDARIN_PHRASE(box_users_on_furni, "Users on furni", "Usuarios sobre furnis");
SINDARIN_PHRASE(does_users_on_furni, "The users who stand on those furni.",
                "Los usuarios que están sobre esos furnis.");
SINDARIN_PHRASE(box_users_in_area, "Users in an area", "Usuarios en un área");
SINDARIN_PHRASE(does_users_in_area, "The users in the area.", "Los usuarios que hay en el área.");
SINDARIN_PHRASE(box_users_near, "Users nearby", "Usuarios cercanos");
SINDARIN_PHRASE(does_users_near, "The users who are at most that many steps from the place, or on it.",
                "Los usuarios que están como mucho a esos pasos del lugar, o en él.");
SINDARIN_PHRASE(box_users_in_team, "Users in a team", "Usuarios de un equipo");
SINDARIN_PHRASE(does_users_in_team, "The users in that team, or in any team if you name none.",
                "Los usuarios de ese equipo, o de cualquiera si no indicas ninguno.");
SINDARIN_PHRASE(box_signal_users, "The signal's users", "Usuarios de la señal");
SINDARIN_PHRASE(does_signal_users, "The users who came with the signal.", "Los usuarios que vinieron con la señal.");
SINDARIN_PHRASE(box_with_var, "Those with a variable", "Los que tienen una variable");
SINDARIN_PHRASE(does_with_var, "Those that have the variable, or only those whose value passes the comparison.",
                "Los que tienen la variable, o solo aquellos cuyo valor supera la comparación.");
SINDARIN_PHRASE(box_top, "The best by a variable", "Los mejores según una variable");
SINDARIN_PHRASE(does_top,
                "Those with the highest values of the variable, or with the lowest, best first. Of equals, the one "
                "that came first wins.",
                "Los que tienen los valores más altos de la variable, o los más bajos, empezando por el mejor. Si "
                "empatan, gana el que llegó antes.");
SINDARIN_PHRASE(box_has_var, "Has a variable", "Tiene una variable");
SINDARIN_PHRASE(does_has_var, "The target has the variable.", "El objetivo tiene la variable.");
SINDARIN_PHRASE(box_lacks_var, "Lacks a variable", "No tiene una variable");
SINDARIN_PHRASE(does_lacks_var, "The target does not have the variable.", "El objetivo no tiene la variable.");
SINDARIN_PHRASE(box_compare_var, "Compare a variable", "Comparar una variable");
SINDARIN_PHRASE(does_compare_var, "The target's variable passes the comparison with the value.",
                "La variable del objetivo supera la comparación con el valor.");
SINDARIN_PHRASE(box_on_furni, "The user is on furni", "El usuario está sobre un furni");
SINDARIN_PHRASE(does_on_furni, "The user stands on one of those furni.", "El usuario está sobre uno de esos furnis.");
SINDARIN_PHRASE(box_furni_has_users, "Furni have users on them", "Hay usuarios sobre los furnis");
SINDARIN_PHRASE(does_furni_has_users, "A user stands on the furni.", "Hay algún usuario sobre el furni.");
SINDARIN_PHRASE(box_furni_matches, "Furni are as declared", "Los furnis están como al principio");
SINDARIN_PHRASE(does_furni_matches, "The furni has the state and the position that the room declares for it.",
                "El furni tiene el estado y la posición con que se declara en la sala.");
SINDARIN_PHRASE(box_in_team, "The user is in a team", "El usuario está en un equipo");
SINDARIN_PHRASE(does_in_team, "The user is in that team, or in any team if you name none.",
                "El usuario está en ese equipo, o en cualquiera si no indicas ninguno.");
SINDARIN_PHRASE(box_user_count, "How many users there are", "Cuántos usuarios hay");
SINDARIN_PHRASE(does_user_count, "The number of users in the room passes the comparison.",
                "El número de usuarios de la sala supera la comparación.");
SINDARIN_PHRASE(box_selection_count, "How many are selected", "Cuántos hay seleccionados");
SINDARIN_PHRASE(does_selection_count,
                "The number of selected furni and users together, or of one of the two, passes the comparison.",
                "El número de furnis y usuarios seleccionados, juntos o solo unos de ellos, supera la comparación.");
SINDARIN_PHRASE(box_timer, "Compare the timer", "Comparar el cronómetro");
SINDARIN_PHRASE(does_timer, "The time on the timer passes the comparison.",
                "El tiempo del cronómetro supera la comparación.");
SINDARIN_PHRASE(box_in_order, "Run in order", "Ejecutar en Orden");
SINDARIN_PHRASE(does_in_order, "The effects run in the order that you wrote them.",
                "Los efectos se ejecutan en el orden en que los escribiste.");
SINDARIN_PHRASE(box_any_condition, "One condition is enough", "Basta con una condición");
SINDARIN_PHRASE(does_any_condition, "The stack goes on if at least one of its conditions holds.",
                "La pila sigue si se cumple al menos una de sus condiciones.");
SINDARIN_PHRASE(box_random_effect, "A random effect", "Un efecto al azar");
SINDARIN_PHRASE(does_random_effect, "Each firing runs just one of the effects, chosen at random.",
                "Cada disparo ejecuta solo uno de los efectos, elegido al azar.");
SINDARIN_PHRASE(box_unseen_effect, "One effect at a time", "Un efecto cada vez");
SINDARIN_PHRASE(does_unseen_effect, "Each firing runs just the next effect. After the last one comes the first again.",
                "Cada disparo ejecuta solo el efecto siguiente. Tras el último vuelve el primero.");
SINDARIN_PHRASE(box_execution_limit, "Limit the runs", "Limitar las ejecuciones");
SINDARIN_PHRASE(does_execution_limit,
                "The effects run at most that many times in any stretch of that length. Firings whose conditions fail "
                "do not count.",
                "Los efectos se ejecutan como mucho esas veces en cualquier tramo de esa duración. No cuentan los "
                "disparos cuyas condiciones fallan.");
SINDARIN_PHRASE(box_carry_users, "Carry users", "Llevar a los usuarios");
SINDARIN_PHRASE(
    does_carry_users,
    "Furni that the stack slides, brings to another tile, or makes chase or flee take along the users on them.",
    "Los furnis que la pila desliza, lleva a otra casilla o hace perseguir o huir se llevan a los usuarios que tienen "
    "encima.");
SINDARIN_PHRASE(box_physics, "Pass through things", "Atravesar obstáculos");
SINDARIN_PHRASE(does_physics, "Furni that the stack moves pass through users, or through solid furni.",
                "Los furnis que mueve la pila atraviesan a los usuarios, o los furnis sólidos.");
SINDARIN_PHRASE(box_change_var, "Change variable value", "Cambiar valor de variable");
SINDARIN_PHRASE(does_change_var, "Changes the variable with one of the 26 operations.",
                "Cambia la variable con una de las 26 operaciones.");
SINDARIN_PHRASE(box_give_var, "Give variable", "Dar variable");
SINDARIN_PHRASE(
    does_give_var,
    "Gives the variable to the target. If the target already has it, the value stays as it is, unless you override it.",
    "Da la variable al objetivo. Si ya la tiene, el valor no cambia, salvo que pidas reemplazarlo.");
SINDARIN_PHRASE(box_remove_var, "Remove variable", "Quitar variable");
SINDARIN_PHRASE(does_remove_var, "Takes the variable away from the target.", "Le quita la variable al objetivo.");
SINDARIN_PHRASE(box_send_signal, "Send a signal", "Enviar una señal");
SINDARIN_PHRASE(does_send_signal, "Sends a signal to the antenna.", "Envía una señal a la antena.");
SINDARIN_PHRASE(box_call_stack, "Call a stack", "Llamar a una pila");
SINDARIN_PHRASE(
    does_call_stack,
    "Runs another stack for the same user and furni. Its conditions are passed over, unless you ask for them.",
    "Ejecuta otra pila con el mismo usuario y el mismo furni. Sus condiciones se saltan, salvo que las pidas.");
SINDARIN_PHRASE(box_show_message, "Show a message", "Mostrar un mensaje");
SINDARIN_PHRASE(does_show_message, "Shows the text to the user, or to the whole room. Each $(name) in it is filled in.",
                "Muestra el texto al usuario, o a toda la sala. Cada $(nombre) que lleve se rellena.");
SINDARIN_PHRASE(box_log, "Write in the log", "Escribir en el registro");
SINDARIN_PHRASE(does_log, "Writes the text in the trace, filled in like a message. No user sees it.",
                "Escribe el texto en la traza, rellenado como un mensaje. Ningún usuario lo ve.");
SINDARIN_PHRASE(box_teleport, "Teleport", "Teletransportar");
SINDARIN_PHRASE(does_teleport,
                "Puts the user on one of those furni at once, whatever is there. It picks one at random, or shares "
                "them out in turn.",
                "Pone al usuario al instante sobre uno de esos furnis, haya lo que haya. Elige uno al azar, o los "
                "reparte por turno.");
SINDARIN_PHRASE(box_move_user, "Move a user", "Mover a un usuario");
SINDARIN_PHRASE(
    does_move_user, "Slides the user one tile, or that distance. They stop before a solid furni, a user or the edge.",
    "Desliza al usuario una casilla, o esa distancia. Se detiene ante un furni sólido, un usuario o el borde.");
SINDARIN_PHRASE(box_freeze, "Freeze", "Congelar");
SINDARIN_PHRASE(does_freeze, "Ends the user's walk, and keeps them from starting another.",
                "Detiene al usuario, y no le deja volver a andar.");
SINDARIN_PHRASE(box_unfreeze, "Unfreeze", "Descongelar");
SINDARIN_PHRASE(does_unfreeze, "Lets the user walk again.", "Deja que el usuario vuelva a andar.");
SINDARIN_PHRASE(box_kick, "Kick a user", "Echar a un usuario");
SINDARIN_PHRASE(does_kick, "Makes the user leave, once all the stacks that are waiting have run.",
                "Hace salir al usuario, en cuanto se han ejecutado todas las pilas en espera.");
SINDARIN_PHRASE(box_move_furni, "Move furni", "Mover furnis");
SINDARIN_PHRASE(
    does_move_furni, "Slides the furni one tile, or that distance. It stops before a solid furni, a user or the edge.",
    "Desliza el furni una casilla, o esa distancia. Se detiene ante un furni sólido, un usuario o el borde.");
SINDARIN_PHRASE(box_furni_to_furni, "Move furni to furni", "Llevar un furni a otro");
SINDARIN_PHRASE(does_furni_to_furni, "Puts the furni on the tile of another.", "Pone el furni en la casilla de otro.");
SINDARIN_PHRASE(box_furni_to_user, "Move furni to a user", "Llevar un furni a un usuario");
SINDARIN_PHRASE(does_furni_to_user, "Puts the furni on the user's tile.", "Pone el furni en la casilla del usuario.");
SINDARIN_PHRASE(box_chase, "Chase", "Perseguir");
SINDARIN_PHRASE(
    does_chase,
    "Moves the furni one tile towards the nearest user, never diagonally. With a distance, it sees no further than "
    "that.",
    "Mueve el furni una casilla hacia el usuario más cercano, nunca en diagonal. Con una distancia, no ve más allá.");
SINDARIN_PHRASE(box_flee, "Flee", "Huir");
SINDARIN_PHRASE(
    does_flee,
    "Moves the furni one tile away from the nearest user, never diagonally. With a distance, it sees no further than "
    "that.",
    "Aleja el furni una casilla del usuario más cercano, nunca en diagonal. Con una distancia, no ve más allá.");
SINDARIN_PHRASE(box_toggle_furni, "Change a furni's state", "Cambiar el estado de un furni");
SINDARIN_PHRASE(does_toggle_furni,
                "Gives the furni its next state, its previous one, or one at random. After the last state comes 0.",
                "Pasa el furni a su estado siguiente, al anterior o a uno al azar. Tras el último estado viene el 0.");
SINDARIN_PHRASE(box_restore_furni, "Restore furni", "Restaurar furnis");
SINDARIN_PHRASE(
    does_restore_furni,
    "Gives the furni the position and the state that the room declares for it, and brings it back if it was removed.",
    "Devuelve al furni la posición y el estado con que se declara en la sala, y lo recupera si se había quitado.");
SINDARIN_PHRASE(box_set_visible, "Show or hide furni", "Mostrar u ocultar furnis");
SINDARIN_PHRASE(does_set_visible, "Shows or hides the furni. A hidden furni works as before.",
                "Muestra u oculta el furni. Un furni oculto funciona igual que antes.");
SINDARIN_PHRASE(box_place_furni, "Place a copy of furni", "Colocar la copia de un furni");
SINDARIN_PHRASE(does_place_furni, "Puts a copy of the furni, as it is declared, on the tile or at each place.",
                "Pone una copia del furni, tal como se declara, en la casilla o en cada lugar.");
SINDARIN_PHRASE(box_remove_furni, "Remove furni", "Quitar furnis");
SINDARIN_PHRASE(does_remove_furni, "Takes the furni out of the room.", "Saca el furni de la sala.");
SINDARIN_PHRASE(box_join_team, "Join a team", "Unirse a un equipo");
SINDARIN_PHRASE(does_join_team, "Puts the user in the team, and out of any other.",
                "Mete al usuario en el equipo, y lo saca de cualquier otro.");
SINDARIN_PHRASE(box_leave_team, "Leave the team", "Dejar el equipo");
SINDARIN_PHRASE(does_leave_team, "Takes the user out of their team. The team keeps its points.",
                "Saca al usuario de su equipo. El equipo conserva sus puntos.");
SINDARIN_PHRASE(box_give_score, "Give points", "Dar puntos");
SINDARIN_PHRASE(
    does_give_score,
    "Adds to the score of the user and of their team. If you name a team, only that team gets the points.",
    "Suma a la puntuación del usuario y a la de su equipo. Si indicas un equipo, solo ese equipo recibe los puntos.");
SINDARIN_PHRASE(box_start_game, "Start the game", "Empezar la partida");
SINDARIN_PHRASE(does_start_game, "Sets every score to 0 and starts the game, unless it is running.",
                "Pone a 0 todas las puntuaciones y empieza la partida, si no está en marcha.");
SINDARIN_PHRASE(box_end_game, "End the game", "Terminar la partida");
SINDARIN_PHRASE(does_end_game, "Ends the game, if it is running. Scores and teams stay.",
                "Termina la partida, si está en marcha. Las puntuaciones y los equipos se conservan.");
SINDARIN_PHRASE(box_reset_timer, "Reset the timer", "Reiniciar el cronómetro");
SINDARIN_PHRASE(does_reset_timer, "Starts the timer again from 0.", "Vuelve a empezar el cronómetro desde 0.");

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
SINDARIN_PHRASE(parameter_direction, "Direction", "Dirección");
SINDARIN_PHRASE(parameter_of, "Count only", "Contar solo");
SINDARIN_PHRASE(parameter_time, "Time", "Tiempo");
SINDARIN_PHRASE(parameter_distance, "Distance in tiles", "Distancia en casillas");
SINDARIN_PHRASE(parameter_count, "How many", "Cuántos");
SINDARIN_PHRASE(parameter_capture, "Capture the number in", "Capturar el número en");
SINDARIN_PHRASE(parameter_action, "Action", "Acción");
SINDARIN_PHRASE(parameter_type, "Type", "Tipo");
SINDARIN_PHRASE(parameter_stack, "Stack", "Pila");
SINDARIN_PHRASE(parameter_score, "Points", "Puntos");
SINDARIN_PHRASE(parameter_team, "Team", "Equipo");
SINDARIN_PHRASE(parameter_times, "Times", "Veces");
SINDARIN_PHRASE(parameter_change, "New state", "Estado nuevo");
SINDARIN_PHRASE(parameter_aspect, "What counts", "Qué cuenta");
SINDARIN_PHRASE(parameter_tile, "Tile: x, y", "Casilla: x, y");
SINDARIN_PHRASE(parameter_lowest, "The lowest values are the best", "Los valores más bajos son los mejores");
SINDARIN_PHRASE(parameter_in_turn, "Share the furni out in turn", "Repartir los furnis por turno");
SINDARIN_PHRASE(parameter_visible, "Visible", "Visible");
SINDARIN_PHRASE(parameter_everyone, "Show it to the whole room", "Mostrarlo a toda la sala");
SINDARIN_PHRASE(parameter_conditions, "Only if its conditions hold", "Solo si se cumplen sus condiciones");
SINDARIN_PHRASE(parameter_through_users, "Pass through users", "Atravesar usuarios");
SINDARIN_PHRASE(parameter_through_furni, "Pass through solid furni", "Atravesar furnis sólidos");
SINDARIN_PHRASE(parameter_around, "The place is that of a", "El lugar es el de un");
SINDARIN_PHRASE(parameter_place, "Place", "Lugar");
SINDARIN_PHRASE(parameter_filter, "Only narrow down what the other selectors choose",
                "Solo filtrar lo que eligen los demás selectores");
SINDARIN_PHRASE(parameter_invert, "Choose all the others instead", "Elegir a todos los demás");
SINDARIN_PHRASE(parameter_negate, "The opposite must be true", "Debe cumplirse lo contrario");
SINDARIN_PHRASE(parameter_otherwise, "Run only when the conditions fail", "Ejecutar solo si fallan las condiciones");
SINDARIN_PHRASE(parameter_which_users, "Which users", "Qué usuarios");
SINDARIN_PHRASE(parameter_which_furni, "Which furni", "Qué furnis");
SINDARIN_PHRASE(parameter_destination, "Furni to go to", "Furnis de destino");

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
SINDARIN_PHRASE(team_red, "Red", "Rojo");
SINDARIN_PHRASE(team_green, "Green", "Verde");
SINDARIN_PHRASE(team_blue, "Blue", "Azul");
SINDARIN_PHRASE(team_yellow, "Yellow", "Amarillo");
SINDARIN_PHRASE(towards_up, "Up", "Arriba");
SINDARIN_PHRASE(towards_up_right, "Up and right", "Arriba a la derecha");
SINDARIN_PHRASE(towards_right, "Right", "Derecha");
SINDARIN_PHRASE(towards_down_right, "Down and right", "Abajo a la derecha");
SINDARIN_PHRASE(towards_down, "Down", "Abajo");
SINDARIN_PHRASE(towards_down_left, "Down and left", "Abajo a la izquierda");
SINDARIN_PHRASE(towards_left, "Left", "Izquierda");
SINDARIN_PHRASE(towards_up_left, "Up and left", "Arriba a la izquierda");
SINDARIN_PHRASE(choice_at_random, "At random", "Al azar");
SINDARIN_PHRASE(state_next, "The next", "El siguiente");
SINDARIN_PHRASE(state_previous, "The previous", "El anterior");
SINDARIN_PHRASE(aspect_both, "State and position", "Estado y posición");
SINDARIN_PHRASE(aspect_state, "Only the state", "Solo el estado");
SINDARIN_PHRASE(aspect_position, "Only the position", "Solo la posición");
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
