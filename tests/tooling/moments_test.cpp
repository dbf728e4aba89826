#include <gmock/gmock.h>

#include "desktop/simulated/simulated_desktop.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/services/onlooker.hpp"
#include "runtime/storage/setting_store.hpp"
#include "support/files.hpp"
#include "support/lettering.hpp"
#include "system/files/disk_source.hpp"
#include "system/reading/text_reader.hpp"
#include "tooling/moments/test_draft.hpp"
#include "tooling/script_tests.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

using Bond = moments::TestDraft::Bond;
using testing::ElementsAre;
using testing::HasSubstr;

class NotingOnlooker final : public Onlooker {
 public:
  void on_running(const Lines& lines) override {
    told.push_back(lines.empty() ? std::set<std::size_t>() : lines.begin()->second);
  }
  void before_loose_input(bool is_click) override { inputs += is_click ? 'c' : 'k'; }
  void before_hotkey(const Chord& /*keys*/) override {}

  std::vector<std::set<std::size_t>> told;
  std::string inputs;
};

// A game's window at [100, 50], with a bandage at [200, 120] of it, in a darker light than "bandage.png", and a bar.
class Moments : public testing::Test {
 protected:
  Moments() {
    folder.write("bandage.png", vision::encode_png(bandage.view()));
    game.draw(tinted(bandage, 0, 12), {200, 120});
    game.fill({10, 10, 60, 8}, {190, 40, 40});
  }

  // For as long as that, after which it is as if the user had stopped it.
  std::vector<moments::Moment> play(const std::string& text, Duration length = std::chrono::seconds(30)) {
    script.text = text;
    Library library = make_library();
    Script& loaded = script.add_to(library);
    if (const auto faults = library.check(loaded); has_errors(faults))
      throw std::runtime_error(render(faults.front(), Language::English, false));
    Image screen = Image::filled(640, 480, opaque);
    screen.draw(game, {100, 50});
    SimulatedInput input;
    SimulatedDesktop desktop(input, SimulatedScreen(screen), local_time_now(), reader);
    desktop.open_window("The \"Game\"", "", {100, 50, game.width, game.height}, true);
    SettingValues settings(library, SettingValues::From::Scripts);
    Sights sights;
    std::vector<Place> error;
    const auto keep_error = [&error](const Diagnostic& fault) {
      if (fault.place.line != 0) error.push_back(fault.place);
    };
    const RunResult result = run(library, loaded, desktop.view(stop),
                                 {.max_time = length, .onlooker = &onlooker, .sights = &sights, .report = keep_error});
    const moments::Aftermath aftermath{library, settings, sights, result, error};
    std::vector<moments::Moment> all;
    for (const Sight* sight : moments::telling_sights(aftermath)) all.push_back(moments::review(*sight, aftermath));
    return all;
  }

  std::string said_of(const std::string& text) {
    const moments::Moment moment = play("attach \"Game\"\n" + text).at(0);
    return moment.verdict.english + " " + moment.advice.english;
  }

  moments::TestDraft draft_for(const std::string& text) {
    const moments::Moment moment = play(text).at(0);
    folder.write("seen.png", vision::encode_png(moment.picture.view()));
    return moments::draft_test(script, moment.circumstances, "seen.png", Language::English, stop).value();
  }

  // Empty if it passes.
  std::string failure_of(const std::string& text, const moments::TestDraft& draft) {
    script.text = moments::with_test(text, draft.block);
    Library library = make_library({.runs_asserts = true});
    Script& loaded = script.add_to(library);
    if (has_errors(library.check(loaded))) throw std::runtime_error("errors in " + script.text);
    std::string report = "no test";
    run_tests(library, loaded, 0, Language::English, stop,
              [&report](const TestResult& result) { report = result.report; });
    return report;
  }

  void expect_test_follows(const std::string& text, const std::string& fault, const std::string& repair,
                           const std::string& reason, Bond bond = Bond::OwnStep) {
    const moments::TestDraft draft = draft_for(text);
    SCOPED_TRACE(text + "\n" + draft.block);
    EXPECT_EQ(draft.bond, bond);
    EXPECT_THAT(failure_of(text, draft), HasSubstr(reason));
    std::string repaired = text;
    ASSERT_THAT(text, HasSubstr(fault));
    for (std::size_t at = 0; (at = repaired.find(fault, at)) != std::string::npos; at += repair.size())
      repaired.replace(at, fault.size(), repair);
    EXPECT_EQ(failure_of(repaired, draft), "");
  }

