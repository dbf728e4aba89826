#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_pause_room, "Pause or resume", "Pausar o reanudar");
SINDARIN_PHRASE(ui_step_room, "One step", "Un paso");
SINDARIN_PHRASE(ui_room_speed, "Speed", "Velocidad");
SINDARIN_PHRASE(ui_advance, "Let time pass", "Dejar pasar el tiempo");
SINDARIN_PHRASE(ui_advance_by, "Let {0} pass", "Dejar pasar {0}");
SINDARIN_PHRASE(ui_room_clock, "How long the room has been open", "Cuánto lleva abierta la sala");
SINDARIN_PHRASE(ui_bring_in_a_user, "Press Enters, and then click the floor.",
                "Pulsa Entra, y luego haz clic en el suelo.");
SINDARIN_PHRASE(ui_game_is_on, "Game on", "Partida en marcha");

SINDARIN_PHRASE(ui_enter, "Enters", "Entra");
SINDARIN_PHRASE(ui_leave, "Leaves", "Sale");
SINDARIN_PHRASE(ui_says, "Says", "Dice");
SINDARIN_PHRASE(ui_does, "Does", "Hace");
SINDARIN_PHRASE(ui_signal_to, "Signal", "Señal");
SINDARIN_PHRASE(ui_then_enter, "type, then Enter", "escribe e Intro");
SINDARIN_PHRASE(ui_on_the_floor, "On the floor", "En el suelo");
SINDARIN_PHRASE(ui_walk_there, "Walks to the tile", "Camina a la casilla");
SINDARIN_PHRASE(ui_click_there, "Clicks what is there", "Clic en lo que haya");
SINDARIN_PHRASE(ui_click_the_tile, "Clicks the tile", "Clic en la casilla");
SINDARIN_PHRASE(ui_jump_there, "Jumps to the tile", "Salta a la casilla");

SINDARIN_PHRASE(ui_stack_lights, "Stacks", "Pilas");
SINDARIN_PHRASE(ui_stack_runs, "Times run: {0}. Times that its conditions failed: {1}.",
                "Veces que se ha ejecutado: {0}. Veces que han fallado sus condiciones: {1}.");
SINDARIN_PHRASE(ui_holder, "Held by", "De quién");
SINDARIN_PHRASE(ui_furni_state, "State", "Estado");
SINDARIN_PHRASE(ui_room_timer, "Timer", "Cronómetro");
SINDARIN_PHRASE(ui_no_values, "Nothing holds a variable yet.", "Todavía nadie tiene ninguna variable.");
SINDARIN_PHRASE(ui_more_lines, "{0} more lines are not shown.", "No se muestran otras {0} líneas.");
SINDARIN_PHRASE(ui_room_too_busy, "the room was still busy after three seconds, so the rest was dropped",
                "la sala seguía ocupada tras tres segundos, así que se ha descartado el resto");

}  // namespace sindarin::msg
