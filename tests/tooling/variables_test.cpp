// What the Studio's tabs do to a script's variables.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/lettering.hpp"
#include "tooling/assist/picture_variables.hpp"
#include "tooling/assist/previews.hpp"

namespace sindarin::test {
namespace {

using KindOfSearch = assist::PictureSearch::Kind;
using ChangeMaker = std::function<void(assist::ScriptChange&, const assist::CheckedText&)>;

assist::CheckedText check_of(const std::string& text) {
  return assist::CheckedText({.name = "a.sdr", .text = text});
}

// Or else why it is refused.
std::string text_after_change(const ScriptText& script, const ChangeMaker& make) {
  const assist::CheckedText checked(script);
  assist::ScriptChange change;
  try {
    make(change, checked);
    require_no_new_error(change, checked, script);
  } catch (const Failure& failure) {
    return "refused: " + failure.message().english;
  }
  return change.applied_to(script.text);
}

std::string with_value(const std::string& text, Type type, const std::string& value) {
  return text_after_change({.name = "a.sdr", .text = text}, [&](auto& change, const auto& checked) {
    set_variable(change, checked, type, "año", value);
  });
}

std::string with_picture(const std::string& text, const std::vector<std::string>& paths,
                         const assist::PictureSearch& search, bool finds = false) {
  return text_after_change({.name = "a.sdr", .text = text}, [&](auto& change, const auto& checked) {
    set_picture(change, checked, "b", paths, search);
    if (finds) add_finding_line(change, checked, "b", search);
  });
}

TEST(Variables, OnlyTheValueIsReplaced) {
  for (const auto& [before, after] : std::map<std::string, std::string>{
           {"beep", "Number año = 7\nbeep"},
           {"#!sindarin\nbeep", "#!sindarin\nNumber año = 7\nbeep"},
           {"/* ñ */ Number año = 1 + 2 // why\n", "/* ñ */ Number año = 7 // why\n"},
           {"Number a = 1, año, b", "Number a = 1, año = 7, b"},
           {"persistent Number año = 1", "persistent Number año = 7"},
           {R"(setting Number año = 4 from 1 to 9 label "x")", R"(setting Number año = 7 from 1 to 9 label "x")"},
           {"  Number año = (1 + // one\n /* two */ 2)", "  // one\n  /* two */\n  Number año = 7"},
           {"if 1 { Number año = 1 }", "Number año = 7\nif 1 { Number año = 1 }"},
           {"clik\nNumber año = 1", "clik\nNumber año = 7"}})
    EXPECT_EQ(with_value(before, Type::Number, "7"), after);
}

TEST(Variables, WhatCannotBeUpdatedSaysWhy) {
  EXPECT_EQ(with_value("Color año", Type::Number, "7"),
            "refused: the script already has 'año', and it is a Color, not a Number");
  EXPECT_THAT(with_value("Number[] año", Type::Number, "7"), testing::StartsWith("refused: the script already has"));
  EXPECT_THAT(with_value("\nsetting Number año = 4 from 1 to 5", Type::Number, "7"),
              testing::StartsWith("refused: nothing was changed, since line 2 would have an error"));
  EXPECT_THAT(with_value("Number año = \n", Type::Number, "7"), testing::StartsWith("refused: "));

  const Folder folder;
  folder.write("common.sdr", "Number n = 1");
  EXPECT_EQ(
      text_after_change({.path = folder.write("a.sdr", ""), .text = "include \"common.sdr\""},
                        [](auto& change, const auto& text) { set_variable(change, text, Type::Number, "n", "2"); }),
      "refused: 'n' comes from the file 'common.sdr', so it must be changed there");
}

TEST(PictureVariables, TheTuningIsDeclaredOnlyIfAPlainFindWouldNotDo) {
  const std::string picture = "Image b = image(\"b.png\")\n";
  EXPECT_EQ(with_picture("", {"b.png"}, {.likeness = 90}), picture);
  EXPECT_EQ(with_picture("", {"b.png"}, {}, true), picture + "Location b_place = find(b)\n");
  EXPECT_EQ(with_picture("attach \"G\"", {"b.png"}, {.tolerance = 20}, true),
            picture + "Number b_tolerance = 20\nattach \"G\"\nLocation b_place = find(b, screen(), b_tolerance)");
  EXPECT_EQ(with_picture("", {"b.png"}, {.kind = KindOfSearch::Alike}), picture + "Number b_likeness = 75\n");
  EXPECT_THAT(with_picture("String b_tolerance", {"b.png"}, {.tolerance = 1}), testing::StartsWith("refused: "));
}

TEST(PictureVariables, ANewTuningReachesTheSearchesThatHaveNoneOfTheirOwn) {
  const std::string tuned = R"(Image b = image("b.png") // mine
Number b_tolerance = 20
print find(b, screen(), b_tolerance)  print find_all(b, [0, 0, 9, 9], b_tolerance)  print find(b, screen(), 3))";
  EXPECT_EQ(with_picture(R"(Image b = image("b.png") // mine
print find(b)  print find_all(b, [0, 0, 9, 9])  print find(b, screen(), 3))",
                         {"b.png"}, {.tolerance = 20}),
            tuned);
  EXPECT_EQ(search_of(check_of(tuned), "b"), assist::PictureSearch{.tolerance = 20});
  EXPECT_THAT(with_picture(tuned, {"b.png"}, {}),
              testing::HasSubstr("\nNumber b_tolerance = 0\nprint find(b, screen(), b_t"));

