#include <set>

#include "base/values/random.hpp"
#include "espacios/boards.hpp"
#include "espacios/solver/advisor.hpp"
#include "espacios/solver/explorer.hpp"
#include "espacios/solver/independence.hpp"
#include "espacios/solver/survey.hpp"
#include "support/property.hpp"

namespace sindarin::test {
namespace {

const Budget ample{.time = std::chrono::minutes(4), .threads = 1};

// By the rules alone. Nothing if there are too many positions.
std::optional<bool> can_be_won(const Table& start) {
  std::set<std::string> seen;
  for (std::vector<Table> open = {start}; !open.empty();) {
    const Table table = open.back();
    open.pop_back();
    if (is_won(table)) return true;
    if (seen.size() > 300) return std::nullopt;
    if (!seen.insert(to_text(table.board)).second) continue;
    for (const Move move : legal_moves(table)) open.push_back(std::get<Table>(play(table, move)));
  }
  return false;
}

// A finished board with the ends of its rows mixed up, or a deal near the end of its play.
Table any_small_table() {
  const auto rules = static_cast<Rules>(any_below(4));
  if (any_below(3) == 0) {
    Game game(static_cast<DealNumber>(any_below(100'000)), rules);
    while (game.moves_made() < 100 && !legal_moves(game.table()).empty()) game.play(any_of(legal_moves(game.table())));
    game.go_to(game.moves_made() - std::min<std::size_t>(game.moves_made(), 8));
    return game.table();
  }
  Board board = finished_board();
  const int reach = any_of<int>({2, 3, 4, 13});
  const auto any_cell = [reach] { return (any_below(rows) * columns) + 12 - any_below(reach); };
  for (int swaps = 1 + any_below(reach == 13 ? 3 : 12); swaps > 0; --swaps) {
    const Cell one = any_cell();
    std::swap(board[one], board[any_cell()]);
  }
  return {board, rules};
}

TEST(GapsSolver, AgreesWithAnExhaustiveSearch) {
  std::map<bool, int> verdicts;
  check_property(300, [&] {
    const Table table = any_small_table();
    const std::optional<bool> expected = can_be_won(table);
    RC_PRE(expected.has_value());
    ++verdicts[*expected];
    RC_ASSERT((solve(table, ample).verdict == (*expected ? Verdict::Winnable : Verdict::Unwinnable)));
    RC_ASSERT(
        (make_prover(table, 1 << 24)->advance(100'000) == (*expected ? Search::State::Won : Search::State::Exhausted)));
  });
  EXPECT_GT(std::min(verdicts[true], verdicts[false]), 50);
}

// Under the fixed rules the prover leaves out moves that it knows to lead nowhere new. A hunter leaves out none.
TEST(GapsSolver, TheProverMissesNoWinOnWholeDeals) {
  std::map<Search::State, int> agreements;
  for (DealNumber number = 1; number <= 120; ++number) {
    const Table table{deal(number), Rules::Fixed};
    const Search::State hunted = make_hunter(table, 1 << 28, false, 0)->advance(60'000);
    if (hunted == Search::State::Working) continue;
    const Search::State proved = make_prover(table, 1 << 28)->advance(300'000);
    EXPECT_THAT(proved, testing::AnyOf(hunted, Search::State::Working)) << number;
    ++agreements[proved];
  }
  EXPECT_GT(agreements[Search::State::Won], 5);
  EXPECT_GT(agreements[Search::State::Exhausted], 15);
}

struct Ends {
  std::set<Position::Layout> layouts;
  std::size_t positions = 0;
};

// Where the game can come to a stop. Nothing if there are too many positions.
std::optional<Ends> ends_from(const Position& start, unsigned (*gaps_to_try)(const Position&)) {
  Ends ends;
  PositionSet seen;
  seen.add(start);
  for (; ends.positions < seen.size(); ++ends.positions) {
    if (seen.size() > 2000) return std::nullopt;
    const Position position(seen[ends.positions], start.rules());
    if (position.steps().count == 0) ends.layouts.insert(position.layout());
    for (const Position::Step step : position.steps(gaps_to_try(position))) {
      Position next = position;
      next.take(step);
      seen.add(next);
    }
  }
  return ends;
}

TEST(GapsSolver, TheGapsThatSufficeLeadToEveryEndOfTheGame) {
  Random random(1);
  int shortened = 0;
  int spoiled_by_guessing = 0;
  for (DealNumber number = 1; number <= 300; ++number) {
    Position position({deal(number), number % 2 == 0 ? Rules::Suited : Rules::Montana});
    std::vector<Position> past;
    for (Position::Steps steps; past.size() < 100 && (steps = position.steps()).count > 0;) {
      past.push_back(position);
      position.take(steps.all.at(static_cast<std::size_t>(random.up_to(steps.count - 1))));
    }
    if (past.size() < 16) continue;
    const Position& start = past[past.size() - 16];
    const std::optional<Ends> all = ends_from(start, [](const Position&) { return 15U; });
    if (!all) continue;
    const Ends enough = ends_from(start, gaps_that_suffice).value();
    EXPECT_EQ(enough.layouts, all->layouts) << number;
    shortened += enough.positions < all->positions ? 1 : 0;
    spoiled_by_guessing += ends_from(start, gaps_that_seem_to_suffice).value().layouts != all->layouts ? 1 : 0;
  }
  EXPECT_GT(shortened, 50);
  EXPECT_GT(spoiled_by_guessing, 0);
}

// After a turn off a winning line, it must agree with the prover, which tries every order of moves.
TEST(GapsSolver, TheExplorerMissesNoWinLateInADeal) {
  std::map<Search::State, int> agreements;
  for (DealNumber number = 1; number <= 30; ++number) {
    Game game(number, number % 2 == 0 ? Rules::Suited : Rules::Montana);
    Explorer whole(game.table(), 1 << 28);
    if (whole.advance(2000) != Search::State::Won) continue;
    for (const Move move : whole.line()) ASSERT_EQ(game.play(move), std::nullopt);
    ASSERT_TRUE(is_won(game.table()));
    for (std::size_t left = 10; left <= 50 && left < game.moves_made(); left += 10) {
      const Table on_the_way = game.table_after(game.moves_made() - left);
      const Table astray = std::get<Table>(play(on_the_way, legal_moves(on_the_way).back()));
      const Search::State proved = make_prover(astray, 1 << 28)->advance(20'000);
      if (proved == Search::State::Working) continue;
      EXPECT_EQ(Explorer(astray, 1 << 28).advance(1'000'000), proved) << number << " " << left;
      ++agreements[proved];
    }
  }
  EXPECT_GT(agreements[Search::State::Won], 5);
  EXPECT_GT(agreements[Search::State::Exhausted], 2);
}

TEST(GapsSolver, SaysUnknownWhenItRunsOutOfMemoryOrTimeOrIsStopped) {
  const Table hard{deal(8), Rules::Suited};
  EXPECT_EQ(solve(hard, {.time = forever, .threads = 2, .bytes = 1 << 20}).verdict, Verdict::Unknown);
  EXPECT_EQ(solve(hard, {.time = {}}).verdict, Verdict::Unknown);
  std::stop_source stop;  // NOLINT(misc-const-correctness): the standard has request_stop change it.
  stop.request_stop();
  EXPECT_EQ(solve(hard, {.time = forever, .stop = stop.get_token()}).verdict, Verdict::Unknown);
  EXPECT_EQ(Advisor().advise(Game(hard), {.time = {}}).kind, espacios::Hint::Kind::Unknown);
}

TEST(GapsHints, FollowingThemWins) {
  Game game(1, Rules::Amstrad);
  Advisor advisor;
  for (espacios::Hint hint; (hint = advisor.advise(game, ample)).kind == espacios::Hint::Kind::Play;)
    ASSERT_EQ(game.play(hint.move), std::nullopt);
  EXPECT_TRUE(is_won(game.table()));
}

TEST(GapsHints, ALostGameOffersTheLastPositionThatCouldBeWon) {
  for (const Rules rules : {Rules::Fixed, Rules::Montana}) {
    Game game(5, rules);
    while (!legal_moves(game.table()).empty()) game.play(legal_moves(game.table()).back());
    const espacios::Hint hint = Advisor().advise(game, ample);
    EXPECT_EQ(hint.kind, rules == Rules::Fixed ? espacios::Hint::Kind::Lost : espacios::Hint::Kind::StuckUntilRedeal);
    EXPECT_EQ(solve(game.table_after(hint.last_winnable.value()), ample).verdict, Verdict::Winnable);
    EXPECT_EQ(solve(game.table_after(*hint.last_winnable + 1), ample).verdict, Verdict::Unwinnable);
  }
}

TEST(GapsSurvey, TheIntervalIsWilsonsAndWidensForUnknownDeals) {
  EXPECT_NEAR((Tally{25, 75, 0}.low()), 0.1755, 0.0001);
  EXPECT_NEAR((Tally{25, 75, 0}.high()), 0.3430, 0.0001);
  EXPECT_NEAR((Tally{10, 75, 15}.high()), 0.3430, 0.0001);
  EXPECT_NEAR((Tally{25, 60, 15}.low()), 0.1755, 0.0001);
}

}  // namespace
}  // namespace sindarin::test
