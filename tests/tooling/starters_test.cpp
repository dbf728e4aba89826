// The starters' scripts, each run on the simulated desktop by a test block that is added to it.
#include <gmock/gmock.h>

#include "base/text/json_string.hpp"
#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "tooling/formatting.hpp"
#include "tooling/script_tests.hpp"
#include "tooling/starters/answers.hpp"
#include "tooling/starters/picture_look.hpp"
#include "tooling/starters/spreadsheet.hpp"
#include "tooling/starters/window_title.hpp"
#include "tooling/user_settings.hpp"
#include "vision/image_file.hpp"
#include "vision/measuring/bar_fill.hpp"

namespace sindarin::starters {
namespace {

using test::any_below;
using test::any_of;
using test::check_property;
using test::Folder;
using testing::HasSubstr;

Chord keys_called(const std::vector<std::string>& names) {
  Chord chord;
  for (const std::string& name : names) chord = chord + Chord(*find_key(name));
  return chord;
}

// What is wrong with it as a script for a beginner to read: an error, a warning, its layout, or a test that fails.
std::string faults_of_starter(const Folder& folder, const std::string& text, std::size_t tests = 1) {
  std::string faults;
  Library library = make_library({.runs_asserts = true});
  Script& script = library.open(folder.write("macro.sdr", text));
  for (const Diagnostic& diagnostic : library.check(script)) {
    if (diagnostic.severity != Severity::Note) faults += render(diagnostic, Language::English, false);
  }
  if (!faults.empty()) return faults + text;
  if (const std::string formatted = format_file(text, "macro.sdr", "").after; formatted != text)
    faults += "It is formatted as:\n" + formatted;
  for (const UserSetting& setting : settings_of(library, script)) {
    if (setting.label == setting.name) faults += setting.name + " has no label\n";
  }
  Stop never;
  std::size_t ran = 0;
  run_tests(library, script, 1, Language::English, never, [&](const TestResult& result) {
    ++ran;
    faults += result.report;
  });
  if (ran != tests) faults += std::to_string(ran) + " tests ran\n";
  return faults.empty() ? "" : faults + text;
}

Image picture_of_bar(std::int64_t length, std::int64_t filled, const std::function<Color(Point)>& fill) {
  Image picture = Image::filled(length + 10, 20, to_pixel({74, 120, 62}));
  picture.fill({3, 3, length + 4, 14}, {10, 10, 10});
  picture.fill({5, 5, length, 10}, {48, 44, 44});
  for (Point at; at.y < 10; ++at.y) {
    for (at.x = 0; at.x < filled; ++at.x) picture.pixel(at + Point{5, 5}) = to_pixel(fill(at));
  }
  return picture;
}

Image stood_upright(const Image& lying) {
  Image upright = Image::filled(lying.height, lying.width, 0);
  for (Point at; at.y < lying.height; ++at.y) {
    for (at.x = 0; at.x < lying.width; ++at.x) upright.pixel({at.y, lying.width - 1 - at.x}) = to_pixel(lying.at(at));
  }
  return upright;
}

HealerAnswers usual_healer() {
  constexpr Color red{200, 30, 30};
  return {.bar = {100, 30, 200, 12},
          .picture = Image::filled(200, 12, to_pixel(red)),
          .look = {red, 24},
          .potion = keys_called({"f1"})};
}

Image coin_with(Color mark) {
  Image coin = Image::filled(30, 30, to_pixel({220, 180, 40}));
  coin.fill({4, 4, 22, 6}, {90, 40, 10});
  coin.fill({12, 10, 6, 16}, {90, 40, 10});
  coin.fill({21, 19, 6, 7}, mark);
  return coin;
}

class Starters : public testing::TestWithParam<Language> {
 protected:
  // With that as one more test.
  template <typename Answers>
  std::string faults_with(const Answers& answers, const std::vector<std::string>& steps, std::size_t own_tests = 1) {
    std::string text = script_for(basics, answers) + "\ntest \"more\" {\n";
    for (const std::string& step : steps) text += "  " + step + "\n";
    return faults_of_starter(folder, text + "}\n", own_tests + 1);
  }

  template <typename Answers>
  std::string refusal_of(const Answers& answers) {
    try {
      return "accepted: " + script_for(basics, answers);
    } catch (const Failure& failure) {
      return failure.message().english;
    }
  }

