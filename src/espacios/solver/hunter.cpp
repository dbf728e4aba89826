#include <algorithm>
#include <queue>

#include "espacios/solver/independence.hpp"
#include "espacios/solver/judge.hpp"
#include "espacios/solver/position_set.hpp"
#include "espacios/solver/search.hpp"

namespace sindarin::espacios {

namespace {

class Hunter final : public Search {
 public:
  Hunter(const Table& table, std::size_t most_bytes, bool skips_orders, std::uint64_t seed)
      : rules_(table.rules),
        most_bytes_(most_bytes),
        skips_orders_(skips_orders),
        noise_(seed),
        most_noise_(8 + (40 * static_cast<int>(seed % 8))),
        judge_(rules_, seed) {
    Position start(table);
    seen_.add(start);
    origins_.emplace_back();
    offer(start, start.steps(), 0);
  }

  State advance(int effort) override {
    if ((seen_.size() * (PositionSet::bytes_each + sizeof(Lead))) + (most_leads_ * 3 * sizeof(Lead)) > most_bytes_)
      return State::Full;
    for (; effort > 0; level_ = (level_ + 1) % levels_.size()) {
      if (leads_ == 0) return State::Exhausted;
      auto& waiting = levels_[level_];
      const int turns = level_ + 1 == levels_.size() ? 16 : 4;
      for (int turn = 0; turn < turns && !waiting.empty(); --effort) {
        origins_.push_back(waiting.top());
        waiting.pop();
        --leads_;
        const std::size_t known = seen_.size();
        if (explore(origins_.back())) return State::Won;
        if (seen_.size() == known) {
          origins_.pop_back();
        } else {
          ++turn;
        }
      }
    }
    return State::Working;
  }

  [[nodiscard]] std::vector<Move> line() const override {
    std::vector<Lead> path = {origins_.back()};
    while (path.back().parent != 0) path.push_back(origins_[path.back().parent]);
    std::vector<Move> moves;
    std::ranges::reverse(path);
    for (const Lead lead : path) {
      Position position(seen_[lead.parent], rules_);
      follow(position, lead, [&](Position::Step step) { moves.push_back(position.move_of(step)); });
    }
    return moves;
  }

 private:
  // A move from a position that has been seen.
  struct Lead {
    std::int16_t worth = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    std::uint32_t parent = 0;

    friend bool operator<(Lead one, Lead other) { return one.worth < other.worth; }
  };

  // Makes its move, and those that follow with no choice. Gives the next choice.
  template <typename Note>
  Position::Steps follow(Position& position, Lead lead, Note note) const {
    Position::Step step{.from = lead.from};
    while (position.gap_place(step.gap_index) != lead.to) ++step.gap_index;
    while (true) {
      note(step);
      position.take(step);
      const Position::Steps next = position.steps(skips_orders_ ? gaps_that_seem_to_suffice(position) : 15);
      if (next.count != 1) return next;
      step = next.all[0];
    }
  }

  // True if it wins.
  bool explore(Lead lead) {
    Position position(seen_[lead.parent], rules_);
    std::size_t depth = level_;
    const Position::Steps next = follow(position, lead, [&depth](Position::Step) { ++depth; });
    if (next.count == 0) return position.is_won();
    if (seen_.add(position)) offer(position, next, depth);
    return false;
  }

  void offer(Position& position, const Position::Steps& steps, std::size_t depth) {
    const int cards = judge_.of_cards(position);
    for (const Position::Step step : steps) {
      const unsigned card = position.at(step.from);
      const Position::Step back = position.take(step);
      noise_ = (noise_ * 6364136223846793005U) + 1;
      const int worth = cards + judge_.of_card(card, back.from) - judge_.of_card(card, step.from) +
                        judge_.of_rows_and_gaps(position) + (static_cast<int>(noise_ >> 56U) * most_noise_ / 256);
      position.take(back);
      levels_[std::min(depth, levels_.size() - 1)].push(
          {static_cast<std::int16_t>(worth), step.from, back.from, static_cast<std::uint32_t>(seen_.size() - 1)});
    }
    most_leads_ = std::max(most_leads_, leads_ += steps.count);
  }

  Rules rules_;
  std::size_t most_bytes_;
  bool skips_orders_;
  std::uint64_t noise_;
  int most_noise_;
  Judge judge_;
  PositionSet seen_;
  std::deque<Lead> origins_;  // Of each position seen.
  // By depth. The deepest share the last, since most of them are dead ends close to a win.
  std::vector<std::priority_queue<Lead>> levels_{rules_ == Rules::Amstrad ? 150U : 75U};
  std::size_t level_ = 0;
  std::size_t leads_ = 0;
  std::size_t most_leads_ = 0;
};

}  // namespace

std::unique_ptr<Search> make_hunter(const Table& table, std::size_t most_bytes, bool skips_orders, std::uint64_t seed) {
  return std::make_unique<Hunter>(table, most_bytes, skips_orders, seed);
}

}  // namespace sindarin::espacios
