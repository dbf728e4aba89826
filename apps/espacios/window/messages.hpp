#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(gaps_set_aside, "{0} could not be opened, since {1}. It has been kept as {2}.",
                "No se ha podido abrir {0}, porque {1}. Se ha guardado como {2}.");
SINDARIN_PHRASE(gaps_left_alone, "{0} could not be opened, since {1}. It stays as it is, and nothing is saved there.",
                "No se ha podido abrir {0}, porque {1}. Se queda como está, y no se guarda nada en él.");
SINDARIN_PHRASE(gaps_unreadable, "it cannot be read", "no se puede leer");
SINDARIN_PHRASE(gaps_not_saved,
                "The game could not be saved: {0}.\n\nIt will be saved as soon as that is put right. If you quit "
                "before then, it goes back to where it was last saved.",
                "No se ha podido guardar la partida: {0}.\n\nSe guardará en cuanto eso se arregle. Si sales antes, "
                "volverá a donde se guardó por última vez.");
SINDARIN_PHRASE(gaps_over, "No move is left. Your score is {0} of 48.",
                "No quedan jugadas. Tu puntuación es {0} de 48.");
SINDARIN_PHRASE(gaps_title, "Espacios – deal {0} – {1}/48", "Espacios – reparto {0} – {1}/48");
SINDARIN_PHRASE(gaps_progress, "move {0} · {1}/48 · {2}", "jugada {0} · {1}/48 · {2}");
SINDARIN_PHRASE(gaps_dealing, "Looking for a deal that can be won…", "Buscando un reparto que se pueda ganar…");
SINDARIN_PHRASE(gaps_banner, "You win!", "¡Has ganado!");
SINDARIN_PHRASE(gaps_won_without_hints, "{0} It took {1}, without hints.", "{0} En {1} y sin pistas.");
SINDARIN_PHRASE(gaps_won_with_hints, "{0} It took {1}, with hints.", "{0} En {1} y con pistas.");
SINDARIN_PHRASE(gaps_won_fastest, "{0} That is your best time.", "{0} Es tu mejor tiempo.");
SINDARIN_PHRASE(gaps_won_streak, "{0} {1} wins in a row.", "{0} Llevas {1} victorias seguidas.");
SINDARIN_PHRASE(gaps_won_days, "{0} {1} days in a row.", "{0} Llevas {1} días seguidos.");
SINDARIN_PHRASE(gaps_board, "The cards", "Las cartas");
SINDARIN_PHRASE(
    gaps_welcome,
    "Build each row from 2 to king. A gap takes the next card up from the one on its left. F1 tells more.",
    "Ordena cada fila del 2 al rey. Un espacio admite la carta que sigue a la de su izquierda. F1 explica más.");
SINDARIN_PHRASE(gaps_not_allowed, "Not allowed: {0}.", "No se puede: {0}.");
SINDARIN_PHRASE(gaps_which_card, "Several cards fit there. Choose one.", "Ahí caben varias cartas. Escoge una.");
SINDARIN_PHRASE(gaps_which_gap, "Now type the gap's row and column.",
                "Ahora escribe la fila y la columna del espacio.");
SINDARIN_PHRASE(gaps_ask_card_row, "Card's row? {0}", "¿Fila origen? {0}");
SINDARIN_PHRASE(gaps_ask_card_column, "Card's row? {0}  Card's column? {1}", "¿Fila origen? {0}  ¿Columna origen? {1}");
SINDARIN_PHRASE(gaps_ask_gap_row, "Gap's row? {0}", "¿Fila destino? {0}");
SINDARIN_PHRASE(gaps_ask_gap_column, "Gap's row? {0}  Gap's column? {1}", "¿Fila destino? {0}  ¿Columna destino? {1}");
SINDARIN_PHRASE(gaps_stuck, "No card can move. Redeals left: {0}.",
                "Ninguna carta se puede mover. Repartos que quedan: {0}.");
SINDARIN_PHRASE(gaps_thinking, "Looking for a win… You can play on.", "Buscando cómo ganar… Puedes seguir jugando.");
SINDARIN_PHRASE(gaps_make_it, "Make that move", "Hacer esa jugada");
SINDARIN_PHRASE(gaps_go_back, "Go back there", "Volver ahí");
SINDARIN_PHRASE(gaps_menu_game, "&Game", "&Partida");
SINDARIN_PHRASE(gaps_menu_move, "&Move", "&Jugada");
SINDARIN_PHRASE(gaps_menu_rules, "&Rules", "&Reglas");
SINDARIN_PHRASE(gaps_menu_level, "&Level", "&Nivel");
SINDARIN_PHRASE(gaps_menu_theme, "&Theme", "&Tema");
SINDARIN_PHRASE(gaps_new_game, "New game", "Nueva partida");
SINDARIN_PHRASE(gaps_deal_of_the_day, "Deal of the day", "Reparto del día");
SINDARIN_PHRASE(gaps_choose_deal, "Choose a deal…", "Escoger un reparto…");
SINDARIN_PHRASE(gaps_restart, "Restart", "Reiniciar");
SINDARIN_PHRASE(gaps_statistics, "Statistics", "Estadísticas");
SINDARIN_PHRASE(gaps_quit, "Quit", "Salir");
SINDARIN_PHRASE(gaps_undo, "Undo", "Deshacer");
SINDARIN_PHRASE(gaps_redo, "Redo", "Rehacer");
SINDARIN_PHRASE(gaps_hint, "Hint", "Pista");
SINDARIN_PHRASE(gaps_redeal, "Redeal", "Repartir de nuevo");
SINDARIN_PHRASE(gaps_redeal_button, "Redeal", "Repartir");
SINDARIN_PHRASE(gaps_easy, "Easy", "Fácil");
SINDARIN_PHRASE(gaps_medium, "Medium", "Medio");
SINDARIN_PHRASE(gaps_hard, "Hard", "Difícil");
SINDARIN_PHRASE(gaps_level_winnable, "{0}: it can be won", "{0}: se puede ganar");
SINDARIN_PHRASE(gaps_level_any, "Any deal: it may be lost from the start",
                "Cualquier reparto: quizá no se pueda ganar");
