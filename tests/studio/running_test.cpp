#include <QTextBlock>
#include <csignal>

#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

using testing::IsEmpty;

TEST_F(Studio, AMacroCannotChangeItsOwnSource) {
  const std::string script =
      "iodelay 0  key 'ctrl'+'a'  key 'delete'  key 'ctrl'+'z'  key 'ctrl'+'w'  key 'alt'+'5'  say \"n\"  repeat 200 "
      "say \"junk\"\n";
  open("a.sdr", script);
  press("F5");
  await("console", "Finished.");
  EXPECT_EQ(text("script"), script);
  press("ctrl+End");
  type("beep ");
  await("script", script + "beep ");
}

TEST_F(Studio, AnEndlessPrintKeepsFewLinesAndStops) {
  open("a.sdr", "Number n  keypress 'shift'  while true { n += 1  print n }");
  click("run");
  EXPECT_TRUE(eventually([this] { return text("console").size() > 6 && std::stol(text("console")) > 20'000; }));
  click("stop");
  await("console", "Stopped.");
  EXPECT_LE(lines_of(text("console")).size(), 2001U);
  EXPECT_THAT(user.held(), IsEmpty());
}

TEST_F(Studio, AMacroIsPausedByTheButtonOrTheKeyAndItsStatusIsShown) {
  open("a.sdr", R"(setting Number n = 600  status "<b>Fishing"  keypress 'shift'  wait n)");
  await_check();
  choose("pause_key", "F8");
  EXPECT_FALSE(is_enabled("pause"));
  click("run");
  await("macro_status", "<b>Fishing");
  EXPECT_FALSE(is_enabled("setting_n/value"));
  ASSERT_TRUE(eventually([this] { return !user.held().empty(); }));
  click("pause");
  await("banner", "Paused. The F8 key resumes it");
  EXPECT_THAT(user.held(), IsEmpty());
  click("run");
  await("banner", "Running.");
  EXPECT_TRUE(eventually([this] { return !user.held().empty(); }));
  user.user_tap("F8");
  await("banner", "Paused.");
  click("stop");
  await_idle();
  EXPECT_FALSE(is_shown("macro_status"));
}

TEST_F(Studio, AMacrosDeathLeavesTheStudioStandingAndNoKeyDown) {
  open("a.sdr", R"(keypress 'shift'  print run("sh", "-c", "echo $PPID")  wait 600)");
  press("F5");
  await("console", "\n");
  kill(std::stoi(text("console")), SIGKILL);
  await("console", "ended unexpectedly");
  await_idle();
  EXPECT_TRUE(eventually([this] { return user.held().empty(); }));
}

TEST_F(Studio, TheStudiosDeathStopsTheMacro) {
  const Process other({studio_program(), home.write("hold.sdr", "keypress 'ctrl'  wait 600")}, setting());
  ASSERT_EQ(server.run_script("wait until contains(active_window(), \"hold.sdr\") timeout 50  key 'F5'").status, 0);
  ASSERT_TRUE(eventually([this] { return !user.held().empty(); }));
  other.signal(SIGKILL);
  EXPECT_TRUE(eventually([this] { return user.held().empty(); }));
}

TEST_F(Studio, AskIsADialogAndTheGameGetsTheKeysBack) {
  open_game();
  open("a.sdr", R"(activate("Game")  type ask("<i>Pet</i> & name?")  try ask("More?") catch why print why)");
  press("F5");
  await_question("Pet<");
  type("Rex\n");
  await_question("More");
  press("Escape");
  await("console", "the question was cancelled\nFinished.");
  EXPECT_EQ(game.text(), "Rex");
}

TEST_F(Studio, AMacroNeitherAnswersItsOwnQuestionNorTakesTheStudioForTheGame) {
  open_game();
  open("game.sdr", R"(Number n  on every 10 msec { n += 1  if n > 5 key 'enter' }  on every 50 msec print "tick " + n
                      print window_region("game")  print "got " + ask("Name?")  exit)");
  press("F5");
  await("console", repeated("tick 6\n", 8));
  await_question("Name?");
  type("Rex\n");
  await("console", "got Rex\nFinished.");
  EXPECT_THAT(text("console"), StartsWith("[600,400,300,200]"));
}

TEST_F(Studio, TheDebuggerStepsAndShowsVariablesAndCalls) {
  home.write("lib.sdr", "function Number twice(Number n) {\n  String[] words = {\"a\"}\n  return n * 2\n}\n");
  open("a.sdr", "include \"lib.sdr\"\nNumber total = 1\nfor i from 1 to 2 {\n  total = twice(total)\n}\nprint total\n");
  click_in("gutter", [this](QWidget&) {
    return QPoint(8, document().cursorRect(QTextCursor(document().document()->findBlockByNumber(3))).center().y());
  });
  click("debug");
  await("banner", "Halted at a.sdr:4");
  EXPECT_EQ(text("variables"), "i|Number|1\ntotal|Number|1\n");
  press("F11");
  await("banner", "lib.sdr:2");
  press("F10");
  await("banner", "lib.sdr:3");
  EXPECT_EQ(text("calls"), "twice|lib.sdr:3\n(the script)|a.sdr:4\n");
  EXPECT_THAT(text("variables"), StartsWith("n|Number|1\nwords|String[]|{\"a\"}\n"));
  EXPECT_EQ(ask([this] { return std::pair(document().name().toStdString(), document().halt_line()); }),
            std::pair(std::string("lib.sdr"), 3UL));
  click_row("calls", 1);
  await("variables", "i|Number|1\n");
  click("step_out");
  await("banner", "a.sdr:3");
  click("continue");
  await("variables", "i|Number|2\ntotal|Number|2\n");
  ask([] { studio::set_language(Language::Spanish); });
  await("variables", "i|número (Number)|2\n");
  ask([] { studio::set_language(Language::English); });
  press("F9 F5");
  await("console", "4\nFinished.");
}

TEST_F(Studio, AtAHaltNoKeyIsDownAndStepsGoToTheGame) {
  open_game();
  for (const std::string start : {"attach \"Game\"", "activate(\"Game\")"}) {
    const std::string before = game.text();
    open(start.substr(0, 3) + ".sdr",
         start + "\nkeypress 'shift'\nkey 'a'\nkeyrelease 'shift'\nNumber n = 1\ntype \"b\" + n\nwait 600");
    press("Down Down F9 ctrl+F5");
    await("banner", ".sdr:3");
    for (int line = 4; line <= 7; ++line) {
      await([this] { return window().isActiveWindow(); });
      EXPECT_THAT(user.held(), IsEmpty());
      press("F10");
      await("banner", ".sdr:" + std::to_string(line));
    }
    EXPECT_EQ(game.text(), before + "Ab1");
    await([this] { return window().isActiveWindow(); });
    click("stop");
    await_idle();
  }
}

TEST_F(Studio, SteppingWithNoTargetWaitsForOneRatherThanTypeIntoTheStudio) {
  open_game();
  open("a.sdr", "key 'F9'\nprint 1\n");
  press("F10");
  await("banner", "a.sdr:1");
  press("F10");
  await("console", "switch to the window");
  game.take_focus();
  await("banner", "a.sdr:2");
  EXPECT_THAT(game.events(), testing::Contains("+F9"));
  EXPECT_THAT(ask([this] { return document().breakpoints(); }), IsEmpty());
}

TEST_F(Studio, ADryRunSeesTheScreenSendsNothingAndItsRowsLeadToLines) {
  open_game();
  open("a.sdr", "attach \"Game\"\n\nclick left find_color([200, 30, 40])\nsay \"hi\"\n");
  click("dry_run");
  await("console", "Finished.");
  EXPECT_THAT(text("timeline"),
              testing::AllOf(StartsWith("0.001 s|Move the pointer to [630, 440]|move 630 440|a.sdr:3\n"),
                             HasSubstr("|Type \"hi\"|type \"hi\"|a.sdr:4\n")));
  EXPECT_THAT(game.events(), IsEmpty());
  await([this] { return window().isActiveWindow(); });
  click_row("timeline", 3);
  await("position", "Line 4,");
  const bool shows_click = ask([this] {
    const QImage map = widget("timeline_map").grab().toImage().convertToFormat(QImage::Format_RGB32);
    return std::ranges::count(std::span(reinterpret_cast<const QRgb*>(map.constBits()),
                                        static_cast<std::size_t>(map.sizeInBytes() / 4)),
                              0xFFC2187A) > 0;
  });
  EXPECT_TRUE(shows_click);

  trigger("spanish");
  await("timeline", "|Pulsar el botón izquierdo|press left|a.sdr:3\n");
  EXPECT_THAT(text("timeline"), HasSubstr("|Pulsar la tecla Intro|keydown enter|a.sdr:4\n"));
  trigger("english");

  open("b.sdr", "while true key 'a'");
  trigger("dry_run");
  await("console", "20,000 events");
}

TEST_F(Studio, TestsAreListedAndAFailureLeadsToItsLine) {
  open("a.sdr", "test \"<b>sums\" { assert 1 + 1 = 2 }\ntest \"fails\" {\n  assert 1 = 2\n}\n");
  click("run_tests");
  await("hint", "Tests passed: 1. Failed: 1.");
  EXPECT_EQ(text("tests"), "ok|<b>sums|0 s simulated\nFAIL|fails|0 s simulated\n");
  EXPECT_THAT(text("test_report"), StartsWith("a.sdr:3:10: error: this is not true"));
  click_row("tests", 1);
  await("position", "Line 3,");
}

TEST_F(Studio, ARecordingGoesIntoTheScriptWithoutWhatWasDoneInTheStudio) {
  place({0, 30, 1000, 560});
  open_game({600, 620, 300, 130});
  click("record");
  await("banner", "passwords included");
  press("x");
  user.user_click(1, {700, 700});
  await([this] { return !window().isActiveWindow(); });
  user.user_burst({"+h", "-h", "+i", "-i", "+Return", "-Return"});
  click("stop");
  await("console", "The recording is in the script.");
  EXPECT_THAT(text("script"), testing::MatchesRegex("click left \\[700, 700\\]\n(wait .*\n)?say \"hi\"\n"));
}

TEST_F(Studio, ARecordingKeepsToAnAttachThatHasOnlyJustBeenWritten) {
  open_game({600, 620, 300, 130});
  ask([this] {
    document().insert_at_top("attach \"Game\"");
    window().findChild<QAction*>("record")->trigger();
  });
  await("banner", "clicks in 'Game'");
  user.user_tap("Pause");
  await_idle();
}

TEST_F(Studio, ARecordingOfTheWindowChosenInControlStandsAlone) {
  place({0, 30, 1000, 560});
  open_game({600, 620, 300, 130});
  press("alt+1 Down");
  await("windows", "Game <b>&");
  const auto record_after = [this](const std::string& name, const std::string& script, int line) {
    open(name, script);
    ask([&] { document().go_to(static_cast<std::size_t>(line), 1); });
    click("record");
    await("banner", "passwords included");
    user.user_click(1, {700, 700});
    user.user_tap("Pause");
    await("script", "click left");
    await([this] { return window().isActiveWindow(); });
    return text("script");
  };
  const std::string attach = "attach \"Game <b>&\"\n";
  const std::string recorded = "click left [100, 80]\n";
  EXPECT_EQ(record_after("same.sdr", attach + "// detach", 2), attach + "// detach\n" + recorded);
  EXPECT_EQ(record_after("below.sdr", "\n" + attach, 1), attach + recorded + "\n" + attach);
  EXPECT_EQ(record_after("other.sdr", "attach \"Bank\"\nkey 'a'", 1),
            "attach \"Bank\"\n" + attach + recorded + "attach \"Bank\"\n\nkey 'a'");
  EXPECT_EQ(record_after("plain.sdr", "key 'a'", 1), attach + "key 'a'\n" + recorded);
  const std::string script = record_after("none.sdr", "", 1);
  EXPECT_EQ(script, attach + recorded);

  const std::size_t before = game.events().size();
  EXPECT_EQ(server.run_script(script).errors, "");
  settle();  // The click goes through the window manager.
  const Words events = game.events();
  EXPECT_THAT(Words(events.begin() + static_cast<std::ptrdiff_t>(before), events.end()),
              testing::ElementsAre("press 1 at 700,700", "release 1 at 700,700"));
}

TEST_F(Studio, TheTimelineShowsRelativeMovesAndPastes) {
  const auto map_after = [this](const std::string& name, const std::string& script) {
    open(name, script);
    click("dry_run");
    await("timeline", "|paste \"x\"|" + name);
    await_idle();
    await([this] { return window().isActiveWindow(); });
    // Only the clicks, since the screen behind them differs.
    return ask([this] {
      const QImage map = widget("timeline_map").grab().toImage();
      QRect discs;
      for (int i = 0; i < map.width() * map.height(); ++i) {
        const QPoint point(i % map.width(), i / map.width());
        if (map.pixel(point) == 0xFFC2187A) discs |= QRect(point, point);
      }
      return discs;
    });
  };
  const QRect direct = map_after("a.sdr", R"(mousemove [100, 100]  click left [700, 400]  paste "x")");
  EXPECT_FALSE(direct.isEmpty());
  EXPECT_EQ(map_after("b.sdr", R"(mousemove [100, 100]  mousemove by [600, 300]  click left here  paste "x")"), direct);
  EXPECT_THAT(text("timeline"), HasSubstr("|moveby 600 300|b.sdr:1\n"));
}

TEST_F(Studio, NoLineIsShownAsRunningAtAHalt) {
  open("a.sdr", "wait until file_exists(\"go\")\nprint 2\n");
  press("Down F9");
  trigger("debug");
  await([this] { return !document().running_lines().empty(); });
  home.write("go", "");
  await("banner", "a.sdr:2");
  EXPECT_TRUE(ask([this] { return document().running_lines().empty(); }));
}

TEST_F(Studio, ARecordingOnAPrivateDesktopGoesIntoTheScript) {
  open("a.sdr", "");
  trigger("private_record");
  await("dialog", "only what you do there");
  type("xterm\n");
  await("banner", "Recording");
  server.run_tool(sindarin_with({"-e", R"(for title in windows() if not contains(title, "Studio") activate(title))"}));
  press("F2 Pause");
  await("script", "key 'f2'");
  server.run_tool(
      sindarin_with({"-e", R"(for title in windows() if not contains(title, "Studio") close_window(title))"}));
}

TEST_F(Studio, ARunOnAPrivateDesktopLeavesThisOneAlone) {
  open("a.sdr", R"(say "hello"  wait until file_exists("got")  print windows()  wait 600)");
  trigger("private_run");
  await("dialog", "desktop of its own");
  type("xterm -T inner -e sh -c 'read line; echo $line >" + (home.path() / "got").string() + "; exec cat'\n");
  await("console", "{inner}");
  EXPECT_TRUE(eventually([this] { return home.read("got") == "hello\n"; }));
  EXPECT_EQ(server.run_script("for title in windows() if not contains(title, \"Studio\") close_window(title)").status,
            0);
  await_idle();
}

TEST_F(Studio, UnsavedTextOfAnIncludedFileIsWhatRuns) {
  open("lib.sdr", "");
  type("Number n = 7 ");
  open("a.sdr", "include \"lib.sdr\"  print n");
  press("F5");
  await("console", "7\nFinished.");
}

}  // namespace
}  // namespace sindarin::test