  Folder folder;
  Basics basics{.language = GetParam(), .start_key = keys_called({"f6"})};
};

INSTANTIATE_TEST_SUITE_P(In, Starters, testing::Values(Language::English, Language::Spanish));

TEST_P(Starters, TheClickerKeepsItsPaceUntilTheSecondPress) {
  EXPECT_EQ(faults_with(ClickerAnswers{}, {"user_key('f6')", "wait 2070 msec", "user_key('f6')", "wait 1 min",
                                           R"(assert count(sent(), "press left") = 20)"}),
            "");
  basics.window = "Game";
  EXPECT_EQ(faults_with(ClickerAnswers{.period = 500, .button = Button::Right, .place = Point{10, 20}},
                        {R"(fake_window("My Game", [100, 50, 800, 600]))", "user_key('f6')", "wait 2200 msec",
                         R"(assert count(sent(), "press right") = 4)", R"(assert contains(sent(), "move 110 70"))"}),
            "");
}

TEST_P(Starters, TheClickerReachesItsShortestPeriod) {
  for (const std::optional<Point> place : {std::optional<Point>(), std::optional(Point{5, 5})}) {
    EXPECT_EQ(faults_with(ClickerAnswers{.period = click_periods.least, .place = place},
                          {"user_key('f6')", "wait 2015 msec", R"(assert count(sent(), "press left") = 100)"}),
              "");
  }
}

TEST_P(Starters, TheStatusSaysWhetherItIsOn) {
  const bool is_spanish = GetParam() == Language::Spanish;
  const auto shows = [](const std::string& words) { return "contains(join(sent(), newline), \"" + words + "\")"; };
  const std::string on = shows(is_spanish ? "ENCENDIDA. Para apagarla, pulsa 'f6'" : "ON. To turn it off, press 'f6'");
  const std::string off = shows(is_spanish ? "apagada. Para encenderla" : "off. To turn it on");
  const std::vector<std::string> steps = {"user_key('f6')", "wait 1", "assert " + on + " and not " + off,
                                          "user_key('f6')", "wait 1", "assert " + off};
  EXPECT_EQ(faults_with(ClickerAnswers{}, steps), "");
  EXPECT_EQ(faults_with(usual_healer(), steps), "");
}

TEST_P(Starters, EachTimedKeyIsPressedAtOnceAndThenAtItsOwnPace) {
  const TimerAnswers answers{{{keys_called({"1"}), 10, TimerUnit::Seconds},
                              {keys_called({"ctrl", "ñ"}), 1, TimerUnit::Minutes},
                              {keys_called({"space"}), 30'000, TimerUnit::Milliseconds}}};
  EXPECT_EQ(
      faults_with(answers, {"user_key('f6')", "wait 65", "user_key('f6')", "wait 60 min",
                            R"(assert count(sent(), "keydown 1") = 7)", R"(assert count(sent(), "keydown ñ") = 2)",
                            R"(assert count(sent(), "keydown space") = 3)"}),
      "");
}

TEST_P(Starters, TheHealerTriesAgainAfterEachCoolDownWhileTheBarIsLow) {
  HealerAnswers answers = usual_healer();
  answers.second_key = keys_called({"a"});
  EXPECT_EQ(faults_with(answers, {"paint([100, 30, 70, 12], [200, 30, 30])", "wait 10",
                                  R"(assert count(sent(), "keydown f1") = 0)", "user_key('f6')", "wait 5",
                                  R"(assert count(sent(), "keydown f1") = 3 and count(sent(), "keydown a") = 3)",
                                  "paint([100, 30, 90, 12], [200, 30, 30])", "wait 60",
                                  R"(assert count(sent(), "keydown f1") = 3)"}),
            "");
}

TEST_P(Starters, TheHealerSparesItsPotionsWhileTheBarIsHiddenUnlessToldOtherwise) {
  HealerAnswers answers = usual_healer();
  for (const bool waits : {true, false}) {
    answers.waits_while_hidden = waits;
    EXPECT_EQ(faults_with(answers, {"user_key('f6')", "wait 1",
                                    R"(assert count(sent(), "keydown f1") = )" + std::to_string(waits ? 0 : 1)}),
              "");
  }
}

TEST_P(Starters, TheHealersOwnTestPassesForAnyBarOrIsLeftOut) {
  check_property(60, [this] {
    HealerAnswers answers = usual_healer();
    answers.bar = {any_below(1500), any_below(700), 24 + any_below(300), 2 + any_below(20)};
    if (any_below(2) == 0) std::swap(answers.bar.width, answers.bar.height);
    answers.look = {Color::unpack(any_below(1 << 24)), static_cast<std::uint8_t>(any_below(120))};
    answers.picture = Image::filled(answers.bar.width, answers.bar.height, to_pixel(answers.look.color));
    answers.limit = bar_limits.least + any_below(95);
    RC_ASSERT(faults_of_starter(folder, script_for(basics, answers)) == "");
  });
  HealerAnswers on_another_monitor = usual_healer();
  on_another_monitor.bar.x = 2500;
  EXPECT_EQ(faults_of_starter(folder, script_for(basics, on_another_monitor), 0), "");
}

TEST_P(Starters, ThePictureIsClickedWhileItShows) {
  const Image coin = coin_with({0, 0, 200});
  const std::string file = picture_file_name(GetParam(), 0);
  folder.write(file, vision::encode_png(coin.view()));
  for (const auto& [gesture, presses] :
       {std::pair(Gesture::Click, R"("press left") = 3)"), std::pair(Gesture::DoubleClick, R"("press left") = 6)"),
        std::pair(Gesture::RightClick, R"("press right") = 3)")}) {
    EXPECT_EQ(
        faults_with(PictureAnswers{.frames = {coin}, .gesture = gesture},
                    {"user_key('f6')", "wait 5", "show(image(" + literal_of(file) + "), [300, 200])", "wait 2.9",
                     "paint([300, 200, 30, 30], [0, 0, 0])", "wait 5", std::string("assert count(sent(), ") + presses,
                     R"(assert contains(sent(), "move 315 215"))"}),
        "");
  }
}

TEST_P(Starters, AnyFrameOfThePictureWillDoInAnExactSearch) {
  const PictureAnswers answers{.frames = {coin_with({0, 0, 200}), coin_with({200, 0, 0})}, .search = {.tolerance = 5}};
  for (std::size_t index = 0; const Image& frame : answers.frames)
    folder.write(picture_file_name(GetParam(), index++), vision::encode_png(frame.view()));
  EXPECT_EQ(faults_with(answers, {"show(image(" + literal_of(picture_file_name(GetParam(), 1)) + "), [300, 200])",
                                  "user_key('f6')", "wait 1", R"(assert contains(sent(), "move 315 215"))"}),
            "");
}

TEST_P(Starters, ARowIsFinishedBeforeAStopAndTheNextFollowsIt) {
  const SpreadsheetAnswers answers{
      .path = folder.write("a \"b\".csv", "Año;if;año!;№\n1;\"two\nlines\";\"a\ttab\";x\n2;;c;y\n3;d;e;z\n"),
      .headings = {"Año", "if", "año!", "№"}};
  EXPECT_EQ(faults_with(answers,
                        {"user_key('f6', 5)", "wait 30 msec", "user_key('f6', 5)", "wait 60",
                         R"(assert count(sent(), "keydown tab") = 3 and count(sent(), "keydown enter") = 1)",
                         R"(assert contains(sent(), "type ""two lines""") and contains(sent(), "type ""a tab"""))",
                         "user_key('f6')", "wait 2", R"(assert count(sent(), "type ""1""") = 1)",
                         R"(assert count(sent(), "keydown tab") = 9 and count(sent(), "keydown enter") = 3)"},
                        0),
            "");
}

TEST_P(Starters, ShortcutsAreReplacedOnlyWhileItIsOn) {
  EXPECT_EQ(faults_with(ShortcutAnswers{{{" tb ", "también"}, {"tbc", "a\r\nb"}}},
                        {R"(user_type("tb "))", "wait 1", "assert length(sent()) = 0", "user_key('f6')", "wait 1",
                         R"(user_type("tbc, "))", "wait 1", R"(assert contains(sent(), "type ""a\nb"""))",
                         R"(assert not contains(sent(), "type ""también"""))"}),
            "");
}

std::string any_awkward_text(bool is_one_line) {
  std::vector<std::string> pieces = {"a",  "Ñ",  "\"", "\"\"", "'",  "“",   "”", "//", "/*", "*/",   "{", "}",
                                     "\\", "😀", "日", "{0}",  "$1", "<b>", "&", "+",  "#",  "exit", "-"};
  if (!is_one_line) pieces.insert(pieces.end(), {"\n", "\t", " ", "\n\n"});
  std::string text;
  for (int count = 1 + any_below(8); count > 0; --count) text += any_of(pieces);
  return text;
}

TEST_P(Starters, AnyTextMeansItself) {
  check_property(100, [this] {
    basics.window = any_awkward_text(true);
    const Shortcut shortcut{any_awkward_text(true), any_awkward_text(false)};
    // The expected trace comes from a file, so that it owes nothing to how the script writes texts.
    folder.write("wanted.txt", shortcut.word + "\ntype " + json_string(shortcut.text) + "\n" + basics.window);
    const std::string title = GetParam() == Language::Spanish ? "ventana" : "game_window";
    RC_ASSERT(faults_with(ShortcutAnswers{{shortcut}, any_below(2) == 0},
                          {R"(String[] wanted = read_lines("wanted.txt"))", "user_key('f6')", "wait 1",
                           R"(user_type(wanted[0] + " "))", "wait 1 min", "assert contains(sent(), wanted[1])",
                           "assert " + title + " = wanted[2]"}) == "");
  });
}

TEST_P(Starters, AnyHeadingNamesItsColumn) {
  check_property(60, [this] {
    SpreadsheetAnswers answers;
    std::string table;
    for (int column = 0; column < 3; ++column) {
      answers.headings.push_back(any_awkward_text(false) + std::string(static_cast<std::size_t>(column + 1), '.'));
      std::string cell;
      for (const char byte : answers.headings.back()) cell.append(byte == '"' ? 2 : 1, byte);
      add_to_list(table, '"' + cell + '"');
    }
    answers.path = folder.write("data.csv", table + "\none,two,three\n");
    RC_ASSERT(faults_with(answers,
                          {"user_key('f6')", "wait 1",
                           R"(assert index_of(sent(), "type ""one""") < index_of(sent(), "type ""two"""))",
                           R"(assert contains(sent(), "type ""one""") and contains(sent(), "type ""three"""))"},
                          0) == "");
  });
}

