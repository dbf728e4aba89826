#include "espacios/solver/position_set.hpp"
#include "espacios/solver/search.hpp"

namespace sindarin::espacios {
namespace {

class Prover final : public Search {
 public:
  Prover(const Table& table, std::size_t most_bytes) : start_(table), position_(table), most_bytes_(most_bytes) {
    seen_.add(position_);
    path_.push_back({.untried = position_.steps()});
  }

  State advance(int effort) override {
    if ((seen_.size() * PositionSet::bytes_each) + (path_.size() * sizeof(Frame)) > most_bytes_) return State::Full;
    while (effort-- > 0) {
      if (position_.is_won()) return State::Won;
      Frame& last = path_.back();
      if (last.untried.count == 0) {
        if (path_.size() == 1) return State::Exhausted;
        position_.take(last.back);
        path_.pop_back();
        continue;
      }
      const Position::Step step = last.untried.all[--last.untried.count];
      const unsigned covered = still_covered(last.covered, step);
      last.covered |= 1U << step.gap_index;
      const Position::Step back = position_.take(step);
      if (seen_.add(position_)) {
        path_.push_back({position_.steps(gaps_to_try() & ~covered), back, covered});
      } else {
        position_.take(back);
      }
    }
    return State::Working;
  }

  [[nodiscard]] std::vector<Move> line() const override {
    std::vector<Move> moves;
    Position position = start_;
    for (std::size_t i = 0; i + 1 < path_.size(); ++i) {
      const Position::Step step = *path_[i].untried.end();
      moves.push_back(position.move_of(step));
      position.take(step);
    }
    return moves;
  }

 private:
  struct Frame {
    Position::Steps untried;  // The one after them is being tried.
    Position::Step back;
    unsigned covered = 0;  // Gaps whose move is known to lose.
  };

  // Under the `fixed` rules, a card that goes to its final place can go at once, unless its successor could follow it
  // where it now stands.
  [[nodiscard]] unsigned gaps_to_try() const {
    for (unsigned index = 0; index < rows && position_.rules() == Rules::Fixed; ++index) {
      const unsigned row = position_.gap_place(index) / Position::stride;
      const unsigned length = position_.sequence(row);
      if (length == 12 || position_.gap_place(index) != (row * Position::stride) + length + 1) continue;
      const unsigned card = (row * 16) + length + 2;
      const unsigned from = position_.place_of(card);
      if (length == 11 || from % Position::stride == columns || position_.at(from + 1) == card + 1) return 1U << index;
    }
    return 15;
  }

  // If two moves can be made in either order, and one is known to lose, it need not be tried after the
  // other. That holds only where a gap has one move and no position can recur, which is under the `fixed` rules.
  [[nodiscard]] unsigned still_covered(unsigned covered, Position::Step step) const {
    if (position_.rules() != Rules::Fixed) return 0;
    const unsigned neighbour = position_.gap_place(step.gap_index) - 1;
    for (const Position::Step other : position_.steps(covered)) {
      if (other.from == neighbour || step.from + 1U == position_.gap_place(other.gap_index))
        covered &= ~(1U << other.gap_index);
    }
    return covered;
  }

  Position start_;
  Position position_;
  std::size_t most_bytes_;
  PositionSet seen_;
  std::deque<Frame> path_;
};

}  // namespace

std::unique_ptr<Search> make_prover(const Table& table, std::size_t most_bytes) {
  return std::make_unique<Prover>(table, most_bytes);
}

}  // namespace sindarin::espacios
