// Levels, the timer, guesses and the Amstrad's ways, in the built game.
#include "espacios/game_on_screen.hpp"
#include "espacios/solver/best_line.hpp"
#include "espacios/solver/grading.hpp"
#include "espacios/solver/solver.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

// The winnable deal 5, with one move to go.
SavedGame all_but_won() {
  SavedGame saved{.game = Game(5, Rules::Fixed), .counted = Counted::AsPlayed, .stopwatch = Stopwatch(100s)};
  for (const Move move : solve(saved.game.table(), {.time = 4min}).moves) saved.game.play(move);
  saved.game.go_to(saved.game.moves_made() - 1);
  return saved;
}

TEST_F(GapsWindow, TheFirstDealIsEasyAndTheLevelIsKept) {
  start({});
  quit();
  EXPECT_EQ(grade_of(saved_game().game.table().number, Rules::Amstrad), Grade::Easy);
  start({"--theme", "cpc"});
  act(R"(String before = active_window()  key 'alt' + 'l'  key 'down'  key 'enter'
         wait until contains(active_window(), "deal") and active_window() != before timeout 2 min)");
  quit();
  EXPECT_EQ(grade_of(saved_game().game.table().number, Rules::Amstrad), Grade::Medium);
  start({"--rules", "fixed"});
  quit();
  EXPECT_EQ(grade_of(saved_game().game.table().number, Rules::Fixed), Grade::Medium);
}

TEST_F(GapsWindow, TheDealOfTheDayEndsTheStreakOfAGameThatIsGivenUp) {
  data.write("espacios/statistics.json", to_json(Statistics{Record{3, 3, 48, 3, 0, 3, 3}}));
  start({"--deal", "1"});
  act(R"(say "1 8 1 2"  await_card(1, 2, "8S")
         key 'ctrl' + 'shift' + 'd'  wait until active_window() = "New game" timeout 60  key 'enter'
         wait until contains(active_window(), "deal ") and not contains(active_window(), "deal 1 ") timeout 2 min)");
  quit();
  EXPECT_EQ(saved_game().game.table().number, deal_of_the_day(Rules::Amstrad, saved_game().day.value()));
  EXPECT_EQ(parse_statistics(data.read("espacios/statistics.json")), (Statistics{Record{4, 3, 48, 3, 0, 0, 3}}));
}

TEST_F(GapsWindow, AWinWithAHintCountsAsOneAndStopsTheTimer) {
  data.write("espacios/game.json", to_json(all_but_won()));
  start({});
  act(R"(key 'h'  await_words("way to a win")  key 'enter'  await_words("with hints"))");
  ASSERT_TRUE(eventually([this] { return saved_game().counted == Counted::AsWon; }));
  const Stopwatch::Time at_the_win = saved_game().stopwatch.time();
  EXPECT_GT(at_the_win, 100s);
  quit();
  EXPECT_EQ(saved_game().stopwatch.time(), at_the_win);
  EXPECT_EQ(parse_statistics(data.read("espacios/statistics.json"))[2], (Record{0, 1, 48, 0, 1, 1, 1}));
}

TEST_F(GapsWindow, ARowAndAColumnCanBeEnteredOneAtATime) {
  for (const std::string theme : {"cpc", "modern"}) {
    start({"--deal", "1", "--theme", theme});
    act(R"(say "5"  await_words("rows go from")
           say "1"  say "8"  say "1"  say "2"  await_card(1, 2, "8S")
           say "2"  key 'backspace'  say "3"  say "4"  say "1"  say "10"  await_card(1, 10, "6D")
           key 'ctrl' + 'r'  await_card(1, 8, "8S"))");
    quit();
    EXPECT_EQ(saved_moves(), "1 8 1 2; 3 4 1 10; ");
  }
}

TEST_F(GapsWindow, HighlightingCanBeTurnedOffAndStaysOff) {
  const std::string await_paper = "wait until color spot(1, 8, blank_spot) = ";
  start({"--deal", "1", "--theme", "cpc"});
  act(await_paper + "[255, 255, 128] timeout 60  key 'ctrl' + 'l'  " + await_paper + "[255, 255, 255] timeout 60");
  quit();
  start({});
  act(await_paper + "[255, 255, 255] timeout 60");
}

// Grey, or the edge of a smooth letter, would be a colour that the machine did not have.
TEST_F(GapsWindow, TheCpcThemeAndItsDialogsUseOnlyTheAmstradsInks) {
  start({"--deal", "1", "--theme", "cpc"});
  const std::string count_strangers = R"(
    Number[] levels = {0, 128, 255}
    Number strangers = 0
    for y from 0 to screen().height / 7 - 1 for x from 0 to 199 {
      Color ink = color [x, 7 * y]
      if not (contains(levels, ink.r) and contains(levels, ink.g) and contains(levels, ink.b)) strangers += 1
    }
    print strangers)";
  EXPECT_EQ(act(count_strangers), "0\n");
  act("key 'ctrl' + 't'");
  EXPECT_EQ(run(R"(wait until active_window() = "Statistics" timeout 60  attach "Statistics"
                   wait until find_color([255, 255, 0]) != nowhere timeout 60)" +
                count_strangers)
                .output,
            "0\n");
}

TEST_F(GapsWindow, ARefusedRedealSaysWhyAndALostGameStillGetsAGuess) {
  start({"--deal", "1", "--rules", "montana"});
  act(R"(key 'r'  await_words("no card can move"))");
  quit();
  start({"--deal", "1", "--rules", "fixed"});
  act(R"(key 'r'  await_words("only the montana")
         String before = read_cards()
         key 'h'  await_words("As a guess")  key 'enter'  wait until read_cards() != before timeout 60)");
  quit();
  EXPECT_EQ(saved_moves(), to_text(most_promising_line({deal(1), Rules::Fixed}).at(0)) + "; ");
  EXPECT_EQ(saved_game().hints, Hints::Used);
}

TEST_F(GapsWindow, AHintInALostGameOffersToGoBackByKeyToo) {
  Game lost(5, Rules::Fixed);
  while (solve(lost.table(), {.time = 4min}).verdict == Verdict::Winnable) lost.play(legal_moves(lost.table()).back());
  data.write("espacios/game.json", to_json(SavedGame{lost}));
  start({});
  act(R"(String before = read_cards()  key 'h'  await_words("As a guess")
         key 'tab'  key 'tab'  key 'enter'  wait until read_cards() != before timeout 60)");
  quit();
  EXPECT_LT(saved_game().game.moves_made(), lost.moves_made());
}

TEST_F(GapsWindow, TheMacroPlaysOnThroughARedeal) {
  Game stuck(47, Rules::Montana);
  for (const Move move : most_promising_line(stuck.table())) stuck.play(move);
  stuck.go_to(stuck.moves_made() - 1);
  data.write("espacios/game.json", to_json(SavedGame{stuck}));
  start({});
  const Process macro(sindarin_with({"play.sdr", "montana"}), setting);
  const auto has_played_on = [this] {
    const Game now = saved_game().game;
    return now.table().redeals_made > 0 && now.moves().back() != redeal;
  };
  EXPECT_TRUE(eventually(has_played_on, 2min)) << macro.errors();
}

}  // namespace
}  // namespace sindarin::test
