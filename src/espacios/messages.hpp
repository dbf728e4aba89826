#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(gaps_no_card, "there is no card at row {0}, column {1}",
                "no hay ninguna carta en la fila {0}, columna {1}");
SINDARIN_PHRASE(gaps_no_gap, "there is no gap at row {0}, column {1}",
                "no hay ningún espacio en la fila {0}, columna {1}");
SINDARIN_PHRASE(gaps_after_gap, "a gap after another gap takes nothing", "un espacio tras otro espacio no admite nada");
SINDARIN_PHRASE(gaps_after_king, "a gap after a king takes nothing", "un espacio tras un rey no admite nada");
SINDARIN_PHRASE(gaps_locked, "a 2 in column 1 is locked", "un 2 en la columna 1 ya no se mueve");
SINDARIN_PHRASE(gaps_takes_card, "that gap takes the {0}, not the {1}", "ese espacio admite el {0}, no el {1}");
SINDARIN_PHRASE(gaps_takes_rank, "that gap takes any {0}, not the {1}", "ese espacio admite cualquier {0}, no el {1}");
SINDARIN_PHRASE(gaps_no_redeals, "only the montana rules have redeals",
                "solo con las reglas montana se vuelve a repartir");
SINDARIN_PHRASE(gaps_no_redeal_left, "there is no redeal left", "ya no quedan repartos");
SINDARIN_PHRASE(gaps_not_stuck, "a redeal is only for when no card can move",
                "solo se vuelve a repartir cuando ninguna carta se puede mover");
SINDARIN_PHRASE(gaps_off_the_board, "rows go from 1 to 4, and columns from 1 to 13",
                "las filas van de 1 a 4, y las columnas de 1 a 13");
SINDARIN_PHRASE(gaps_move_form, "a move is the card's row and column, and then the gap's, as in 1 5 3 12",
                "una jugada es la fila y la columna de la carta, y luego las del espacio, como en 1 5 3 12");
SINDARIN_PHRASE(gaps_cell_count, "there are {0} cells, not 52", "hay {0} casillas, no 52");
SINDARIN_PHRASE(gaps_row_count, "the board should have 4 rows, but has {0}",
                "el tablero debería tener 4 filas, pero tiene {0}");
SINDARIN_PHRASE(gaps_row_length, "row {0} should have 13 cells, but has {1}",
                "la fila {0} debería tener 13 casillas, pero tiene {1}");
SINDARIN_PHRASE(gaps_unknown_card, "{0}, in row {1}, is not a card", "{0}, en la fila {1}, no es una carta");
SINDARIN_PHRASE(gaps_board_form, "cells are like 2S 10H KD, with the suits C H S D, and -- for a gap",
                "las casillas son como 2S 10H KD, con los palos C (tréboles), H (corazones), S (picas) y D "
                "(diamantes), y -- para un espacio");
SINDARIN_PHRASE(gaps_missing, "the board lacks {0}", "en el tablero falta: {0}");
SINDARIN_PHRASE(gaps_repeated, "the board repeats {0}", "en el tablero se repite: {0}");
SINDARIN_PHRASE(gaps_repeated_and_missing, "the board repeats {0}, and lacks {1}",
                "en el tablero se repite: {0}; y falta: {1}");
SINDARIN_PHRASE(gaps_unknown_rules, "there are no rules called {0}, only amstrad, suited, fixed and montana",
                "no hay unas reglas llamadas {0}, solo amstrad, suited, fixed y montana");
SINDARIN_PHRASE(gaps_bad_deal_number, "{0} is not a deal's number, which goes from 0 to 4294967295",
                "{0} no es un número de reparto, que va de 0 a 4294967295");
SINDARIN_PHRASE(gaps_file_damaged, "it is damaged", "está dañado");
SINDARIN_PHRASE(gaps_file_newer, "it comes from a newer version of Espacios",
                "viene de una versión más reciente de Espacios");

}  // namespace sindarin::msg
