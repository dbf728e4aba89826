#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_room_floor, "The room's floor", "El suelo de la sala");
SINDARIN_PHRASE(ui_room_parts, "Variables, furni and stacks", "Variables, furnis y pilas");
SINDARIN_PHRASE(ui_stack, "Stack", "Pila");
SINDARIN_PHRASE(ui_add, "Add", "Añadir");
SINDARIN_PHRASE(ui_change, "Change…", "Cambiar…");
SINDARIN_PHRASE(ui_remove, "Remove", "Quitar");
SINDARIN_PHRASE(ui_up, "Up", "Subir");
SINDARIN_PHRASE(ui_down, "Down", "Bajar");
SINDARIN_PHRASE(ui_play, "Play", "Jugar");
SINDARIN_PHRASE(ui_end_play, "End play", "Dejar de jugar");
SINDARIN_PHRASE(ui_floor_advice, "Double-click a tile for a furni, and drag to move it.",
                "Doble clic en una baldosa pone un furni; arrástralo para moverlo.");
SINDARIN_PHRASE(ui_mend_to_play, "Mend the errors under Problems to play.",
                "Corrige los errores de Problemas para poder jugar.");
SINDARIN_PHRASE(ui_mend_the_text, "Part of the text cannot be read. Mend it there first.",
                "Parte del texto no se entiende. Corrígela allí primero.");
SINDARIN_PHRASE(ui_kept, "It is kept", "Se conserva");
SINDARIN_PHRASE(ui_first_value, "First value", "Valor inicial");
SINDARIN_PHRASE(ui_not_held, "does not have it", "no la tiene");
SINDARIN_PHRASE(ui_any_value, "With any value", "Con cualquier valor");
SINDARIN_PHRASE(ui_a_variable, "A variable…", "Una variable…");
SINDARIN_PHRASE(ui_try_it, "Example, if it is worth", "Ejemplo, si vale");
SINDARIN_PHRASE(ui_stays_as_it_was, "it stays as it was", "se queda como estaba");
SINDARIN_PHRASE(ui_show_advanced, "… show advanced", "… mostrar avanzadas");
SINDARIN_PHRASE(ui_global_variables, "Global variables", "Variables Globales");
SINDARIN_PHRASE(ui_context_variables, "Context variables", "Variables de Contexto");
SINDARIN_PHRASE(ui_holder, "Held by", "De quién");
SINDARIN_PHRASE(ui_no_values, "Nothing holds a variable yet.", "Todavía nadie tiene ninguna variable.");
SINDARIN_PHRASE(ui_enter, "Enters", "Entra");
SINDARIN_PHRASE(ui_leave, "Leaves", "Sale");
SINDARIN_PHRASE(ui_says, "Says", "Dice");
SINDARIN_PHRASE(ui_signal_to, "Signal to", "Señal a");
SINDARIN_PHRASE(ui_then_enter, "type, then Enter", "escribe y pulsa Intro");
SINDARIN_PHRASE(ui_on_the_floor, "On the floor", "En el suelo");
SINDARIN_PHRASE(ui_walk_there, "Walk to the tile", "Caminar a la baldosa");
SINDARIN_PHRASE(ui_click_there, "Click what is there", "Hacer clic en lo que haya");
SINDARIN_PHRASE(ui_advance, "Let it pass", "Dejarlo pasar");
SINDARIN_PHRASE(ui_room_clock, "The room has been open for {0} s.", "La sala lleva abierta {0} s.");
SINDARIN_PHRASE(ui_more_lines, "{0} more lines are not shown.", "No se muestran otras {0} líneas.");
SINDARIN_PHRASE(ui_room_too_busy, "the room was still busy after three seconds, so the rest was dropped",
                "la sala seguía ocupada tras tres segundos, así que se ha descartado el resto");

}  // namespace sindarin::msg
