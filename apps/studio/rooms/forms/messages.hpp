#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_room_form_ok, "OK", "Aceptar");
SINDARIN_PHRASE(ui_room_form_cancel, "Cancel", "Cancelar");
SINDARIN_PHRASE(ui_field_is_blank, "Fill in “{0}”.", "Rellena «{0}».");
SINDARIN_PHRASE(ui_field_wants, "“{0}” needs {1}.", "«{0}» necesita {1}.");
SINDARIN_PHRASE(ui_wants_time, "a time, such as 2 sec or 500 ms", "un tiempo, como 2 s o 500 ms");
SINDARIN_PHRASE(ui_wants_tile, "two whole numbers, such as 3, 2", "dos números enteros, como 3, 2");
SINDARIN_PHRASE(ui_wants_area, "four whole numbers, such as 0, 0, 3, 3", "cuatro números enteros, como 0, 0, 3, 3");

SINDARIN_PHRASE(ui_floor, "Floor", "Suelo");
SINDARIN_PHRASE(ui_floor_help, "Nobody can go past the floor's edge. A room with no floor of its own has no edge.",
                "Nadie puede pasar del borde del suelo. Una sala sin suelo propio no tiene borde.");
SINDARIN_PHRASE(ui_floor_width, "Width", "Ancho");
SINDARIN_PHRASE(ui_floor_height, "Height", "Alto");
SINDARIN_PHRASE(ui_variable_help, "A variable holds a whole number. Its scope says who can have it.",
                "Una variable guarda un número entero. Su ámbito dice quién puede tenerla.");
SINDARIN_PHRASE(ui_kept, "It is kept", "Se conserva");
SINDARIN_PHRASE(ui_first_value, "First value", "Valor inicial");
SINDARIN_PHRASE(ui_furni_help,
                "The type can be any word, and furni of one type look alike. Click a tile to put the furni there.",
                "El tipo puede ser cualquier palabra, y los furnis de un mismo tipo se parecen. Haz clic en una "
                "casilla para poner el furni allí.");
SINDARIN_PHRASE(ui_furni_types,
                "tile wall gate dice finish switch portal seat ball lamp plant coin trophy arrow ice gem ladder snake "
                "mud rock table board",
                "baldosa muro puerta dado meta palanca portal silla pelota lámpara planta moneda trofeo flecha hielo "
                "gema escalera serpiente barro roca mesa tablero");
SINDARIN_PHRASE(ui_furni_is_solid, "Solid: nobody can walk on it", "Sólido: nadie puede pisarlo");
SINDARIN_PHRASE(ui_furni_states, "Number of states", "Número de estados");
SINDARIN_PHRASE(ui_first_state, "First state", "Estado inicial");
SINDARIN_PHRASE(ui_starts_hidden, "Hidden at first", "Oculto al principio");
SINDARIN_PHRASE(ui_not_held, "does not have it", "no la tiene");
SINDARIN_PHRASE(
    ui_stack_help,
    "A stack is one rule of the room. Next, add a trigger that says when it fires, and effects that say what happens.",
    "Una pila es una regla de la sala. Después añádele un causante que diga cuándo se dispara, y efectos que digan qué "
    "pasa.");

SINDARIN_PHRASE(ui_boxes, "Boxes", "Cajas");
SINDARIN_PHRASE(ui_box_search, "Type to search all the boxes", "Escribe para buscar entre todas las cajas");
SINDARIN_PHRASE(ui_no_such_box, "No box has those words.", "Ninguna caja tiene esas palabras.");

SINDARIN_PHRASE(ui_any_value, "With any value", "Con cualquier valor");
SINDARIN_PHRASE(ui_not_named, "Not specified", "Sin indicar");
SINDARIN_PHRASE(ui_no_variable_there, "The room has no such variable yet. Choose another scope, or add one first.",
                "La sala todavía no tiene ninguna variable así. Escoge otro ámbito, o añade una antes.");
SINDARIN_PHRASE(ui_blanks_help,
                "$(username) gives the user's name, $(furni_name) the furni's, and $(@score) the user's points. Any "
                "variable's name gives its value.",
                "$(username) da el nombre del usuario, $(furni_name) el del furni y $(@score) los puntos del usuario. "
                "El nombre de cualquier variable da su valor.");
