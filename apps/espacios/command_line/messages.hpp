#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    gaps_usage,
    "Usage: espacios [--deal N] [--rules R] [--theme modern|cpc]   The window\n"
    "       espacios play [--deal N | --board FILE] [--rules R]    The game in a terminal\n"
    "       espacios deal N                                        Prints a deal\n"
    "       espacios solve [--rules R] FILE | --cells '2S 10H …'   Finds a win, or proves that there is none\n"
    "       espacios survey --deals A..B [--rules R] [--json]      Counts the deals that can be won\n\n"
    "The rules are amstrad (the default), suited, fixed or montana. solve and survey also take\n"
    "--time DURATION for each board (10s and 1s), --threads N (all cores) and --memory MIB (1024).\n"
    "When it finds no win, solve --best prints the most promising moves, which are a guess.\n",
    "Uso: espacios [--deal N] [--rules R] [--theme modern|cpc]     La ventana\n"
    "     espacios play [--deal N | --board ARCHIVO] [--rules R]   El juego en una terminal\n"
    "     espacios deal N                                          Muestra un reparto\n"
    "     espacios solve [--rules R] ARCHIVO | --cells '2S 10H …'  Busca cómo ganar, o demuestra que no se puede\n"
    "     espacios survey --deals A..B [--rules R] [--json]        Cuenta los repartos que se pueden ganar\n\n"
    "Las reglas son amstrad (si no se indican), suited, fixed o montana. solve y survey admiten además\n"
    "--time DURACIÓN por tablero (10s y 1s), --threads N (todos los núcleos) y --memory MIB (1024).\n"
    "Si no encuentra cómo ganar, solve --best muestra las jugadas más prometedoras, que son una suposición.\n");
SINDARIN_PHRASE(gaps_no_command, "there is no command called {0}", "no existe ningún comando llamado {0}");
SINDARIN_PHRASE(gaps_needs_deal, "a deal's number is needed", "hace falta un número de reparto");
SINDARIN_PHRASE(gaps_needs_board, "a board is needed: a file, - for standard input, or --cells",
                "hace falta un tablero: un archivo, - para la entrada estándar, o --cells");
SINDARIN_PHRASE(gaps_needs_deals, "--deals needs a first and a last number, as in 1..1000",
                "--deals necesita un primer y un último número, como en 1..1000");
SINDARIN_PHRASE(gaps_deal_or_board, "give --deal or --board, not both", "indica --deal o --board, no los dos");
SINDARIN_PHRASE(gaps_board_is_input, "the moves come from standard input, so the board cannot",
                "las jugadas llegan por la entrada estándar, así que el tablero no puede");
SINDARIN_PHRASE(gaps_bad_count, "{0} needs a number from {1} to {2}, not {3}",
                "{0} necesita un número de {1} a {2}, no {3}");
SINDARIN_PHRASE(gaps_board_too_long, "{0} is too long to be a board", "{0} es demasiado largo para ser un tablero");
SINDARIN_PHRASE(gaps_unknown_theme, "there is no theme called {0}, only modern and cpc",
                "no hay ningún tema llamado {0}, solo modern y cpc");
SINDARIN_PHRASE(gaps_no_display, "the window needs a display, and there is none",
                "la ventana necesita una pantalla, y no hay ninguna");
SINDARIN_PHRASE(gaps_try_play, "'espacios play' is the same game in a terminal",
                "'espacios play' es el mismo juego en una terminal");
SINDARIN_PHRASE(gaps_deal_is, "Deal {0}, with the {1} rules.", "Reparto {0}, con las reglas {1}.");
SINDARIN_PHRASE(gaps_heading, "Type the card's row and column and then the gap's; or undo, hint or quit.",
                "Escribe la fila y la columna de la carta y luego las del espacio; o deshacer, pista o salir.");
SINDARIN_PHRASE(gaps_refused, "refused: {0}", "no vale: {0}");
SINDARIN_PHRASE(gaps_type_redeal, "No card can move. Type redeal.", "Ninguna carta se puede mover. Escribe repartir.");
SINDARIN_PHRASE(gaps_interval, "95% interval: {0}% to {1}% are winnable",
                "intervalo del 95%: se puede ganar entre el {0}% y el {1}%");

}  // namespace sindarin::msg
