#pragma once

#include "espacios/game.hpp"
#include "espacios/solver/solver.hpp"

namespace sindarin::espacios {

struct Hint {
  enum class Kind : std::uint8_t { Play, Won, StuckUntilRedeal, Lost, Unknown };

  Kind kind = Kind::Unknown;
  Move move;
  std::optional<std::size_t> last_winnable;  // For a game that is lost or stuck: after how many moves.
};

Message describe(const Hint& hint, const Game& game);

// Gives hints that are proofs. It keeps the last winning line, so that a player who follows it is never led in circles.
class Advisor {
 public:
  Hint advise(const Game& game, Budget budget);

 private:
  Verdict judge(const Table& table, const Budget& budget);
  std::optional<std::size_t> find_last_winnable(const Game& game, const Budget& budget);

  Game line_{Table{}};
};

}  // namespace sindarin::espacios