TEST_P(Starters, AnyKeyCanBeTimed) {
  std::vector<Key> keys = named_keys();
  for (const char32_t character : std::u32string_view(U"\"'\\/+{ñ€")) keys.push_back(Key{character});
  for (const Key key : keys) {
    if (is_on_mouse(key) || Chord(key) == basics.start_key) continue;
    EXPECT_EQ(faults_of_starter(folder, script_for(basics, TimerAnswers{{{Chord(key)}}})), "");
  }
}

TEST_P(Starters, AStartKeyThatCannotWorkIsRefused) {
  basics.pause_key = find_key("f8");
  for (const auto& [names, reason] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{{{"pause"}, "stop key"},
                                                                     {{"ctrl", "pause"}, "stop key"},
                                                                     {{"f8"}, "pause key"},
                                                                     {{"f1"}, "itself presses"}}) {
    basics.start_key = keys_called(names);
    EXPECT_THAT(refusal_of(usual_healer()), HasSubstr(reason));
  }
  basics.start_key = keys_called({"mouse_right"});
  EXPECT_THAT(refusal_of(ClickerAnswers{.button = Button::Right}), HasSubstr("itself presses"));
  basics.start_key = keys_called({"tab"});
  EXPECT_THAT(refusal_of(SpreadsheetAnswers{.path = "a.csv", .headings = {"a", "b"}}), HasSubstr("itself presses"));
  basics.start_key = keys_called({"b"});
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"TB", "x"}}}), HasSubstr("needed to type the shortcut 'TB'"));
}

