// The built program on a real X server, judged by what other programs receive.
#include "support/desktop_test.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Macro = WindowTest;
using MacroAndTerminal = DesktopTest;

TEST_F(Macro, ClicksLandOnTheirPixel) {
  run("click left [10,20]  dclick right [799,599]  mousemove [0,0]  mousepress left  mousemove [3,4]  mouserelease "
      "left");
  EXPECT_THAT(client.events(),
              ElementsAre("press 1 at 10,20", "release 1 at 10,20", "press 3 at 799,599", "release 3 at 799,599",
                          "press 3 at 799,599", "release 3 at 799,599", "press 1 at 0,0", "release 1 at 3,4"));
}

TEST_F(Macro, TheLastMoveArrivesBeforeTheProgramEnds) {
  run("iodelay 0  Number n  repeat 500 { n = n + 1  mousemove [n, n] }");
  EXPECT_EQ(client.pointer(), (Point{.x = 500, .y = 500}));
}

TEST_F(Macro, KeysArriveInOrderWithTheShiftThatTheyNeed) {
  run("key 'F1' + 'ctrl'  key 'A'  key '+'  key 'AvPág'  key 'f24'");
  EXPECT_THAT(client.events(), ElementsAre("+Control_L", "+F1", "-F1", "-Control_L", "+a", "-a", "+Shift_L", "+plus",
                                           "-plus", "-Shift_L", "+Next", "-Next", "+F24", "-F24"));
}

TEST_F(Macro, AShiftThatTheScriptHoldsOutlastsOneThatAKeyNeeds) {
  run("keypress 'shift'  key '+'  key 'a'  keyrelease 'shift'  key 'a'");
  EXPECT_EQ(client.text(), "+Aa");
}

TEST_F(Macro, ADragGlidesWithTheButtonDownAndTypesItsAmount) {
  run("drag 15 [100,100] [200,150]");
  EXPECT_THAT(client.events(),
              ElementsAre("press 1 at 100,100", "+1", "-1", "+5", "-5", "+Return", "-Return", "release 1 at 200,150"));
  ASSERT_EQ(client.drag_path().size(), 10U);
  EXPECT_EQ(client.drag_path()[4], (Point{.x = 150, .y = 125}));
}

TEST_F(Macro, TheBellRings) {
  run("beep");
  EXPECT_THAT(client.events(), ElementsAre("bell"));
}

TEST_F(Macro, DecidesByAPixelThatAnotherProgramDraws) {
  const auto macro = server.start_script(R"(
    print color [120,40]
    while color [120,40] = [0,0,0] wait 5 ms
    if color [120,40] = [200,30,31] click left [7,8] else key 'n')");
  macro->await_output("[0,0,0]");
  EXPECT_THAT(client.events(), IsEmpty());
  client.paint({.x = 120, .y = 40, .width = 1, .height = 1}, 0xC81E1F);
  EXPECT_EQ(macro->wait().status, 0);
  EXPECT_THAT(client.events(), ElementsAre("press 1 at 7,8", "release 1 at 7,8"));
}

TEST_F(Macro, AFaultOnTheLastLineSendsNothingAtAll) {
  const Point before = client.pointer();
  EXPECT_EQ(server.run_script("click left [1,1]  say \"x\"  beep\nkey 'nokey'").status, 2);
  EXPECT_THAT(client.events(), IsEmpty());
  EXPECT_EQ(client.pointer(), before);
}

TEST_F(Macro, ADryRunSendsNothing) {
  run("click left [1,1]  say \"x\"  beep", {"--dry-run"});
  EXPECT_THAT(client.events(), IsEmpty());
}

TEST_F(Macro, AnErrorReleasesWhatIsHeldLastFirst) {
  const Outcome outcome =
      server.run_script("mousemove [1,1] keypress 'alt' mousepress right keypress 'w' click left [800,0]");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(client.events(), ElementsAre("+Alt_L", "press 3 at 1,1", "+w", "-w", "release 3 at 1,1", "-Alt_L"));
}

