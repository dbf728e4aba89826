// The terminal commands, with no display.
#include <nlohmann/json.hpp>
#include <regex>

#include "base/text/encoding.hpp"
#include "espacios/boards.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

Outcome run_espacios(const Words& arguments, const std::string& input = "") {
  return Process(espacios_with(arguments), {.input = input}).wait();
}

std::string first_deal_with(const std::map<std::string, std::string>& changes) {
  std::string text(first_deal);
  for (const auto& [old, other] : changes) text = std::regex_replace(text, std::regex(old), other);
  return text;
}

TEST(GapsCommands, WhatIsSolvedCanBePlayed) {
  for (const std::string rules : {"amstrad", "suited", "fixed", "montana"}) {
    const Outcome solved =
        run_espacios({"solve", "--rules", rules, "--time", "4min", "-"}, run_espacios({"deal", "5"}).output);
    ASSERT_THAT(solved.output, testing::StartsWith("winnable\n"));
    const Outcome played = run_espacios({"play", "--deal", "5", "--rules", rules}, solved.output);
    EXPECT_THAT(played.output, AllOf(testing::EndsWith("\nscore 48/48\n"), Not(HasSubstr("refused"))));
  }
}

TEST(GapsCommands, TheBestLineOfABoardThatCannotBeWonPlaysOnToARedeal) {
  const auto solved = [](Words words) {
    words.insert(words.end(), {"--rules", "montana", "--time", "4min", "--cells", to_text(deal(47))});
    return run_espacios(words).output;
  };
  EXPECT_EQ(solved({"solve"}), "unwinnable\n");
  const std::string best = solved({"solve", "--best"});
  EXPECT_THAT(best, testing::ContainsRegex("^unwinnable\n[1-4] "));
  EXPECT_THAT(run_espacios({"play", "--deal", "47", "--rules", "montana"}, "hint\n" + best + "redeal\n").output,
              AllOf(HasSubstr("As a guess, move the"), HasSubstr("Type redeal"), Not(HasSubstr("refused"))));
}

TEST(GapsCommands, ABadMoveSaysWhyAndChangesNothing) {
  const std::string untouched = run_espacios({"play", "--deal", "1"}).output;
  const Outcome outcome =
      run_espacios({"play", "--deal", "1"}, "1 7 1 2\n9 9 9 9\n\xFF\x1B[2J\n\n" + repeated("1", 100'000));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("refused: that gap takes any 8"), HasSubstr("refused: rows go from")));
  EXPECT_EQ(std::regex_replace(outcome.output, std::regex("refused: .*\n"), ""), untouched);
  EXPECT_THAT(run_espacios({"play", "--deal", "1"}, "1 6 4 1\r\nundo\nhint\n").output,
              AllOf(HasSubstr("4  2S  2H"), HasSubstr("on the way to a win"),
                    testing::EndsWith(lines_of(untouched).back() + "\n")));
}

TEST(GapsCommands, EverySpellingOfABoardIsTheSameBoard) {
  const Folder folder;
  const auto shown = [&](const std::string& bytes) {
    return run_espacios({"play", "--board", folder.write("b", bytes)}).output;
  };
  const std::string clean = shown(std::string(first_deal));
  ASSERT_THAT(clean, HasSubstr("1  7D  --  6S"));
  for (const std::string& other :
       {first_deal_with({{"10", "t"}, {"K", "k"}, {"S", "s"}}), first_deal_with({{"--", "AS"}, {" ", ","}}),
        first_deal_with({{"S", "♠"}, {"H", "♡"}, {"D", "♦\uFE0F"}, {"C", "♣"}, {" ", "\t"}}),
        first_deal_with({{" ", "; "}, {"\n", ";\r\n\r\n"}}), first_deal_with({{"\n", " "}}),
        first_deal_with({{"\n", "\r"}}), encode_text(first_deal, {Encoding::Utf16Little, "\r\n"}, true),
        encode_text(first_deal, {Encoding::MarkedUtf8}, true),
        encode_text(first_deal_with({{"--", "–"}, {" ", "\u00A0"}}), {Encoding::Windows1252}, true)})
    EXPECT_EQ(shown(other), clean) << other;
}

TEST(GapsCommands, ABadBoardIsNamed) {
  for (const auto& [board, cause] :
       std::map<std::string, std::string>{{first_deal_with({{"9C", "--"}}), "lacks 9C"},
                                          {first_deal_with({{"9C", "7D"}}), "repeats 7D, and lacks 9C"},
                                          {first_deal_with({{"9C", "11C"}}), "'11C', in row 4"},
                                          {first_deal_with({{" KH", ""}}), "row 2 should have 13 cells, but has 12"},
                                          {first_deal_with({{"\n", " "}, {"KH", ""}}), "51 cells"},
                                          {"", "4 rows, but has 0"},
                                          {repeated("2S ", 100'000), "too long"}}) {
    const Outcome outcome = run_espacios({"solve", "-"}, board);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, AllOf(testing::StartsWith("espacios: error"), HasSubstr(cause)));
  }
}

TEST(GapsCommands, BadUsageIsRefused) {
  for (const Words& words : std::vector<Words>{{"slove"},
                                               {"deal"},
                                               {"deal", "4294967296"},
                                               {"deal", "-1"},
                                               {"solve"},
                                               {"survey"},
                                               {"survey", "--deals", "9..1"},
                                               {"play", "--rules", "gaps"},
                                               {"--theme", "dark"},
                                               {"solve", "--threads", "0", "-"}}) {
    const Outcome outcome = run_espacios(words, std::string(first_deal));
    EXPECT_EQ(outcome.status, 2) << words.back();
    EXPECT_THAT(outcome.errors, testing::StartsWith("espacios: error"));
  }
  const Outcome windowless = run_espacios({});
  EXPECT_EQ(windowless.status, 3);
  EXPECT_THAT(windowless.errors, HasSubstr("'espacios play'"));
}

TEST(GapsCommands, ASurveyCountsWhatSolveSays) {
  std::map<std::string, int> counts;
  for (DealNumber number = 1; number <= 6; ++number)
    ++counts[lines_of(
                 run_espacios({"solve", "--rules", "fixed", "--time", "4min", "--cells", to_text(deal(number))}).output)
                 .at(0)];
  const auto json = nlohmann::json::parse(
      run_espacios({"survey", "--deals", "1..6", "--rules", "fixed", "--time", "4min", "--json"}).output);
  for (const std::string verdict : {"winnable", "unwinnable", "unknown"}) EXPECT_EQ(json.at(verdict), counts[verdict]);
  EXPECT_EQ(json.at("rules"), "fixed");
  EXPECT_LT(json.at("low"), json.at("high"));
}

}  // namespace
}  // namespace sindarin::test
