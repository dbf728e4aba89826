#include "recorder/script_writer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "base/text/text.hpp"
#include "recorder/script_so_far.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/simulation.hpp"

namespace sindarin::test {
namespace {

std::vector<UserEvent> events_of_key(const std::string& word) {
  const std::size_t start = word[0] == '+' || word[0] == '-' ? 1 : 0;
  const std::size_t equals = word.find('=');
  const Key key = find_key(word.substr(start, equals - start)).value();
  char32_t character = is_character(key) ? static_cast<char32_t>(key) : 0;
  if (equals != std::string::npos) character = to_utf32(word.substr(equals + 1)).front();
  std::vector<UserEvent> events;
  if (word[0] != '-') events.push_back({.kind = UserEvent::Kind::Down, .key = key, .character = character});
  if (word[0] != '+') events.push_back({.kind = UserEvent::Kind::Up, .key = key});
  return events;
}

// Steps, 10 ms apart: "+key" and "-key", "key" for both, "key=X" if it types X, "@x,y", "~milliseconds", "wheel";
// ">x,y" to move the pointer there, "^x,y" for a step of the mouse itself, and the state of the cursor.
std::vector<UserEvent> hands(const std::string& steps) {
  using Cursor = UserEvent::Cursor;
  const std::map<std::string, Cursor> cursors = {{"shown", Cursor::Shown},
                                                 {"hidden", Cursor::Hidden},
                                                 {"confined", Cursor::Confined},
                                                 {"captured", Cursor::Captured}};
  std::vector<UserEvent> events;
  UserEvent now{.pointer = {}};
  std::istringstream words(steps);
  for (std::string word; words >> word;) {
    const auto add = [&](UserEvent::Kind kind) {
      now.kind = kind;
      events.push_back(now);
      now = {.time = now.time + std::chrono::milliseconds(10), .pointer = now.pointer, .cursor = now.cursor};
    };
    const auto point = [&] { return Point{std::stoi(word.substr(1)), std::stoi(word.substr(word.find(',') + 1))}; };
    if (cursors.contains(word)) {
      now.cursor = cursors.at(word);
    } else if (word[0] == '@' || word[0] == '>') {
      now.pointer = point();
      if (word[0] == '>') add(UserEvent::Kind::Move);
    } else if (word[0] == '^') {
      now.step = point();
      add(UserEvent::Kind::Turn);
    } else if (word[0] == '~') {
      now.time += std::chrono::milliseconds(std::stoi(word.substr(1)));
    } else if (word == "wheel") {
      add(UserEvent::Kind::Scroll);
    } else {
      for (const UserEvent& event : events_of_key(word)) {
        now.key = event.key;
        now.character = event.character;
        add(event.kind);
      }
    }
  }
  return events;
}

std::string written(const std::string& steps) {
  return recorder::write_script(hands(steps), std::nullopt);
}

TEST(Recorder, TellsClicksDoubleClicksDragsAndHoldsApart) {
  EXPECT_EQ(written("@5,6 +mouse_left @7,6 -mouse_left ~600 mouse_left ~100 mouse_left mouse_right"),
            "click left [5, 6]\nwait 600 msec\ndclick left [7, 6]\nclick right [7, 6]\n");
  EXPECT_EQ(written("@5,6 +mouse_left ~900 @300,200 -mouse_left"), "drag from [5, 6] to [300, 200]\n");
  EXPECT_EQ(written("@5,6 +mouse_right ~3140 @9,90 -mouse_right"),
            "mousemove [5, 6]\nmousepress right\nwait 3.14 sec\nmousemove [9, 90]\nmouserelease right\n");
  EXPECT_EQ(written("@5,6 wheel wheel wheel ~1460 wheel"),
            "mousemove [5, 6]\nscroll down 3\nwait 1.5 sec\nscroll down 1\n");
}

TEST(Recorder, JoinsKeysIntoText) {
  EXPECT_EQ(written("+shift h=H -shift +o +l -o -l ~700 x backspace a enter"), "say \"Hola\"\n");
  EXPECT_EQ(written("+shift 2=\" -shift s deadacute=\u0301 i deadcircumflex=\u0302 space tab"),
            "type \"\"\"sí^\"\nkey 'tab'\n");
  EXPECT_EQ(written("w ~2500 capslock w=W"), "key 'w'\nwait 2.49 sec\ntype \"W\"\n");
  EXPECT_EQ(written("a b @200,100 f1"), "type \"ab\"\nmousemove [200, 100]\nkey 'f1'\n");
}

TEST(Recorder, WritesChordsAndHolds) {
  EXPECT_EQ(written("+ctrl c +shift t=T -shift -ctrl down down down"),
            "key 'ctrl' + 'c'\nkey 'ctrl' + 'shift' + 't'\nrepeat 3 times key 'down'\n");
  EXPECT_EQ(written("+alt tab ~300 tab -alt"),
            "keypress 'alt'\nkey 'tab'\nwait 300 msec\nkey 'tab'\nkeyrelease 'alt'\n");
  EXPECT_EQ(written("+shift mouse_left -shift"), "keypress 'shift'\nclick left [0, 0]\nkeyrelease 'shift'\n");
  EXPECT_EQ(written("+w ~12400 -w -enter +ctrl"), "keypress 'w'\nwait 12.41 sec\nkeyrelease 'w'\n");
}

TEST(Recorder, PlayKeepsItsPausesAndHowLongEachKeyWasDown) {
  EXPECT_EQ(written("+1 ~80 -1 ~1400 +2 ~80 -2 ~500 +w ~290 -w"),
            "key '1'\nwait 1.45 sec\nkey '2'\nwait 540 msec\nkeypress 'w'\nwait 300 msec\nkeyrelease 'w'\n");
  EXPECT_EQ(
      written("+w ~490 +d ~290 -w ~190 -d"),
      "keypress 'w'\nwait 500 msec\nkeypress 'd'\nwait 290 msec\nkeyrelease 'w'\nwait 200 msec\nkeyrelease 'd'\n");
  for (const char* steps : {"w ~150 a ~150 s ~150 d", "q ~900 e ~900 r ~900 f", "1 ~700 2 ~700 3 ~700 enter",
                            "1 ~100 2 ~100 +w ~290 -w", "+w 1 ~100 2 ~500 -w", "+shift 1=! -shift ~1500 2"})
    EXPECT_THAT(written(steps), testing::Not(testing::ContainsRegex("type|say"))) << steps;
}

TEST(Recorder, TypingIsOneTextHoweverSlowOrOverlapping) {
  EXPECT_EQ(written("+h ~280 -h ~1500 +o ~300 -o ~900 +l ~250 -l ~1800 +a ~330 -a"), "type \"hola\"\n");
  EXPECT_EQ(written("+w ~60 +a ~60 -w +t ~60 -a +e ~90 +r -t -e ~60 -r ~1600 space 5 0"), "type \"water 50\"\n");
  EXPECT_EQ(written("2 ~200 0 ~200 2 ~200 6"), "type \"2026\"\n");
  EXPECT_EQ(written("+rshift o=O -rshift k ~1500 enter"), "say \"Ok\"\n");
  EXPECT_EQ(written("captured t ~1200 h ^1,0 i enter"), "key 't'\nwait 1.17 sec\nsay \"hi\"\nmousemove by [1, 0]\n");
  EXPECT_EQ(written("b a n k ~500 +w ~290 -w"),
            "type \"bank\"\nwait 510 msec\nkeypress 'w'\nwait 300 msec\nkeyrelease 'w'\n");
}

// The pointer goes on from there, by that step so many times.
std::string stroke(Point& from, Point step, int times) {
  std::string steps;
  for (int i = 0; i < times; ++i) {
    from = from + step;
    steps += " >" + std::to_string(from.x) + "," + std::to_string(from.y);
  }
  return steps + " ";
}

TEST(Recorder, APathIsAFewGlidesAndOnlyWhileSomethingIsHeld) {
  Point at{100, 100};
  std::string square = ">100,100 +mouse_left";
  for (const Point step : {Point{5, 0}, {0, 5}, {-5, 0}, {0, -5}}) square += stroke(at, step, 20);
  EXPECT_EQ(written(square + "-mouse_left"),
            "mousemove [100, 100]\nmousepress left\nmousemove [200, 100] over 190 msec\n"
            "mousemove [200, 200] over 190 msec\nmousemove [100, 200] over 200 msec\n"
            "mousemove [100, 100] over 200 msec\nwait 10 msec\nmouserelease left\n");
  std::string carried = stroke(at, {3, 0}, 10) + "+mouse_left";
  for (const Point step : {Point{10, 2}, {10, -2}}) carried += stroke(at, step, 10);
  EXPECT_EQ(written(carried + "-mouse_left"), "drag from [130, 100] to [330, 100]\n");
}

TEST(Recorder, ACapturedMouseTurnsAndClicksInPlace) {
  EXPECT_EQ(written("captured +w" + repeated(" ^8,1", 30) + " ~500 mouse_left wheel -w"),
            "keypress 'w'\nmousemove by [240, 30] over 290 msec\nwait 510 msec\nclick left here\nscroll down 1\n"
            "keyrelease 'w'\n");
  const std::string recentred = repeated(" ^6,0 >206,150 >200,150", 10);
  EXPECT_THAT(written("hidden >200,150" + recentred + " ~900 mouse_left ~900 ^50,0 >250,150 mouse_left"),
              testing::MatchesRegex("mousemove by .60, 0. over [^\n]*\nwait [^\n]*\nclick left here\nwait [^\n]*\n"
                                    "click left .250, 150.\n"));
  EXPECT_EQ(written("hidden ^50,0 >50,0 ^-20,0 >30,0 mouse_left"), "click left [30, 0]\n");
  EXPECT_THAT(written("confined ^50,0 >90,40 ~300 mouse_left"),
              testing::EndsWith("mousemove [90, 40]\nclick left here\n"));
  EXPECT_EQ(written("^50,0 >50,0"), "");
}

TEST(Recorder, ALongPlayDoesNotDrift) {
  check_property(20, [] {
    std::string steps = "captured";
    std::map<std::string, bool> is_down;
    for (int count = 0; count < 100; ++count) {
      const auto key = any_of<std::string>({"w", "d", "space", "mouse_left"});
      steps +=
          (std::exchange(is_down[key], !is_down[key]) ? " -" : " +") + key + " ~" + std::to_string(50 + any_below(400));
      steps += repeated(" ^" + std::to_string(any_below(41) - 20) + ",3", static_cast<std::size_t>(any_below(20)));
    }
    const std::vector<UserEvent> events = hands(steps + " ~200 f1");
    std::vector<std::int64_t> wanted;
    Point turn;
    for (const UserEvent& event : events) {
      if (event.kind == UserEvent::Kind::Down) wanted.push_back(event.time / std::chrono::milliseconds(1));
      turn = turn + event.step;
    }
    std::size_t presses = 0;
    for (const std::string& line :
         lines_of(simulate(recorder::write_script(events, {}), std::chrono::hours(1)).trace)) {
      std::int64_t time = 0;
      std::string name;
      Point step;
      std::istringstream(line) >> time >> name >> step.x >> step.y;
      if (name == "moveby") turn = turn - step;
      if (name == "keydown" || name == "press") RC_ASSERT(std::abs(time - wanted.at(presses++)) <= 15);
    }
    RC_ASSERT(presses == wanted.size() && turn == Point{});
  });
}

TEST(Recorder, LeavesOutTheInterruptThatEndedIt) {
  std::vector<UserEvent> events = hands("+ctrl c -ctrl f1 +alt tab tab -alt >5,5 +ctrl >6,6 +c >7,7");
  recorder::drop_final_interrupt(events);
  recorder::drop_final_window_switch(events);
  EXPECT_EQ(recorder::write_script(events, std::nullopt), "key 'ctrl' + 'c'\nkey 'f1'\n");
}

TEST(Recorder, WhateverTheHandsDoTheScriptRunsAndEndsWithNothingHeld) {
  check_property(300, [] {
    std::string steps;
    for (int count = any_below(30); count > 0; --count) {
      steps += any_of<std::string>({"", "+", "-"}) +
               any_of<std::string>({"a", "2=\"", "quote", "shift", "ctrl", "alt", "enter", "backspace", "f1",
                                    "mouse_left", "mouse_right", "deadacute=\u0301"}) +
               any_of<std::string>({" ", " ", " ~500 ", " @40,50 ", " @0,0 ", " wheel ", " >9,70 ", " ^30,-2 ",
                                    " captured ", " hidden ", " shown "});
    }
    const std::string script = recorder::write_script(hands(steps), "\" exit \"\n“x”");
    const Simulation run = simulate(script + "print \"done\"", std::chrono::hours(1));
    RC_ASSERT(run.diagnostics.empty());
    const std::vector<std::string> trace = lines_of(run.trace);
    RC_ASSERT(trace[trace.size() - 2].ends_with("print \"done\""));
  });
}

// The script after the last step of a recording, and the most events that any step was given.
std::pair<std::string, std::size_t> script_step_by_step(const std::vector<UserEvent>& all) {
  recorder::ScriptSoFar so_far("Game");
  std::vector<UserEvent> heard;
  std::pair<std::string, std::size_t> result;
  for (const UserEvent& event : all) {
    heard.push_back(event);
    if (heard.size() % 1000 != 0 && heard.size() != all.size()) continue;
    const std::span<const UserEvent> news = those_since(heard, so_far.settled_until());
    result = {so_far.with({news.begin(), news.end()}), std::max(result.second, news.size())};
  }
  return result;
}

TEST(ScriptSoFar, WithPausesItIsTheFinalScriptAndNoStepGoesOverItAll) {
  const std::vector<UserEvent> events =
      hands(repeated("@5,5 mouse_left ~300 h e l l o enter ~3000 @90,90 +ctrl s -ctrl ~3000 ", 400));
  const auto [script, most] = script_step_by_step(events);
  EXPECT_TRUE(script == recorder::write_script(events, "Game"));
  EXPECT_LE(most, 3000U);
}

TEST(ScriptSoFar, PlayWithoutAPauseKeepsEveryStepAndWhatIsHeld) {
  const auto [script, most] = script_step_by_step(hands("captured +w " + repeated("^1,0 ^1,0 f1 ", 6000)));
  EXPECT_LE(most, 11'000U);
  std::int64_t turn = 0;
  int taps = 0;
  bool is_held = false;
  for (const std::string& line : lines_of(script)) {
    if (line.ends_with("'w'")) is_held = line.starts_with("keypress");
    if (line.starts_with("mousemove by [")) turn += std::stol(line.substr(14));
    if (line == "key 'f1'" && is_held) ++taps;
  }
  EXPECT_EQ(std::tuple(turn, taps, is_held), std::tuple(12'000, 6000, false));
}

}  // namespace
}  // namespace sindarin::test