  Folder folder;
  Image bandage =
      Image::opaque_copy(vision::read_image(*system::disk_source(), project_path("examples/bandage.png")).view());
  Image game = Image::filled(320, 200, to_pixel({60, 90, 60}));
  std::string script_path = folder.write("heal.sdr", "");
  ScriptText script{.name = script_path, .path = script_path};
  NotingOnlooker onlooker;
  TextReader reader;
  Stop stop;
};

TEST_F(Moments, AMissedPictureIsShownWithItsBestCandidateInTheWindowsCoordinates) {
  const std::vector<moments::Moment> all =
      play("attach \"Game\"\nclick left find(image(\"bandage.png\"), [150, 80, 150, 110])");
  ASSERT_EQ(all.size(), 1U);
  const moments::Moment& moment = all.front();
  EXPECT_EQ(moment.picture, game);
  EXPECT_EQ(moment.wanted, bandage);
  EXPECT_EQ(moment.circumstances.region, (Region{150, 80, 150, 110}));
  EXPECT_EQ(moment.circumstances.candidate, (Region{200, 120, bandage.width, bandage.height}));
  EXPECT_TRUE(moment.is_likely_cause);
  EXPECT_THAT(moment.verdict.english,
              testing::MatchesRegex("The nearest was 9.% alike; the step asks for an exact match."));
}

TEST_F(Moments, ThePictureIsTheOneThatWasSearchedAndNotALaterOne) {
  const moments::Moment moment = play(R"(attach "Game"  Location place = find(image("bandage.png"))  wait 3
      paint(screen(), [1, 2, 3])  print color [0, 0]  wait 3
      click left place)")
                                     .at(0);
  EXPECT_EQ(moment.picture, game);
}

TEST_F(Moments, AConditionThatSearchesOnlyWhatHasChangedStillHasTheWholePicture) {
  const moments::Moment moment = play(R"(attach "Game"  when find(image("bandage.png")) != nowhere beep
      wait 1  paint([5, 150, 4, 4], [1, 2, 3])  wait 1  paint([300, 5, 4, 4], [4, 5, 6]))")
                                     .at(0);
  game.fill({5, 150, 4, 4}, {1, 2, 3});
  game.fill({300, 5, 4, 4}, {4, 5, 6});
  EXPECT_EQ(moment.picture, game);
  EXPECT_TRUE(moment.is_likely_cause);
}

TEST_F(Moments, EachKindOfLookHasItsVerdict) {
  const std::string picture = "image(\"bandage.png\")";
  EXPECT_THAT(said_of("click left find_like(" + picture + ", screen(), 100)"),
              HasSubstr("the step asks for 100%. If that is the right thing, ask for 9"));
  EXPECT_THAT(said_of("click left find_like(" + picture + ", [0, 0, 150, 200])"), HasSubstr("outside the region"));
  EXPECT_THAT(said_of("click left find(" + picture + ", [0, 100, 100, 100])"), HasSubstr("probably not on the screen"));
  EXPECT_THAT(said_of("click left find(" + picture + ", [0, 100, 9, 9])"), HasSubstr("larger than the region"));
  EXPECT_THAT(said_of("for place in find_all(" + picture + ") beep"), HasSubstr("an exact match"));
  EXPECT_THAT(said_of("wait until find_like(" + picture + ") = nowhere timeout 1"), HasSubstr("It was found at [2"));
  EXPECT_THAT(said_of("when likeness(" + picture + ") = 100 beep"), HasSubstr("The nearest was 9"));
  EXPECT_THAT(said_of("click left find_color([200, 30, 30], screen(), 4)"),
              HasSubstr("The nearest was [190, 40, 40], which is off by 10; the step allows 4. If that is the right "
                        "thing, allow a tolerance of 10"));
  EXPECT_THAT(said_of("when bar_fill([10, 10, 100, 8], [190, 40, 40]) < 40 beep"), HasSubstr("60% full"));
  EXPECT_THAT(said_of("when bar_fill([10, 10, 100, 8], [0, 0, 255]) > 40 beep"), HasSubstr("The colour was not there"));
  EXPECT_THAT(said_of("if count_color([190, 40, 40], [0, 0, 20, 20]) < 90 fail \"few\""), HasSubstr("80 of 400"));
  EXPECT_THAT(said_of("setting Color red = [200, 30, 30]  when near(color [12, 12], red, 5) beep"),
              HasSubstr("[12, 12] had the colour [190, 40, 40], which is off by 10 from the step's [200, 30, 30]"));
  EXPECT_THAT(said_of("Color red = [1, 1, 1]  red = [2, 2, 2]  when color [12, 12] = red beep"),
              HasSubstr("had the colour [190, 40, 40]. See"));
}