TEST_P(Starters, OtherAnswersThatCannotWorkAreRefused) {
  EXPECT_THAT(refusal_of(TimerAnswers{{{keys_called({"a"})}, {}}}), HasSubstr("'Key 2' has no key"));
  EXPECT_THAT(refusal_of(TimerAnswers{{{keys_called({"mouse4"})}}}), HasSubstr("button of the mouse"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"a", "x"}, {" ", "y"}}}), HasSubstr("shortcut 2 is empty"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"a", ""}}}), HasSubstr("has no text"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"a b", "x"}}}), HasSubstr("has a space"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"a", "x\x1B"}}}), HasSubstr("U+001B"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"ñu", "x"}, {"N\u0303U", "y"}}}), HasSubstr("twice"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"abc", "x"}, {"b", "y"}}, true}), HasSubstr("'abc' could never be typed"));
  EXPECT_THAT(refusal_of(ShortcutAnswers{{{"a.m", "x"}, {"a", "y"}}}), HasSubstr("'a.m' could never be typed"));
  EXPECT_THAT(refusal_of(SpreadsheetAnswers{.path = "a.csv"}), HasSubstr("at least one column"));
  EXPECT_THAT(refusal_of(PictureAnswers{}), HasSubstr("capture the picture"));
  EXPECT_THAT(refusal_of(PictureAnswers{.frames = {Image::filled(3, 3, opaque)}}), HasSubstr("too small"));
  HealerAnswers healer = usual_healer();
  healer.look.color = {0, 0, 200};
  EXPECT_THAT(refusal_of(healer), HasSubstr("no bar of that colour"));
  healer.picture = Image::filled(9, 3, to_pixel(healer.look.color));
  EXPECT_THAT(refusal_of(healer), HasSubstr("too short"));
}

