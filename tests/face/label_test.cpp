// Labels and frames are for the user's eyes only.
#include <random>

#include "face/face_test.hpp"

namespace sindarin::test {
namespace {

Image speckles(std::int64_t width, std::int64_t height) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): tests are seeded.
  Image image = Image::filled(width, height, opaque);
  for (std::uint32_t& pixel : image.pixels) pixel |= static_cast<std::uint32_t>(random());
  return image;
}

// The parameter is a compositor, with shadows and fading, or nothing.
class Labels : public FaceTest, public testing::WithParamInterface<Words> {
 protected:
  Labels() {
    if (GetParam().empty()) return;
    compositor_.emplace(GetParam(), server.setting());
    // It takes over once there is a window, and then paints the ground grey.
    first_window_.open_window("First", {790, 590, 10, 10});
    EXPECT_TRUE(eventually([&] {
      first_window_.paint({0, 0, 10, 10}, 0xFFFFFF);
      return color_on_screen(server, {0, 0}) == "#808080";
    }));
  }

  void open_game() {
    client.open_window("Game", {0, 0, 800, 600});
    client.take_focus();
    client.set_background(game);
    client.paint({0, 0, 1, 1}, 0x123456);
    // It may fade in.
    EXPECT_TRUE(eventually([&] { return color_on_screen(server, {0, 0}) == "#123456"; }));
  }

  Image game = speckles(800, 600);

 private:
  std::optional<Process> compositor_;
  XClient first_window_{server.display()};
};

TEST_P(Labels, AClickGoesThroughAndFindSeesWhatIsUnder) {
  open_game();
  start(R"(attach "Game"
    Image whole = capture([0, 0, 800, 600])  Image spot = capture([110, 105, 12, 12])  Color was = color [120, 110]
    status "Fishing for pike" at [100, 100]
    step("shown")
    print find(spot)  print capture([0, 0, 800, 600]) = whole  print color [120, 110] = was
    click left [120, 110]  key 'k'
    step("clicked"))");
  ASSERT_TRUE(is_on_a_label("Fishing for pike"));
  ASSERT_TRUE(popups_on(server).back().contains({122, 117}));
  pass("shown");
  reach("clicked");
  EXPECT_EQ(running().output(), "shown\n[116,111]\n1\n1\nclicked\n");
  client.user_click(3, {125, 112});
  client.user_tap("u");
  EXPECT_TRUE(eventually([&] { return client.events().size() >= 8; }));
  EXPECT_THAT(client.events(), ElementsAre("press 1 at 120,110", "release 1 at 120,110", "+k", "-k",
                                           "press 3 at 125,112", "release 3 at 125,112", "+u", "-u"));
  EXPECT_TRUE(is_on_a_label("Fishing for pike"));
  EXPECT_EQ(running().errors(), "");
}

TEST_P(Labels, NoReadSeesThemAsTheyComeMoveAndGo) {
  open_game();
  const auto watcher = server.start_script(R"(Image whole = capture([0, 0, 800, 600])  print "watching"
    while true { assert_same(whole)  wait 5 msec }
    function assert_same(Image whole) { if capture([0, 0, 800, 600]) != whole fail "another macro saw one" })");
  watcher->await_output("watching");
  start(R"(Image whole = capture([0, 0, 800, 600])
    status "Starting now"  step("shown")
    for i from 1 to 120 {
      if i % 7 = 0 status "" else if i % 3 = 0 status "at the top " + i else status i at [random(790), random(590)]
      if i % 10 = 0 highlight [random(700) - 20, random(500) - 20, random(300) + 1, random(200) + 1]
      wait 20 msec
      if capture([0, 0, 800, 600]) != whole fail "it saw one"
    })",
        {"--seed", "1"});
  ASSERT_TRUE(is_on_a_label("Starting now"));
  const pid_t shower = helper();
  pass("shown");
  EXPECT_EQ(running().wait().errors, "");
  EXPECT_TRUE(eventually([&] { return !is_alive(shower); }));
  EXPECT_THAT(popups_on(server), IsEmpty());
  client.user_tap("Pause");
  EXPECT_EQ(watcher->wait().status, 130) << watcher->errors();
}

