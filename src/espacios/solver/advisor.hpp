#pragma once

#include "espacios/game.hpp"
#include "espacios/solver/solver.hpp"

namespace sindarin::espacios {

struct Hint {
  enum class Kind : std::uint8_t { Play, Won, StuckUntilRedeal, Lost, Unknown };

  Kind kind = Kind::Unknown;
  Move move;
  std::optional<std::size_t> last_winnable;  // For a game that is lost or stuck: after how many moves.
  std::optional<Move> guess;                 // When no win is known, and a card can move.
};

Message describe(const Hint& hint, const Game& game);

// Gives hints that are proofs, or else guesses. It keeps the last line of each kind, so that a player who follows it is
// not led in circles.
class Advisor {
 public:
  Hint advise(const Game& game, Budget budget);

 private:
  std::optional<Move> guess(const Table& table, const std::stop_token& stop);
  Verdict judge(const Table& table, const Budget& budget);
  std::optional<std::size_t> find_last_winnable(const Game& game, const Budget& budget);

  Game line_{Table{}};
  Game guessed_{Table{}};
};

}  // namespace sindarin::espacios
