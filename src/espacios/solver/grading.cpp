#include "espacios/solver/grading.hpp"

#include "base/values/random.hpp"
#include "espacios/game.hpp"
#include "espacios/solver/search.hpp"

namespace sindarin::espacios {
namespace {

// A change to any of these, or to the hunter, changes the grades and the deal of each day.
constexpr int positions_in_a_round = 100;
constexpr std::array<int, grade_names.size()> rounds_of_grade = {10, 50, 1000};
// Where suits are ignored, a hunt that does not win soon is stuck in a dead end, and a fresh one does better.
constexpr int rounds_of_an_amstrad_hunt = 60;

bool line_wins(const Table& start, const std::vector<Move>& line) {
  Game game(start);
  return std::ranges::none_of(line, [&game](Move move) { return game.play(move).has_value(); }) && is_won(game.table());
}

}  // namespace

std::optional<Grade> grade_of(DealNumber number, Rules rules, Grade hardest, const std::stop_token& stop) {
  const Table table{deal(number), rules, number};
  const bool ignores_suits = rules == Rules::Amstrad;
  std::unique_ptr<Search> hunt;
  std::uint64_t hunts = 0;
  for (int round = 0; round < rounds_of_grade.at(static_cast<std::size_t>(hardest)) && !stop.stop_requested();
       ++round) {
    // The rounds bound the memory too.
    if (!hunt || (ignores_suits && round % rounds_of_an_amstrad_hunt == 0))
      hunt = make_hunter(table, std::numeric_limits<std::size_t>::max(), !ignores_suits, hunts++);
    const Search::State state = hunt->advance(positions_in_a_round);
    if (state == Search::State::Working) continue;
    if (state != Search::State::Won || !line_wins(table, hunt->line())) break;
    return static_cast<Grade>(std::ranges::upper_bound(rounds_of_grade, round) - rounds_of_grade.begin());
  }
  return std::nullopt;
}

std::optional<DealNumber> find_deal(Rules rules, Grade grade, std::uint64_t seed, const std::stop_token& stop) {
  for (Random random(seed); !stop.stop_requested();) {
    const auto number = static_cast<DealNumber>(random.between(1, 999'999));
    if (grade_of(number, rules, grade, stop) == grade) return number;
  }
  return std::nullopt;
}

std::optional<DealNumber> deal_of_the_day(Rules rules, Day day, const std::stop_token& stop) {
  const std::uint64_t seed = (static_cast<std::uint64_t>(day) * rules_names.size()) + static_cast<std::uint64_t>(rules);
  return find_deal(rules, Grade::Medium, seed, stop);
}

}  // namespace sindarin::espacios
