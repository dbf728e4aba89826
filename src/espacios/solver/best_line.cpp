#include "espacios/solver/best_line.hpp"

#include <algorithm>
#include <stdexcept>

#include "espacios/game.hpp"
#include "espacios/solver/judge.hpp"
#include "espacios/solver/position_set.hpp"

namespace sindarin::espacios {
namespace {

// Goes one move deeper at a time, and keeps only the positions that the judge likes best.
class PromiseSearch {
 public:
  explicit PromiseSearch(const Table& table)
      : rules_(table.rules), width_(rules_ == Rules::Amstrad ? 150 : 1000), judge_(rules_, 0) {
    seen_.add(Position(table));
    ways_.emplace_back();
  }

  // False if there is nowhere left to go.
  bool deepen() {
    const std::vector<Way> next = ways_onward();
    deepest_ = seen_.size();
    for (const Way& way : next) {
      if (seen_.size() - deepest_ == width_) break;
      Position position(seen_[way.parent], rules_);
      position.take(way.step);
      if (!seen_.add(position)) continue;
      ways_.push_back(way);
      if (const int points = points_of(position); points > best_points_) {
        best_points_ = points;
        best_ = seen_.size() - 1;
      }
    }
    return seen_.size() > deepest_ && best_points_ < full_score;
  }

  [[nodiscard]] std::vector<Move> line() const {
    std::vector<Move> moves;
    for (std::size_t at = best_; at != 0; at = ways_[at].parent)
      moves.push_back(Position(seen_[ways_[at].parent], rules_).move_of(ways_[at].step));
    std::ranges::reverse(moves);
    return moves;
  }

 private:
  struct Way {
    int worth = 0;
    std::size_t parent = 0;
    Position::Step step;
  };

  // The best first.
  [[nodiscard]] std::vector<Way> ways_onward() const {
    std::vector<Way> next;
    for (std::size_t parent = deepest_; parent < seen_.size(); ++parent) {
      Position position(seen_[parent], rules_);
      const int cards = judge_.of_cards(position);
      for (const Position::Step step : position.steps()) {
        const unsigned card = position.at(step.from);
        const Position::Step back = position.take(step);
        const int gain = judge_.of_card(card, back.from) - judge_.of_card(card, step.from);
        next.push_back({cards + gain + judge_.of_rows_and_gaps(position), parent, step});
        position.take(back);
      }
    }
    std::ranges::stable_sort(next, std::greater{}, &Way::worth);
    return next;
  }

  [[nodiscard]] int points_of(const Position& position) const {
    unsigned points = 0;
    if (rules_ == Rules::Amstrad) {
      for (unsigned place = 0; place < Position::places; ++place) {
        const unsigned column = place % Position::stride;
        if (column != 0 && Position::rank_of(position.at(place)) == column + 1) ++points;
      }
    } else {
      for (unsigned row = 0; row < rows; ++row) points += position.sequence(row);
    }
    return static_cast<int>(points);
  }

  Rules rules_;
  std::size_t width_;
  Judge judge_;
  PositionSet seen_;
  std::vector<Way> ways_;    // To each position seen.
  std::size_t deepest_ = 0;  // The first of the last depth.
  std::size_t best_ = 0;
  int best_points_ = -1;
};

}  // namespace

std::vector<Move> most_promising_line(const Table& table, const std::stop_token& stop) {
  if (is_won(table)) return {};
  constexpr int longest = 250;
  PromiseSearch search(table);
  for (int depth = 1; search.deepen() && depth < longest && !stop.stop_requested();) ++depth;
  Game game(table);
  for (const Move move : search.line()) {
    if (game.play(move)) throw std::logic_error("the most promising line has an illegal move");
  }
  // This ends, and loses no points, since a card that is in sequence stays.
  while (table.rules == Rules::Montana && !legal_moves(game.table()).empty())
    game.play(legal_moves(game.table()).front());
  return game.moves();
}

}  // namespace sindarin::espacios