SINDARIN_PHRASE(ui_usual_actions, "wave dance sit", "saludar bailar sentarse");
SINDARIN_PHRASE(ui_global_variables, "Global variables", "Variables Globales");
SINDARIN_PHRASE(ui_context_variables, "Context variables", "Variables de Contexto");
SINDARIN_PHRASE(ui_a_variable, "A variable…", "Una variable…");
SINDARIN_PHRASE(ui_show_advanced, "… show advanced", "… mostrar avanzadas");
SINDARIN_PHRASE(ui_try_it, "Example, if it is worth", "Ejemplo, si vale");
SINDARIN_PHRASE(ui_and_if_worth, "and {0} is worth", "y {0} vale");
SINDARIN_PHRASE(ui_reference_sample, "a number to try", "un número de prueba");
SINDARIN_PHRASE(ui_stays_as_it_was, "it stays as it was", "se queda como estaba");
SINDARIN_PHRASE(ui_from_zero_to, "from 0 to {0}", "de 0 a {0}");

SINDARIN_PHRASE(ui_mark_on_floor, "Mark", "Marcar");
SINDARIN_PHRASE(ui_click_furni_to_pick, "Click furni in the room to pick them or drop them, or drag over several.",
                "Haz clic en los furnis de la sala para marcarlos o desmarcarlos, o arrastra sobre varios.");
SINDARIN_PHRASE(ui_nothing_picked_yet, "None yet. Click them in the room.",
                "Todavía ninguno. Haz clic en ellos en la sala.");
SINDARIN_PHRASE(ui_drag_an_area, "Drag over the floor to mark the area.",
                "Arrastra sobre el suelo para marcar el área.");
SINDARIN_PHRASE(ui_click_a_tile, "Click the floor to mark the tile.", "Haz clic en el suelo para marcar la casilla.");

SINDARIN_PHRASE(ui_built_in_id, "@id", "Número de furni");
SINDARIN_PHRASE(ui_built_in_state, "@state", "Estado");
SINDARIN_PHRASE(ui_built_in_position_x, "@position.x", "Posición X");
SINDARIN_PHRASE(ui_built_in_position_y, "@position.y", "Posición Y");
SINDARIN_PHRASE(ui_built_in_visible, "@visible", "Visible");
SINDARIN_PHRASE(ui_built_in_index, "@index", "Número de usuario");
SINDARIN_PHRASE(ui_built_in_score, "@score", "Puntos");
SINDARIN_PHRASE(ui_built_in_team, "@team", "Equipo");
SINDARIN_PHRASE(ui_built_in_frozen, "@frozen", "Congelado");
SINDARIN_PHRASE(ui_built_in_user_count, "@user_count", "Total de usuarios");
SINDARIN_PHRASE(ui_built_in_furni_count, "@furni_count", "Total de furnis");
SINDARIN_PHRASE(ui_built_in_time, "@time", "Tiempo");
SINDARIN_PHRASE(ui_built_in_timer, "@timer", "Cronómetro");
SINDARIN_PHRASE(ui_built_in_game, "@game", "Partida");
SINDARIN_PHRASE(ui_built_in_score_red, "@score.red", "Puntos del rojo");
SINDARIN_PHRASE(ui_built_in_score_green, "@score.green", "Puntos del verde");
SINDARIN_PHRASE(ui_built_in_score_blue, "@score.blue", "Puntos del azul");
SINDARIN_PHRASE(ui_built_in_score_yellow, "@score.yellow", "Puntos del amarillo");
SINDARIN_PHRASE(ui_built_in_old_value, "@old_value", "Valor anterior");
SINDARIN_PHRASE(ui_built_in_new_value, "@new_value", "Valor nuevo");
SINDARIN_PHRASE(ui_built_in_tile_x, "@tile.x", "Casilla X");
SINDARIN_PHRASE(ui_built_in_tile_y, "@tile.y", "Casilla Y");

}  // namespace sindarin::msg