TEST(StarterKeys, TheFirstOfferedIsOneThatNothingElseUses) {
  const std::vector<std::string> open = {"on key 'F6' beep", "setting Macrokey k = 'f8'"};
  EXPECT_EQ(key_name(free_start_key(Key::Pause, {}, {})), "f6");
  EXPECT_EQ(key_name(free_start_key(Key::Pause, find_key("f7"), open)), "f9");
  EXPECT_EQ(key_name(free_start_key(*find_key("f6"), {}, {{"'f7' 'f8' 'f9' 'f10'"}})), "f7");
}

TEST(StarterBars, TheLookOfAFullBarMeasuresItAtAnyLevel) {
  const std::map<std::string, std::function<Color(Point)>> fills = {
      {"flat", [](Point) { return Color{200, 30, 30}; }},
      {"dark", [](Point) { return Color{20, 30, 110}; }},
      {"white", [](Point) { return Color{240, 240, 240}; }},
      {"shaded", [](Point at) { return Color::clamped(250 - (at.y * 12), 90 - (at.y * 9), 40); }},
      {"gradient", [](Point at) { return Color::clamped(130 + (at.x / 2), 20 + (at.x / 3), 30); }},
      {"rough", [](Point at) { return Color::clamped(40, 170 + (((at.x * 7) + (at.y * 13)) % 50), 50); }},
      {"lettered", [](Point at) {
         const bool is_ink = at.x > 70 && at.x < 130 && at.x % 5 < 3 && at.y > 1 && at.y < 8;
         return is_ink ? Color{255, 255, 255} : Color{30, 160, 40};
       }}};
  for (const auto& [name, fill] : fills) {
    for (const bool is_upright : {false, true}) {
      const auto picture_at = [&](std::int64_t percent) {
        const Image lying = picture_of_bar(200, 2 * percent, fill);
        return is_upright ? stood_upright(lying) : lying;
      };
      const BarLook look = look_of_bar(picture_at(100).view());
      for (const std::int64_t percent : {100, 80, 30, 10, 0}) {
        const std::int64_t read = vision::bar_fill(picture_at(percent).view(), look.color, look.tolerance);
        EXPECT_LE(std::abs(read - percent), percent % 100 == 0 ? 0 : 2) << name << ' ' << percent << ' ' << read;
      }
    }
  }
}

TEST(StarterBars, OneThatIsNotFullIsNotTakenForFull) {
  for (const std::int64_t percent : {30, 60, 90}) {
    const Image picture = picture_of_bar(200, 2 * percent, [](Point) { return Color{200, 30, 30}; });
    const BarLook look = look_of_bar(picture.view());
    EXPECT_EQ(vision::bar_fill(picture.view(), look.color, look.tolerance), percent);
  }
}

TEST(StarterPictures, TheLikenessThatIsOfferedLeavesALookAlikeAlone) {
  const Image coin = coin_with({0, 0, 200});
  Image screen = Image::filled(300, 200, to_pixel({40, 90, 40}));
  screen.draw(coin, {20, 20});
  screen.draw(coin, {200, 120});
  EXPECT_EQ(look_of_picture(coin, screen).copies, 2U);
  EXPECT_EQ(look_of_picture(coin, screen).least_likeness(), 80);
  screen.draw(coin_with({0, 60, 160}), {100, 60});
  const PictureLook look = look_of_picture(coin, screen);
  EXPECT_GT(look.rival, 80);
  EXPECT_GT(look.least_likeness(), look.rival);
}