TEST_P(Labels, AConditionSeesAChangeUnderOne) {
  open_game();
  start(R"(status "Waiting here" at [100, 100]  step("shown")
    when color [120, 110] = [255, 0, 0] print "red"
    when color [120, 110] = [0, 0, 255] print "blue"
    print "armed")");
  ASSERT_TRUE(is_on_a_label("Waiting here"));
  pass("shown");
  reach("armed");
  client.paint({118, 108, 5, 5}, 0xFF0000);
  reach("red");
  client.paint({118, 108, 5, 5}, 0x0000FF);
  reach("blue");
  EXPECT_NE(color_on_screen(server, {120, 110}), "#0000FF");
}

TEST_P(Labels, ReadsGiveEachWindowAndTheGroundBetweenThem) {
  server.run_tool({"xsetroot", "-solid", "#204060"});
  XClient other(server.display());
  client.open_window("Left", {0, 0, 130, 300});
  other.open_window("Right", {400, 0, 300, 300});
  client.paint({0, 0, 130, 300}, 0xAA0000);
  other.paint({0, 0, 300, 300}, 0x00AA00);
  ASSERT_TRUE(eventually([&] { return color_on_screen(server, {410, 110}) == "#00AA00"; }));
  start(R"(String before = "" + color [120, 110] + color [265, 110] + color [410, 110]
    status "A label that is long enough to cover all three places" at [100, 100]  step("shown")
    print before  print "" + color [120, 110] + color [265, 110] + color [410, 110])");
  ASSERT_TRUE(is_on_a_label("long enough"));
  ASSERT_TRUE(popups_on(server).back().contains({410, 110}));
  pass("shown");
  const Words lines = lines_of(running().wait().output);
  EXPECT_THAT(lines.at(1), testing::StartsWith("[170,0,0]"));
  EXPECT_EQ(lines.at(2), lines.at(1));
}

TEST_P(Labels, ReadsFollowAWindowThatComesUnderOneAndGoes) {
  open_game();
  client.paint({100, 100, 200, 50}, 0xAA0000);
  start(R"(status "Waiting here" at [100, 100]  step("shown")
    Color last
    while true { wait 0  Color now = color [120, 110]  if now != last print now  last = now })");
  ASSERT_TRUE(is_on_a_label("Waiting here"));
  pass("shown");
  reach("[170,0,0]");
  XClient other(server.display());
  other.open_window("Other", {50, 50, 300, 200});
  other.paint({0, 0, 300, 200}, 0x00AA00);
  reach("[0,170,0]");
  client.raise();
  EXPECT_TRUE(eventually([&] { return running().output().ends_with("[170,0,0]\n"); })) << running().output();
  EXPECT_TRUE(is_on_a_label("Waiting here"));
}

INSTANTIATE_TEST_SUITE_P(Desktops, Labels,
                         testing::Values(Words{}, Words{"xcompmgr", "-c", "-f"},
                                         Words{"picom", "--config", "/dev/null", "--backend", "xrender", "-c", "-f"}),
                         [](const auto& each) { return each.param.empty() ? "Bare" : each.param.front(); });

TEST_F(FaceTest, ALabelShowsMarkupAsItIsWrittenAndEmptyTextHidesIt) {
  start(R"(status "<b>fish & chips</b>"  step("shown")  status ""  step("hidden"))");
  EXPECT_TRUE(is_on_a_label("<b>fish & chips</b>"));
  pass("shown");
  EXPECT_TRUE(eventually([&] { return popups_on(server).empty(); }));
  EXPECT_FALSE(running().has_ended());
}

TEST_F(FaceTest, ALabelStaysOverARaisedWindowAndIsNoWindowForScripts) {
  const auto manager = start_openbox(server);
  start(R"(status "On top"  step("shown")  print windows()  print front_window().title)");
  ASSERT_TRUE(is_on_a_label("On top"));
  client.open_window("Game", {0, 0, 800, 600});
  server.run_tool({"wmctrl", "-r", "Game", "-b", "add,fullscreen"});
  client.raise();
  client.catch_up_with_window_manager();
  EXPECT_TRUE(is_on_a_label("On top"));
  pass("shown");
  EXPECT_EQ(running().wait().output, "shown\n{Game}\nGame\n");
}

