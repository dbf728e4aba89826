#include "espacios/solver/advisor.hpp"

#include "espacios/notation.hpp"
#include "espacios/solver/best_line.hpp"
#include "espacios/solver/messages.hpp"

namespace sindarin::espacios {
namespace {

// Makes the table the line's current one, if the line goes on from it.
bool turn_to(Game& line, const Table& table) {
  for (std::size_t made = 0; made < line.moves().size(); ++made) {
    line.go_to(made);
    if (line.table() == table) return true;
  }
  return false;
}

Game line_from(const Table& table, const std::vector<Move>& moves) {
  Game line(table);
  for (const Move move : moves) line.play(move);
  line.go_to(0);
  return line;
}

Message describe_outlook(const Hint& hint) {
  if (hint.kind == Hint::Kind::Unknown) return msg::gaps_hint_unknown();
  Message verdict = hint.kind == Hint::Kind::Lost ? msg::gaps_hint_lost() : msg::gaps_hint_stuck();
  if (!hint.last_winnable) return verdict;
  return hint.last_winnable == 0U ? msg::gaps_hint_start(verdict) : msg::gaps_hint_back(verdict, *hint.last_winnable);
}

}  // namespace

Message describe(const Hint& hint, const Game& game) {
  if (hint.kind == Hint::Kind::Play)
    return msg::gaps_hint_move(with_symbol(game.table().board[hint.move.from]), to_text(hint.move));
  if (hint.kind == Hint::Kind::Won) return msg::gaps_won(game.moves_made());
  if (!hint.guess) return describe_outlook(hint);
  return msg::gaps_hint_guess(describe_outlook(hint), with_symbol(game.table().board[hint.guess->from]),
                              to_text(*hint.guess));
}

std::optional<Move> Advisor::guess(const Table& table, const std::stop_token& stop) {
  if (!turn_to(guessed_, table)) {
    const std::vector<Move> moves = most_promising_line(table, stop);
    if (moves.empty() || stop.stop_requested()) return std::nullopt;
    guessed_ = line_from(table, moves);
  }
  return guessed_.moves().at(guessed_.moves_made());
}

// Leaves a winnable table as the current one of `line_`.
Verdict Advisor::judge(const Table& table, const Budget& budget) {
  if (turn_to(line_, table)) return Verdict::Winnable;
  const Solution solution = solve(table, budget);
  if (solution.verdict != Verdict::Winnable) return solution.verdict;
  line_ = line_from(table, solution.moves);
  return Verdict::Winnable;
}

// Since the last redeal. A game that is lost stays lost, so halving finds the place.
std::optional<std::size_t> Advisor::find_last_winnable(const Game& game, const Budget& budget) {
  std::size_t low = 0;
  while (game.table_after(low).redeals_made != game.table().redeals_made) ++low;
  std::optional<std::size_t> found;
  for (std::size_t high = game.moves_made(); low < high && !budget.stop.stop_requested();) {
    const std::size_t middle = (low + high) / 2;
    if (judge(game.table_after(middle), budget) == Verdict::Winnable) {
      found = middle;
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return found;
}

Hint Advisor::advise(const Game& game, Budget budget) {
  if (is_won(game.table())) return {Hint::Kind::Won};
  const Verdict verdict = judge(game.table(), budget);
  if (verdict == Verdict::Winnable) return {Hint::Kind::Play, line_.moves().at(line_.moves_made())};
  if (verdict == Verdict::Unknown) return {.guess = guess(game.table(), budget.stop)};
  budget.time /= 4;
  return {.kind = game.table().redeals_left() > 0 ? Hint::Kind::StuckUntilRedeal : Hint::Kind::Lost,
          .last_winnable = find_last_winnable(game, budget),
          .guess = guess(game.table(), budget.stop)};
}

}  // namespace sindarin::espacios