SINDARIN_PHRASE(gaps_highlights, "Highlight cards and gaps", "Resaltar cartas y espacios");
SINDARIN_PHRASE(gaps_name_suited, "Suited", "Por palos");
SINDARIN_PHRASE(gaps_name_fixed, "Fixed", "Palos fijos");
SINDARIN_PHRASE(gaps_rules_amstrad, "Amstrad: any suit", "Amstrad: cualquier palo");
SINDARIN_PHRASE(gaps_rules_suited, "Suited: the same suit", "Por palos: el mismo palo");
SINDARIN_PHRASE(gaps_rules_fixed, "Fixed: each row has its suit", "Palos fijos: cada fila tiene su palo");
SINDARIN_PHRASE(gaps_rules_montana, "Montana: the same suit, and two redeals",
                "Montana: el mismo palo, y dos repartos más");
SINDARIN_PHRASE(gaps_theme_modern, "Modern", "Moderno");
SINDARIN_PHRASE(gaps_theme_cpc, "Amstrad CPC, 1984", "Amstrad CPC de 1984");
SINDARIN_PHRASE(gaps_how_to_play, "How to play", "Cómo se juega");
SINDARIN_PHRASE(gaps_close, "Close", "Cerrar");
SINDARIN_PHRASE(gaps_abandon_question, "Give up this game?", "¿Abandonas esta partida?");
SINDARIN_PHRASE(gaps_keep_playing, "Keep playing", "Seguir jugando");
SINDARIN_PHRASE(gaps_deal_number, "The deal's number:", "Número del reparto:");
SINDARIN_PHRASE(gaps_deal_it, "Deal", "Repartir");
SINDARIN_PHRASE(gaps_played, "Played", "Partidas");
SINDARIN_PHRASE(gaps_wins, "Won", "Ganadas");
SINDARIN_PHRASE(gaps_wins_without_hints, "Won without hints", "Ganadas sin pistas");
SINDARIN_PHRASE(gaps_wins_with_hints, "Won with hints", "Ganadas con pistas");
SINDARIN_PHRASE(gaps_wins_unsorted, "Won, hints not recorded", "Ganadas, sin dato de pistas");
SINDARIN_PHRASE(gaps_best_time, "Best time without hints", "Mejor tiempo sin pistas");
SINDARIN_PHRASE(gaps_streak, "Wins in a row", "Victorias seguidas");
SINDARIN_PHRASE(gaps_best_streak, "Most wins in a row", "Récord de victorias seguidas");
SINDARIN_PHRASE(gaps_days, "Daily deals in a row", "Repartos del día seguidos");
SINDARIN_PHRASE(gaps_best_days, "Most daily deals in a row", "Récord de días seguidos");
SINDARIN_PHRASE(gaps_best_score, "Best score", "Mejor puntuación");
SINDARIN_PHRASE(
    gaps_instructions,
    "Put each row in order, from a 2 in column 1 to a king in column 12.\n\nA gap takes a card one rank above its left "
    "neighbour, and in column 1 a 2. After a king or another gap it takes nothing, and shows a cross. Under all rules "
    "but Amstrad's the suit must match too; under Fixed the rows are clubs, hearts, spades and diamonds. Under Montana "
    "a sequence from column 1 stays put, and when you are stuck the rest can be dealt again, twice.\n\nCards that "
    "can move are yellow, and those in their place green. Drag one, click it and then a gap, or just click a gap. You "
    "can also type a card's row and its column, each followed by Enter, and then the gap's.",
    "Ordena cada fila, desde un 2 en la columna 1 hasta un rey en la columna 12.\n\nUn espacio admite una carta un "
    "punto mayor que la de su izquierda, y en la columna 1, un 2. Tras un rey u otro espacio no admite nada, y muestra "
    "un aspa. Salvo con las reglas Amstrad, el palo también debe coincidir; con Palos fijos las filas son tréboles, "
    "corazones, picas y diamantes. Con Montana, una escalera desde la columna 1 ya no se mueve y, si no queda jugada, "
    "el resto se puede repartir de nuevo dos veces.\n\nLas cartas que se pueden mover son amarillas, y las que están "
    "en su sitio, "
    "verdes. Arrastra una, haz clic en ella y luego en un espacio, o solo en un espacio. También puedes escribir la "
    "fila y la columna de una carta, con Intro tras cada una, y luego las del espacio.");

}  // namespace sindarin::msg
