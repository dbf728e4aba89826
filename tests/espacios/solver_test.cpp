#include <set>

#include "espacios/boards.hpp"
#include "espacios/solver/advisor.hpp"
#include "espacios/solver/search.hpp"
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

TEST(GapsSolver, SaysUnknownWhenItRunsOutOfMemoryOrTimeOrIsStopped) {
  const Table hard{deal(4), Rules::Suited};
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
