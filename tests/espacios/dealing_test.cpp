// Grades, the deals that are picked, and guesses.
#include <set>

#include "espacios/boards.hpp"
#include "espacios/solver/advisor.hpp"
#include "espacios/solver/best_line.hpp"
#include "espacios/solver/grading.hpp"

namespace sindarin::test {
namespace {

const Budget time_enough{.time = std::chrono::minutes(4)};

// Players compare these, so they must not change by accident.
TEST(GapsDealing, GradesAndTheDealsOfADayArePinned) {
  struct Pinned {
    Rules rules;
    std::array<DealNumber, 3> by_grade;
    DealNumber of_the_day;
  };
  constexpr Day first_of_2027 = 20'819;
  for (const auto& [rules, by_grade, of_the_day] :
       {Pinned{Rules::Amstrad, {2, 1, 7}, 230'179}, Pinned{Rules::Suited, {2, 11, 1}, 390'416},
        Pinned{Rules::Fixed, {6, 33, 14}, 235'995}, Pinned{Rules::Montana, {3, 1, 2}, 923'240}}) {
    for (std::size_t grade = 0; grade < by_grade.size(); ++grade)
      EXPECT_EQ(grade_of(by_grade.at(grade), rules), static_cast<Grade>(grade)) << name_of(rules);
    EXPECT_EQ(deal_of_the_day(rules, first_of_2027), of_the_day);
  }
  EXPECT_EQ(deal_of_the_day(Rules::Amstrad, first_of_2027 + 1), 602'362U);
  EXPECT_EQ(grade_of(1, Rules::Fixed), std::nullopt);
}

TEST(GapsDealing, ADealThatIsFoundHasItsGradeAndCanBeWon) {
  for (const auto& [rules, grade] : {std::pair(Rules::Amstrad, Grade::Hard), std::pair(Rules::Suited, Grade::Medium),
                                     std::pair(Rules::Fixed, Grade::Easy), std::pair(Rules::Montana, Grade::Easy)}) {
    const DealNumber number = find_deal(rules, grade, 1).value();
    EXPECT_EQ(grade_of(number, rules), grade);
    EXPECT_EQ(solve({deal(number), rules}, time_enough).verdict, Verdict::Winnable);
  }
}

TEST(GapsDealing, TheLookForADealCanBeStopped) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(find_deal(Rules::Amstrad, Grade::Easy, 1, stop.get_token()), std::nullopt);
}

int best_score_from(const Table& table, std::set<std::string>& seen) {
  if (!seen.insert(to_text(table.board)).second) return 0;
  int best = score(table);
  for (const Move move : legal_moves(table))
    best = std::max(best, best_score_from(std::get<Table>(play(table, move)), seen));
  return best;
}

TEST(GapsGuesses, InASmallGameTheLineReachesTheHighestScoreThereIs) {
  int gains = 0;
  for (DealNumber number = 1; number <= 8; ++number) {
    Game game(number, Rules::Fixed);
    while (!legal_moves(game.table()).empty()) game.play(legal_moves(game.table()).front());
    game.go_to(game.moves_made() - std::min<std::size_t>(game.moves_made(), 5));
    const Table start = game.table();
    for (const Move move : most_promising_line(start)) ASSERT_EQ(game.play(move), std::nullopt);
    std::set<std::string> seen;
    EXPECT_EQ(score(game.table()), best_score_from(start, seen)) << number;
    gains += score(game.table()) - score(start);
  }
  EXPECT_GT(gains, 0);
}

TEST(GapsGuesses, FollowingThemLeadsToARedeal) {
  Game game(47, Rules::Montana);
  Advisor advisor;
  for (espacios::Hint hint; (hint = advisor.advise(game, time_enough)).guess;) {
    EXPECT_THAT(describe(hint, game).english, HasSubstr("guess"));
    ASSERT_EQ(game.play(*hint.guess), std::nullopt);
  }
  EXPECT_GT(game.moves_made(), 0U);
  EXPECT_TRUE(can_redeal(game.table()));
}

TEST(GapsGuesses, OneIsGivenWhenTheSolverRunsOutOfTime) {
  Game game(8, Rules::Suited);
  const espacios::Hint hint = Advisor().advise(game, {.time = {}, .threads = 1});
  ASSERT_EQ(hint.kind, espacios::Hint::Kind::Unknown);
  EXPECT_THAT(describe(hint, game).english, AllOf(HasSubstr("does not know"), HasSubstr("As a guess")));
  EXPECT_EQ(game.play(hint.guess.value()), std::nullopt);
}

}  // namespace
}  // namespace sindarin::test
