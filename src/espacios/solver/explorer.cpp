#include "espacios/solver/explorer.hpp"

#include "espacios/solver/independence.hpp"

namespace sindarin::espacios {
namespace {

// Makes the move, and those that follow with no choice. Gives the gaps of the next choice, if the game goes on.
template <typename Note>
unsigned play_to_next_fork(Position& position, Position::Step step, Note note) {
  while (true) {
    note(step);
    position.take(step);
    const unsigned gaps = gaps_that_suffice(position);
    const Position::Steps next = position.steps(gaps);
    if (next.count != 1) return gaps;
    step = next.all[0];
  }
}

// A position that is made from a layout numbers its gaps so.
std::uint8_t in_reading_order(const Position& position, unsigned gaps) {
  unsigned renumbered = 0;
  for (unsigned index = 0; index < rows; ++index) {
    unsigned earlier = 0;
    for (unsigned other = 0; other < rows; ++other)
      earlier += position.gap_place(other) < position.gap_place(index) ? 1 : 0;
    renumbered |= ((gaps >> index) & 1U) << earlier;
  }
  return static_cast<std::uint8_t>(renumbered);
}

}  // namespace

Explorer::Explorer(const Table& table, std::size_t most_bytes, Weights weights)
    : rules_(table.rules), most_bytes_(most_bytes), weights_(weights) {
  const Position start(table);
  seen_.add(start);
  forks_.push_back({.gaps_to_try = in_reading_order(start, gaps_that_suffice(start))});
  levels_.front().emplace();
}

// The best positions of a depth tend to be near copies, which are lost together. So one counts for less the more
// others there have had their kings in the same places.
int Explorer::worth_of(const Position& position, unsigned level) {
  int worth = 0;
  for_each_trait(position, [&](unsigned trait) { worth += weights_[trait]; });
  std::uint64_t kings = level;
  for (unsigned card = king; card < 64; card += 16) kings = (kings << 6U) | position.place_of(card);
  std::uint16_t& likes = likes_[(kings * 0x9E3779B97F4A7C15U) >> 48U];
  if (likes < UINT16_MAX) ++likes;
  return worth - (static_cast<int>(std::bit_width(std::uint32_t{likes} * likes)) * weight_unit * 3 / 10);
}

// True if it wins.
bool Explorer::explore(std::uint32_t parent) {
  const Position start = position_of(parent);
  for (const Position::Step step : start.steps(std::exchange(forks_[parent].gaps_to_try, 0))) {
    Position position = start;
    std::size_t depth = level_;
    const unsigned gaps = play_to_next_fork(position, step, [&depth](Position::Step) { ++depth; });
    if (gaps == 0 ? !position.is_won() : !seen_.add(position)) continue;
    const Fork& fork = forks_.emplace_back(Fork{.parent = parent,
                                                .from = step.from,
                                                .to = static_cast<std::uint8_t>(start.gap_place(step.gap_index)),
                                                .level = static_cast<std::uint8_t>(std::min(depth, levels_.size() - 1)),
                                                .gaps_to_try = in_reading_order(position, gaps)});
    if (gaps == 0) return true;
    levels_[fork.level].push({worth_of(position, fork.level), static_cast<std::uint32_t>(seen_.size() - 1)});
    ++leads_;
  }
  return false;
}

Search::State Explorer::advance(int effort) {
  if (seen_.size() * (PositionSet::bytes_each + sizeof(Fork) + (2 * sizeof(Lead))) > most_bytes_) return State::Full;
  for (; effort > 0; level_ = (level_ + 1) % levels_.size()) {
    if (leads_ == 0) return State::Exhausted;
    std::priority_queue<Lead>& waiting = levels_[level_];
    for (int turns = level_ + 1 == levels_.size() ? 16 : 4; turns > 0 && !waiting.empty();
         --turns, --effort, --leads_) {
      const std::uint32_t fork = waiting.top().fork;
      waiting.pop();
      if (explore(fork)) return State::Won;
    }
  }
  return State::Working;
}

std::vector<Move> Explorer::line() const {
  std::vector<Fork> path = {forks_.back()};
  while (path.back().parent != 0) path.push_back(forks_[path.back().parent]);
  std::ranges::reverse(path);
  std::vector<Move> moves;
  for (const Fork fork : path) {
    Position position = position_of(fork.parent);
    Position::Step first{.from = fork.from};
    while (position.gap_place(first.gap_index) != fork.to) ++first.gap_index;
    play_to_next_fork(position, first, [&](Position::Step step) { moves.push_back(position.move_of(step)); });
  }
  return moves;
}

}  // namespace sindarin::espacios