  const assist::PictureSearch alike{.kind = KindOfSearch::Alike, .likeness = 85};
  const std::string by_likeness = with_picture(tuned, {"b.png"}, alike);
  EXPECT_EQ(by_likeness, R"(Image b = image("b.png") // mine
Number b_likeness = 85
print find_like(b, screen(), b_likeness)  print find_all_like(b, [0, 0, 9, 9], b_likeness)  print find(b, screen(), 3))");
  EXPECT_EQ(search_of(check_of(by_likeness), "b"), alike);
  EXPECT_THAT(with_picture(tuned + " print b_tolerance", {"b.png"}, alike),
              testing::HasSubstr("// mine\nNumber b_likeness = 85\nNumber b_tolerance = 20\n"));
}

TEST(PictureVariables, FramesMakeAListUnlessTheScriptNeedsOneImage) {
  const std::string frames = R"(Image[] b = {image("b.png"), image("b2.png")})";
  EXPECT_EQ(with_picture(R"(Image b = image("b.png"))", {"b.png", "b2.png"}, {}), frames);
  EXPECT_THAT(frames_of(check_of(frames), "b"), testing::ElementsAre("b.png", "b2.png"));
  EXPECT_THAT(frames_of(check_of(R"(Image[] b = {image("b.png"), capture(screen())})"), "b"), testing::IsEmpty());
  EXPECT_EQ(with_picture(frames, {"b2.png"}, {}), R"(Image[] b = {image("b2.png")})");
  EXPECT_THAT(with_picture("Image b\nprint b.width", {"1.png", "2.png"}, {}), testing::HasSubstr("line 2 would have"));
  EXPECT_THAT(with_picture("Image a, b", {"1.png", "2.png"}, {}), testing::HasSubstr("shares its line"));
}

TEST(PictureVariables, AFontIsReadBackAsItWasWritten) {
  const std::vector<assist::FontSample> samples = {{"a.png", "12 \"3\""}, {"b.png", "4/5"}};
  EXPECT_EQ(samples_of(check_of("Font f = " + font_from(samples)), "f"), samples);
  EXPECT_THAT(samples_of(check_of(R"(Font f = learn_font({image("a.png")}, {"1", "2"}))"), "f"), testing::IsEmpty());
}

TEST(PictureVariables, ALinesPicturesAreThoseOutsideCommentsAndTexts) {
  const auto pictures =
      assist::pictures_in({.text = R"~(image("a") */ f(IMAGE ("b""c"), "image(""d"")", image(e)) // image("f"))~",
                           .starts_in_comment = true});
  ASSERT_EQ(pictures.size(), 1U);
  EXPECT_EQ(pictures[0].second, "b\"c");
  EXPECT_EQ(std::pair(pictures[0].first.begin, pictures[0].first.end), std::pair(16U, 30U));
}

TEST(Previews, AFontTellsWhatItLacksAndWhichSampleIsAtFault) {
  Lettering lettering({}, {"120", "57"}, 1);
  const std::vector samples = {std::make_shared<const Image>(lettering.crop("120", Ground::Flat)),
                               std::make_shared<const Image>(lettering.crop("57", Ground::Flat))};
  EXPECT_EQ(assist::preview_font(samples, std::vector<std::string>{"120", "57"}).missing_digits(), "34689");
  const assist::FontPreview faulty = assist::preview_font(samples, std::vector<std::string>{"120", "57346"});
  EXPECT_EQ(faulty.learnt, 1U);
  EXPECT_EQ(faulty.missing_digits(), "3456789");
  ASSERT_TRUE(faulty.fault);
  EXPECT_THAT(faulty.fault->message().english, testing::HasSubstr("sample 2"));
}

}  // namespace
}  // namespace sindarin::test