TEST_F(Macro, ARealTraceHasTheEventsOfADryRun) {
  const Folder folder;
  const std::string script = R"(keypress 'shift' click left [5,5] say "hi" print 1 beep)";
  const auto events = [](const std::string& trace) {
    Words lines = lines_of(trace);
    for (std::string& line : lines) line.erase(0, line.find(' '));
    return lines;
  };
  EXPECT_EQ(run(script, {"--trace", folder.path() / "trace"}), "1\n");
  EXPECT_EQ(events(folder.read("trace")), events(dry_run(script).output));
}

TEST_F(Macro, LeftIsTheMainButtonForALeftHandedUserToo) {
  server.run_tool({"xmodmap", "-e", "pointer = 3 2 1"});
  run("click left [1,1]  mousepress right  mousepress right");
  EXPECT_THAT(client.events(), ElementsAre("press 1 at 1,1", "release 1 at 1,1", "press 3 at 1,1", "release 3 at 1,1"));
}

TEST_F(Macro, ASecondMonitorIsReadAndClickedButNotTheGapBelowIt) {
  client.paint({.x = 700, .y = 200, .width = 1, .height = 1}, 0x010203);
  const auto macro = server.start_script(R"(
    print color [700,500]
    while color [0,0] = [0,0,0] wait 1 ms
    print color [700,200]  click left [700,200]  mousemove [700,350]  mousepress left  print color [700,500])");
  macro->await_output("[0,0,0]");
  server.run_tool({"xrandr", "--setmonitor", "one", "400/100x600/100+0+0", "screen"});
  server.run_tool({"xrandr", "--setmonitor", "two", "400/100x300/100+400+0", "none"});
  client.paint({.width = 1, .height = 1}, 0xFFFFFF);
  const Outcome outcome = macro->wait();
  EXPECT_EQ(outcome.output, "[0,0,0]\n[1,2,3]\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("[700,500] is off the screen"));
  EXPECT_THAT(client.events(),
              ElementsAre("press 1 at 700,200", "release 1 at 700,200", "press 1 at 700,299", "release 1 at 700,299"));
}

TEST_F(Macro, AnXServerThatStandsByItselfIsWorkedEvenFromAWaylandDesktop) {
  Setting setting = server.setting();
  setting.environment["WAYLAND_DISPLAY"] = "wayland-0";
  const Outcome outcome = run_sindarin({"-e", "key 'a' key 'b'"}, setting);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(client.text(), "ab");
}

TEST_F(MacroAndTerminal, TextArrivesExactly) {
  const Terminal terminal(server);
  std::string ascii;
  for (char character = ' '; character <= '~'; ++character) ascii += character;
  run("iodelay 0 say \" !\"" + ascii.substr(2) + "\" iodelay 1 ms say \"¿Año?\" key 'ctrl'+'c' say 42");
  EXPECT_EQ(terminal.await_lines(3), ascii + "\r¿Año?\r\00342\r");
}

TEST(OtherDisplays, PixelsAreReadAtEveryDepth) {
  for (const char* screen : {"100x100x8", "100x100x16", "100x100x30"}) {
    const XServer server({"-screen", "0", screen});
    XClient client(server.display());
    client.open_window();
    client.paint({.x = 5, .y = 5, .width = 1, .height = 1}, 0xFFFF00);
    EXPECT_EQ(server.run_script("print color [5,5] print color [6,5]").output, "[255,255,0]\n[0,0,0]\n") << screen;
  }
}

TEST(OtherDisplays, AMissingOneIsAnErrorOnlyWhenFirstNeeded) {
  for (const char* script : {"click left [1,1]", "key 'a'", "say 1", "print color [1,1]", "beep"}) {
    const Outcome outcome = run_sindarin({"-e", "print 1 " + std::string(script)});
    EXPECT_EQ(outcome.output, "1\n");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, HasSubstr("DISPLAY is not set"));
  }
  const Outcome outcome = run_sindarin({"-e", "beep"}, {.environment = {{"DISPLAY", "nonsense"}}});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("cannot connect to the display 'nonsense'"));
}

TEST(OtherDisplays, OneWithoutXtestSaysSo) {
  const XServer server({"-extension", "XTEST"});
  for (const char* script : {"key 'a'", "mousemove [1,1]"}) {
    const Outcome outcome = server.run_script(script);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, HasSubstr("lacks the XTEST extension"));
  }
}

}  // namespace
}  // namespace sindarin::test