TEST_F(Moments, AReadingSaysWhatItRead) {
  game.draw(Lettering({.size = 20}, {"Gold 125"}, 1).crop("Gold 125", Ground::Flat), {10, 60});
  EXPECT_THAT(said_of("when read_text([0, 50, 190, 60]) = \"x\" beep"), HasSubstr("It read 'Gold 125'"));
  EXPECT_THAT(said_of("print read_number([0, 150, 100, 40])"), HasSubstr("no number"));
  EXPECT_THAT(said_of("click left find_text(\"Silver\")"), HasSubstr("'Silver' were not found"));
}

TEST_F(Moments, TheAdvisedToleranceIsTheLeastThatFindsIt) {
  const std::string said = said_of("click left find(image(\"bandage.png\"))");
  const int advised = std::stoi(said.substr(said.find("tolerance of ") + 13));
  const auto finds_with = [this](int tolerance) {
    return play("print find(image(\"bandage.png\"), screen(), " + std::to_string(tolerance) + ")").empty();
  };
  EXPECT_TRUE(finds_with(advised));
  EXPECT_FALSE(finds_with(advised - 1));
}

TEST_F(Moments, AWhenThatNeverFiredComesBeforeOneThatDid) {
  const std::vector<moments::Moment> all =
      play("when color [0, 0] = [9, 9, 9] beep\nwhen color [1, 1] = [0, 0, 0] beep");
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0].circumstances.call.line, 1U);
  EXPECT_TRUE(all[0].is_likely_cause);
  EXPECT_FALSE(all[1].is_likely_cause);
}

TEST_F(Moments, ATestOfAFailureRunsTheScriptsOwnStep) {
  const std::string start = "attach \"Game\"\nImage bandage = image(\"bandage.png\")\n";
  expect_test_follows(start + "click left find(bandage)\nwait 1\nfail \"the next screen\"", "find(", "find_like(",
                      "nowhere");
  expect_test_follows(start + "wait until find_like(bandage, screen(), 100) != nowhere timeout 5\nkey 'a'", "100", "80",
                      "heal.sdr:3:");
  expect_test_follows(start + "function heal() {\n  click left find_like(bandage, [0, 0, 150, 200])\n}\nheal()", "150",
                      "320", "nowhere");
  expect_test_follows(
      start + "on every 3 sec {\n  Location place = find(bandage)\n  if place = nowhere fail \"none left\"\n}", "find(",
      "find_like(", "none left");
  expect_test_follows(start + "Location place = find(bandage)\nclick left place", "find(", "find_like(", "nowhere",
                      Bond::OwnStep);
}

TEST_F(Moments, ATestOfAWhenThatNeverFiredAssertsWhatItWouldHaveSent) {
  const std::string start = "attach \"Game\"\nImage bandage = image(\"bandage.png\")\non every 500 msec key 'a'\n";
  expect_test_follows(start + "when find(bandage) != nowhere click left find(bandage)", "find(", "find_like(",
                      "\"press left\") > 0");
  expect_test_follows(start + "when color [12, 12] = [200, 30, 30] key 'F1'", "200, 30, 30", "190, 40, 40",
                      "\"keydown f1\") > 0");
  expect_test_follows(start + "when bar_fill([10, 10, 100, 8], [190, 40, 40]) < 40 key 'F1'", "< 40", "< 70",
                      "\"keydown f1\") > 0");
  expect_test_follows("when find(image(\"bandage.png\"), [280, 150, 100, 100]) != nowhere key 'F1'", "find(",
                      "find_like(", "keydown f1");
}