TEST_F(FaceTest, AFrameGoesRoundItsRegionForAWhileAndOutlastsTheScript) {
  client.open_window("Game", {0, 0, 800, 600});
  start(R"(while not file_exists("seen") { highlight [100, 200, 50, 40]  wait 100 msec })");
  ASSERT_TRUE(eventually([&] { return popups_on(server).size() == 4; }));
  Region all;
  for (const Region& edge : popups_on(server)) {
    EXPECT_TRUE(overlap(edge, {100, 200, 50, 40}).empty());
    all = enclosing(all, edge);
  }
  EXPECT_EQ(all.x + all.right(), 250);
  EXPECT_EQ(all.y + all.bottom(), 440);
  pass("seen");
  EXPECT_EQ(running().wait().status, 0);
  EXPECT_TRUE(eventually([&] { return popups_on(server).empty(); }));
}

TEST_F(FaceTest, AFloodOfFramesHoldsUpNeitherALabelNorTheHelpersEnd) {
  start(R"(Number i
    on every 1 msec { repeat 20 { i += 1  highlight [i % 700, 200 + i % 370, 30, 30] } }
    wait 2  status "Still here")");
  ASSERT_TRUE(is_on_a_label("Still here"));
  EXPECT_LE(popups_on(server).size(), (4 * 32) + 1U);
  const pid_t shower = helper();
  client.user_tap("Pause");
  EXPECT_EQ(running().wait().status, 130);
  EXPECT_TRUE(eventually([&] { return !is_alive(shower); }));
}

TEST_F(FaceTest, TwoMacrosLabelsDoNotCoverEachOther) {
  const auto other = server.start_script(R"(status "The earlier macro"  wait 600)");
  ASSERT_TRUE(is_on_a_label("The earlier macro"));
  start(R"(status "The later macro"  wait 600)");
  EXPECT_TRUE(is_on_a_label("The later macro"));
  EXPECT_THAT(text_of_popups(server), HasSubstr("The earlier macro"));
}

TEST_F(FaceTest, ATightLoopEndsOnItsLastStatusAndTheLabelGoesWithAKill) {
  start(R"(for i from 1 to 300000 status "Count " + i  step("counted"))");
  EXPECT_TRUE(is_on_a_label("Count 300000"));
  running().signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return popups_on(server).empty(); }));
}

TEST_F(FaceTest, AScriptThatShowsNothingStartsNoHelper) {
  start(R"(setting Number n = 1  mousemove [n, 5]  status ""  step("moved"))", {"--pause-key", "F8"});
  reach("moved");
  EXPECT_THROW(helper(), std::runtime_error);
}

TEST_F(FaceTest, IfTheHelperDiesTheMacroFailsAndLetsGo) {
  client.open_window();
  for (const char* rest : {"wait 600", "while true { }"}) {
    start(std::string(R"(status "Holding"  keypress 'w'  try )") + rest + " catch why print why");
    ASSERT_TRUE(is_on_a_label("Holding"));
    ASSERT_THAT(client.held(), ElementsAre("w"));
    kill(helper(), SIGKILL);
    const Outcome outcome = running().wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("labels and questions has ended"));
    EXPECT_THAT(client.held(), IsEmpty());
  }
}

TEST_F(FaceTest, AFrozenHelperHoldsUpNeitherTheMacroNorItsStop) {
  start(R"(status "Frozen"  step("shown")
    String long = ""  repeat 99 long += "0123456789"
    for i from 1 to 400 { status long + i  notify long + i  highlight [i, 1]  wait 5 msec }
    print "done"  confirm("Now?"))");
  ASSERT_TRUE(is_on_a_label("Frozen"));
  const pid_t frozen = helper();
  kill(frozen, SIGSTOP);
  pass("shown");
  reach("done");
  client.user_tap("Pause");
  EXPECT_EQ(running().wait().status, 130);
  kill(frozen, SIGKILL);
}

TEST_F(FaceTest, OnAPrivateDesktopTheStatusIsOnTheUsersScreen) {
  start(R"(status "Working apart"  highlight [5, 5]  step("shown")  print color [5, 5])", {"--private-desktop=hidden"});
  EXPECT_TRUE(is_on_a_label("Working apart"));
  EXPECT_EQ(popups_on(server).size(), 1U);
  pass("shown");
  EXPECT_EQ(running().wait().status, 0) << running().errors();
}

}  // namespace
}  // namespace sindarin::test
