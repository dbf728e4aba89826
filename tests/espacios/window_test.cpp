// Moves, macros and saved files, in the built game.
#include "espacios/game_on_screen.hpp"

namespace sindarin::test {
namespace {

TEST_F(GapsWindow, TheMacroWinsInBothThemesAndTheWinsAreCounted) {
  for (const std::string theme : {"modern", "cpc"}) {
    start({"--deal", "7", "--theme", theme});
    EXPECT_THAT(run(R"(call "play.sdr")").output, testing::StartsWith("Won in "));
    act(R"(wait until active_window() = "Espacios – deal 7 – 48/48" timeout 60)");
    quit();
  }
  const Statistics statistics = parse_statistics(data.read("espacios/statistics.json"));
  EXPECT_GT(statistics[0].best_seconds, 0);
  EXPECT_EQ(statistics, (Statistics{Record{2, 2, 48, 2, 0, 2, 2, statistics[0].best_seconds}}));
}

TEST_F(GapsWindow, TheMacroReadsEveryCardAtAnySize) {
  std::string cards(first_deal.substr(0, first_deal.size() - 1));
  std::ranges::replace(cards, '\n', ' ');
  for (const std::string theme : {"modern", "cpc"}) {
    start({"--deal", "1", "--theme", theme});
    for (const int width : {560, 701, 933, 1690}) {
      resize(width, 170 + (width * 45 / 100));
      act("wait until sees_board() and read_cards() = \"" + cards + "\" timeout 60 else fail read_cards()");
    }
    quit();
  }
}

TEST_F(GapsWindow, TheMacroSaysWhenADealCannotBeWonAndTouchesNothing) {
  start({"--deal", "1", "--rules", "fixed"});
  EXPECT_EQ(run_sindarin({"play.sdr", "fixed"}, setting).output, "This deal cannot be won.\n");
  quit();
  EXPECT_EQ(saved_moves(), "");
}

TEST_F(GapsWindow, EveryWayOfMovingWorksAndTheGameComesBack) {
  start({"--deal", "1", "--theme", "cpc"});
  act(R"(
    drag from at(1, 8) to at(1, 2)  await_card(1, 2, "8S")
    click left at(3, 4)  click left at(1, 10)  await_card(1, 10, "6D")
    click left at(4, 1)  await_words("Several cards")  click left at(1, 6)  await_card(4, 1, "2S")
    say "11"  say "12"  await_words("allowed: there is no gap")  say "18"  say "4 3"  await_card(1, 8, "10S")
    say "2 5 1 6"  await_card(1, 6, "10C")
    click left at(1, 1)  wait until not has_card(1, 1) timeout 60
    click left at(2, 2)  await_words("after a king")  await_card(1, 1, "7D")
    key 'ctrl' + 'z'  await_card(2, 5, "10C"))");
  quit();
  EXPECT_EQ(saved_moves(), "1 8 1 2; 3 4 1 10; 1 6 4 1; 4 3 1 8; 2 5 1 6; ");
  start({});
  EXPECT_EQ(act(R"(print theme  await_card(1, 8, "10S")  key 'ctrl' + 'y'  await_card(1, 6, "10C")
                   key 'ctrl' + 'r'  await_card(1, 8, "8S"))"),
            "1\n");
}

TEST_F(GapsWindow, AskingForTheGameInProgressByItsNumberGoesOnWithIt) {
  start({"--deal", "1"});
  act(R"(say "1 8 1 2"  await_card(1, 2, "8S"))");
  quit();
  start({"--deal", "1", "--theme", "cpc"});
  quit();
  EXPECT_EQ(saved_moves(), "1 8 1 2; ");
  EXPECT_EQ(parse_saved_game(data.read("espacios/game.json")).theme, "cpc");
}

TEST_F(GapsWindow, OneClickFillsAGapThatOnlyOneCardFitsAndHintsSpeak) {
  start({"--deal", "1", "--rules", "fixed"});
  act(R"(click left at(1, 2)  await_card(1, 2, "8D")  key 'h'  await_words("is lost")
    key 'ctrl' + 'd'  wait until active_window() = "Choose a deal" timeout 60  say "5"
    wait until active_window() = "New game" timeout 60  key 'enter'
    wait until contains(active_window(), "deal 5 ") timeout 60
    String before = read_cards()
    key 'h'  await_words("way to a win")  key 'enter'  wait until read_cards() != before timeout 60)");
}

TEST_F(GapsWindow, ADamagedOrNewerFileIsSetAsideWithAMessage) {
  data.write("espacios/game.json", R"({"format":1,"rul)");
  data.write("espacios/game.json.kept-1", "older");
  data.write("espacios/statistics.json", R"({"format":3})");
  start({"--deal", "1"});
  dismiss("damaged");
  act(R"(say "1 8 1 2")");
  dismiss("newer");
  quit();
  EXPECT_EQ(data.read("espacios/game.json.kept-1"), "older");
  EXPECT_EQ(data.read("espacios/game.json.kept-2"), R"({"format":1,"rul)");
  EXPECT_EQ(data.read("espacios/statistics.json.kept-1"), R"({"format":3})");
  EXPECT_EQ(saved_moves(), "1 8 1 2; ");
}

TEST_F(GapsWindow, AFlagThatWouldEndTheGameInProgressAsks) {
  start({"--deal", "1"});
  act(R"(say "1 8 1 2"  await_card(1, 2, "8S"))");
  quit();
  const auto answer = [this](const Words& flags, const std::string& key, const std::string& deal) {
    start(flags);
    run(R"(wait until active_window() = "New game" timeout 60  key ')" + key +
        R"('  wait until contains(active_window(), "deal )" + deal + R"( ") timeout 60)");
    quit();
  };
  answer({"--deal", "7"}, "escape", "1");
  answer({"--rules", "fixed"}, "escape", "1");
  EXPECT_EQ(saved_moves(), "1 8 1 2; ");
  answer({"--deal", "7"}, "enter", "7");
  EXPECT_EQ(saved_moves(), "");
}

TEST_F(GapsWindow, OnAFullDiskTheFilesSurviveThePlayerIsToldOnceAndItCatchesUp) {
  const auto statistics = [this] { return data.read("espacios/statistics.json"); };
  data.write("espacios/statistics.json", to_json(Statistics{Record{5, 2, 48}}));
  start({"--deal", "1", "--theme", "cpc"});
  quit();
  const std::string before = data.read("espacios/game.json") + statistics();
  start({});
  act("");
  data.fill(*game, 0);
  act(R"(say "1 8 1 2")");
  dismiss("could not be saved");
  act(R"(say "3 4 1 10"  await_card(1, 10, "6D"))");
  EXPECT_EQ(data.read("espacios/game.json") + statistics(), before);
  data.make_room(*game);
  EXPECT_TRUE(eventually([&] { return parse_statistics(statistics()) == Statistics{Record{6, 2, 48}}; }));
  EXPECT_EQ(saved_moves(), "1 8 1 2; 3 4 1 10; ");

  // Quitting before the next save must not hide that it failed.
  data.fill(*game, 0);
  act("iodelay 0  key 'ctrl' + 'z'  key 'ctrl' + 'q'");
  dismiss("could not be saved");
  quit();
  EXPECT_EQ(parse_saved_game(data.read("espacios/game.json")).game.moves_made(), 2U);
}

}  // namespace
}  // namespace sindarin::test