TEST(StarterTitles, WhatChangesIsLeftOut) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"Dungeon Crawl Stone Soup 0.28.0", "crawl-tiles", "Dungeon Crawl Stone Soup"},
      {"Freedoom: Phase 1 - Chocolate Doom 3.0.1", "chocolate-doom", "Chocolate Doom"},
      {"1,204 thousand cookies - Cookie Clicker — Mozilla Firefox", "firefox-esr", "Cookie Clicker"},
      {"Ultima Online - Ana (Atlantic)", "client.exe", "Ultima Online"},
      {"Tibia - Sir Somebody the Great", "Tibia.exe", "Tibia"},
      {"Minecraft* 1.20.1 - Singleplayer", "minecraft.exe", "Minecraft*"},
      {"Klondike", "sol", "Klondike"},
      {"2048", "", "2048"}};
  for (const auto& [title, program, lasting] : cases)
    EXPECT_EQ(lasting_title({1, title}, program, {{1, title}, {2, "Notes"}}), lasting);
}

TEST(StarterTitles, APartThatAnotherWindowHasTooIsNotTaken) {
  const WindowInfo game{1, "Ultima Online - Anabel"};
  EXPECT_EQ(lasting_title(game, "", {game, {2, "Ultima Online wiki"}}), "Anabel");
  EXPECT_EQ(lasting_title(game, "", {game, {2, "Anabel's Ultima Online wiki"}}), game.title);
  EXPECT_EQ(lasting_title(game, "", {game, {2, game.title}}), "Ultima Online");
}

// "heading=first cell|...|rows", with "?" before a heading that a script cannot name.
std::string outline_in_words(const std::string& bytes, std::optional<std::size_t> line = {}) {
  const Folder folder;
  const std::string path = folder.write("data.csv", bytes);
  try {
    const CsvOutline outline = outline_with_rows(read_spreadsheet(path), path, line);
    std::string words;
    for (const auto& [heading, cell, last_cell, can_be_named] : outline.columns)
      words.append(can_be_named ? "" : "?").append(heading).append("=").append(cell) += '|';
    return words + std::to_string(outline.rows);
  } catch (const Failure& failure) {
    return failure.message().english + ". " + failure.hint().english;
  }
}

TEST(StarterSheets, TheHeadingsAreFoundAsPeopleSaveThem) {
  for (const char* bytes : {
           "Año,Precio\nuno,\"1,5\"\ndos,2\n",
           "\uFEFFAño;Precio\r\nuno;1,5\r\n;\r\ndos;2,5\r\n",
           "A\xF1o\tPrecio\runo\t1,5\rdos\t2",
           "sep=;\nAño;Precio\nuno;1,5\ndos;2\n",
           "Ventas, marzo\n\nAño;Precio\nuno;1,5\ndos;2,5\n",
           "Ventas;;\n;;\nAño;Precio;\nuno;1,5;\ndos;2;\n",
           "\n\"Año\" ; \"Precio\"\n uno ; 1,5\ndos\n",
       })
    EXPECT_EQ(outline_in_words(bytes), "Año=uno|Precio=1,5|2") << bytes;
  EXPECT_EQ(outline_in_words("Precio\n1,5\n2,5\n3,5\n"), "Precio=1,5|3");
  EXPECT_EQ(outline_in_words("Nombre\nAna\nPérez, Luis\nEva\n"), "Nombre=Ana|3");
  EXPECT_EQ(outline_in_words("a,,A,b\n1,2,3,4\n"), "?a=1|?=2|?A=3|b=4|1");
}

TEST(StarterSheets, TheUserCanSayWhereTheHeadingsAre) {
  EXPECT_EQ(outline_in_words("Nombre\nPérez, Ana\nGil, Eva\n", 1), "Nombre=Pérez, Ana|2");
  EXPECT_EQ(outline_in_words("x;y;z\na;b;c\n1;2;3\n", 2), "a=1|b=2|c=3|1");
}

TEST(StarterSheets, WhatCannotBeTypedIsRefusedWithItsCause) {
  EXPECT_THAT(outline_in_words(""), HasSubstr("has no rows"));
  EXPECT_THAT(outline_in_words("a;b\n;\n"), HasSubstr("has no rows"));
  EXPECT_THAT(outline_in_words("PK\x03\x04 a workbook"), HasSubstr("Save As, and the type CSV"));
  EXPECT_THAT(outline_in_words("a,b\n1,2\n3,4,5\n6,7\n"), HasSubstr("line 3 of 'data.csv' has 3 cells"));
  EXPECT_THAT(outline_in_words("a,b\n1,2\n\"3,4\n"), HasSubstr("never closed"));
}

}  // namespace
}  // namespace sindarin::starters
