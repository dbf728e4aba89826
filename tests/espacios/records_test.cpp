// The statistics, the timer, and the files of each format.
#include "espacios/records.hpp"

#include "base/failure.hpp"
#include "espacios/boards.hpp"
#include "support/files.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

void count_board(const Board& board, SavedGame& saved, Statistics& statistics) {
  saved.game = Game(Table{board});
  add(count_move(saved), statistics);
}

void count_a_win(Statistics& statistics, Hints hints, std::chrono::seconds time, std::optional<Day> day = {}) {
  SavedGame saved{.game = Game(Table{finished_board()}), .hints = hints, .stopwatch = Stopwatch(time), .day = day};
  add(count_move(saved), statistics);
  add(count_leaving(saved), statistics);
}

TEST(GapsRecords, AGameCountsOnce) {
  Statistics statistics{};
  SavedGame saved{.game = Game(1, Rules::Amstrad), .stopwatch = Stopwatch(90s)};
  for (const Board& board : {deal(1), deal(1), finished_board(), deal(1), finished_board()})
    count_board(board, saved, statistics);
  EXPECT_EQ(parse_statistics(to_json(statistics)), (Statistics{Record{1, 1, 48, 1, 0, 1, 1, 90}}));
}

TEST(GapsRecords, WinsWithHintsAreToldApartAndSetNoBestTime) {
  Statistics statistics{};
  count_a_win(statistics, Hints::None, 200s);
  count_a_win(statistics, Hints::Used, 10s);
  count_a_win(statistics, Hints::Unknown, 20s);
  count_a_win(statistics, Hints::None, 100s);
  count_a_win(statistics, Hints::None, 300s);
  EXPECT_EQ(statistics, (Statistics{Record{5, 5, 48, 3, 1, 5, 5, 100}}));
}

TEST(GapsRecords, OnlyLeavingAGameThatWasBegunEndsAStreak) {
  Statistics statistics{};
  count_a_win(statistics, Hints::None, 1s);
  SavedGame saved{Game(1, Rules::Amstrad)};
  add(count_leaving(saved), statistics);
  count_a_win(statistics, Hints::None, 1s);
  count_board(deal(1), saved, statistics);
  EXPECT_EQ(statistics[0].streak, 2);
  add(count_leaving(saved), statistics);
  count_a_win(statistics, Hints::None, 1s);
  EXPECT_EQ(statistics[0].streak, 1);
  EXPECT_EQ(statistics[0].best_streak, 2);
}

TEST(GapsRecords, EachDayCountsOnceAndAMissedOneEndsTheRun) {
  Statistics statistics{};
  for (const Day day : {100, 101, 101, 100, 102}) count_a_win(statistics, Hints::None, 1s, day);
  EXPECT_EQ(statistics[0].days_on(103), 3);
  EXPECT_EQ(statistics[0].days_on(104), 0);
  count_a_win(statistics, Hints::None, 1s, 104);
  EXPECT_EQ(statistics[0].days_on(104), 1);
  EXPECT_EQ(statistics[0].best_days, 3);
  EXPECT_EQ(parse_statistics(to_json(statistics)), statistics);
}

TEST(GapsRecords, TheStopwatchLeavesOutPausesAndLongAbsences) {
  const Stopwatch::Clock::time_point start;
  Stopwatch watch(5s);
  EXPECT_EQ(watch.time(start + 1h), 5s);
  watch.set_running(true, start);
  watch.set_running(false, start + 10s);
  watch.set_running(true, start + 60s);
  EXPECT_EQ(watch.time(start + 62s), 17s);
  watch.set_running(true, start + 9h);
  EXPECT_EQ(watch.time(start + 9h + 1s), 16s + Stopwatch::longest_pause);
}

TEST(GapsRecords, TheFilesOfFormat1BecomeFormat2AndClaimNothingAboutHints) {
  const auto released = [](const std::string& name) {
    return read_file(project_path("tests/released/1.0/stored/" + name));
  };
  EXPECT_EQ(to_json(parse_saved_game(released("game.json"))),
            R"({"format":2,"rules":"amstrad","deal":1,"moves":["1 8 1 2","3 4 1 10"],"made":1,"counted":1,)"
            R"("theme":"cpc","hints":"unknown","milliseconds":0,"day":null,"level":"easy","highlights":true})"
            "\n");
  const std::string migrated = to_json(parse_statistics(released("statistics.json")));
  EXPECT_THAT(migrated, testing::StartsWith(R"({"format":2,"amstrad":{"played":9,"won":4,"best_score":48,)"
                                            R"("won_without_hints":0,"won_with_hints":0,"streak":0,)"));
  EXPECT_EQ(parse_statistics(migrated), (Statistics{{{9, 4, 48}, {3, 0, 21}, {2, 0, 7}, {1, 1, 48}}}));
}

TEST(GapsRecords, Format2KeepsEveryFieldAndRefusesABadOne) {
  const std::string good = R"({"format":2,"rules":"fixed","deal":5,"moves":[],"made":0,"counted":0,"theme":"cpc",)"
                           R"("hints":"used","milliseconds":61500,"day":20819,"level":"any","highlights":false})"
                           "\n";
  SavedGame saved = parse_saved_game(good);
  EXPECT_EQ(to_json(saved), good);
  saved.begin(Game(6, Rules::Fixed), std::nullopt);
  EXPECT_THAT(to_json(saved),
              HasSubstr(R"("cpc","hints":"none","milliseconds":0,"day":null,"level":"any","highlights":false)"));
  for (const auto& [right, wrong] : std::map<std::string, std::string>{
           {"used", "some"}, {"61500", "-1"}, {"20819", "1.5"}, {"any", "tough"}, {"false", "0"}, {":2,", ":3,"}})
    EXPECT_THROW(parse_saved_game(std::string(good).replace(good.find(right), right.size(), wrong)), Failure) << wrong;
  EXPECT_THROW(parse_statistics(to_json(Statistics{Record{1, 1, 48, 1, 1}})), Failure);
}

}  // namespace
}  // namespace sindarin::test
