#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(gaps_won, "You have won: 48 of 48, in {0} moves!", "¡Has ganado: 48 de 48, en {0} jugadas!");
SINDARIN_PHRASE(gaps_hint_move, "Move the {0} ({1}). That is on the way to a win.",
                "Mueve el {0} ({1}). Por ahí se gana.");
SINDARIN_PHRASE(gaps_hint_lost, "This game is lost, whatever you play.",
                "Esta partida está perdida, juegues lo que juegues.");
SINDARIN_PHRASE(gaps_hint_stuck, "You are stuck until a redeal: this position cannot be won without one.",
                "No se puede ganar sin volver a repartir.");
SINDARIN_PHRASE(gaps_hint_unknown, "The solver does not know whether this can be won.",
                "El programa no sabe si esto se puede ganar.");
SINDARIN_PHRASE(gaps_hint_guess, "{0} As a guess, move the {1} ({2}).",
                "{0} Solo es una suposición: mueve el {1} ({2}).");
SINDARIN_PHRASE(gaps_hint_back, "{0} It could still be won after move {1}.",
                "{0} Aún se podía ganar tras la jugada {1}.");
SINDARIN_PHRASE(gaps_hint_start, "{0} It could be won from the start.", "{0} Se podía ganar desde el principio.");

}  // namespace sindarin::msg