TEST_F(Moments, ATestReachesAStepAmongRecordsAndMaps) {
  const std::string start = R"(attach "Game"
record Cure { Image icon  Location place }
Cure[String] cures = {"bandage": Cure(image("bandage.png"))}
)";
  expect_test_follows(
      start + "for name, cure in cures {\n  cure = Cure(cure.icon, place: find(cure.icon))\n  click left cure.place\n}",
      "find(", "find_like(", "nowhere");
  expect_test_follows(start + R"(when find(cures["bandage"].icon) != nowhere key 'F1')", "find(", "find_like(",
                      "keydown f1");
}

TEST_F(Moments, ATestPressesTheMacrosStartKey) {
  const std::string text = R"(attach "Game"
setting Macrokey start = 'F6'
Number is_on
on key 'F7' exit
on key start is_on = not is_on
is_on = true
when is_on and find(image("bandage.png")) != nowhere key 'F1')";
  expect_test_follows(text, "find(", "find_like(", "keydown f1");
  EXPECT_THAT(draft_for(text).block, HasSubstr("  user_key(start)\n"));
}

TEST_F(Moments, ANewPictureRepairsIt) {
  const std::string text = "attach \"Game\"\nclick left find(image(\"bandage.png\"))";
  const moments::TestDraft draft = draft_for(text);
  EXPECT_EQ(draft.block, R"(test "line 2 works on seen.png" {
  fake_window("The ""Game""", [0, 0, 320, 200])
  show(image("seen.png"), [0, 0])
  within 1 sec call "heal.sdr"
}
)");
  EXPECT_NE(failure_of(text, draft), "");
  folder.write("bandage.png", vision::encode_png(tinted(bandage, 0, 12).view()));
  EXPECT_EQ(failure_of(text, draft), "");
}

TEST_F(Moments, AStepThatNoTestCanReachIsCopiedAndTheUserIsTold) {
  const std::string text = R"(attach "Game"
Number least = 100
wait until front_window().region.x = 100 timeout 1
click left find_like(image("bandage.png"), screen(), least))";
  expect_test_follows(text, "least = 100", "least = 80", "not true", Bond::Copy);
  EXPECT_THAT(draft_for(text).explanation.english, HasSubstr("holds a copy"));

  const moments::TestDraft frozen = draft_for(R"(attach "Game"
function click_on(Image thing) click left find(thing, [150, 80, 150, 110])
if front_window().region.x = 100 click_on(image("bandage.png")))");
  EXPECT_EQ(frozen.bond, Bond::Frozen);
  EXPECT_THAT(frozen.block, HasSubstr(R"(assert find(image("bandage.png"), [150, 80, 150, 110], 0) != nowhere)"));
}

TEST_F(Moments, ATestThatTakesASettingSaysWhichValueItHas) {
  EXPECT_THAT(draft_for("setting Color red = [200, 30, 30]\nwhen color [5, 5] = red beep").explanation.english,
              HasSubstr("not as the form"));
}

TEST_F(Moments, NoTestIsMadeThatCouldNeverPass) {
  EXPECT_THAT([this] { draft_for("Location next = find(image(\"bandage.png\")) + [5, 5]"); },
              testing::Throws<Failure>(testing::Property(
                  &Failure::message, testing::Field(&Message::english, HasSubstr("before it could show")))));
  EXPECT_THAT([this] { draft_for("on every 1 sec { Color seen = color [5, 5] }"); }, testing::Throws<Failure>());
}

TEST_F(Moments, TheRunningLinesLeaveOutHandlersThatOnlyWait) {
  using Lines = std::set<std::size_t>;
  play(R"(Number n
when color [0, 0] = [9, 9, 9] {
  n += 1
}
on key 'F1' beep
on every 5 sec {
  print n
}
wait 2
paint([0, 0, 1, 1], [9, 9, 9])  wait 1
paint([0, 0, 1, 1], [0, 0, 0])  wait 1)",
       std::chrono::seconds(6));
  std::erase(onlooker.told, Lines{2, 10});
  EXPECT_THAT(onlooker.told, ElementsAre(Lines{9}, Lines{10}, Lines{10}, Lines{11}, Lines{}, Lines{7}, Lines{}));
}

TEST_F(Moments, OnlyInputThatCouldReachAnyWindowIsAnnounced) {
  play("key 'a'  click left [5, 5]  attach \"Game\"  key 'a'  click left [5, 5]");
  EXPECT_EQ(onlooker.inputs, "kc");
}

}  // namespace
}  // namespace sindarin::test
