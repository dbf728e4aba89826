// The pause key, pressed by the user's own keyboard.
#include <span>

#include "face/face_test.hpp"

namespace sindarin::test {
namespace {

class Pausing : public FaceTest {
 protected:
  Pausing() {
    client.open_window("Game", {0, 0, 600, 600});
    client.take_focus();
  }

  [[nodiscard]] std::ptrdiff_t count_notes(const std::string& note) {
    return std::ranges::count_if(lines_of(running().errors()),
                                 [&](const std::string& line) { return line.ends_with(note); });
  }
  void toggle_until(const std::string& note) {
    const std::ptrdiff_t before = count_notes(note);
    client.user_tap("F8");
    ASSERT_TRUE(eventually([&] { return count_notes(note) > before; })) << running().errors();
  }

  const Words with_key = {"--pause-key", "F8"};
};

TEST_F(Pausing, LetsGoSaysSoAndHoldsAgain) {
  start(R"(keypress 'w'  mousepress left  print "holding"  wait 600)", with_key);
  reach("holding");
  toggle_until("paused");
  EXPECT_THAT(client.held(), IsEmpty());
  EXPECT_TRUE(is_on_a_label("heal is paused"));
  EXPECT_THAT(text_of_popups(server), HasSubstr("F8"));
  toggle_until("going on");
  EXPECT_TRUE(eventually([&] { return client.held() == Words{"w", "button 1"}; }));
  EXPECT_TRUE(eventually([&] { return popups_on(server).empty(); }));
}

TEST_F(Pausing, NothingIsSentMeanwhileAndTheUserHasTheirKeysBack) {
  setting.environment["SINDARIN_PAUSE_KEY"] = "f8";
  start(R"(remap 'a' to 'b'  on key 'F5' print "hotkey"  on every 5 msec click left [9, 9]
    print "go"  while true type "kkkkkkkkkk")");
  reach("go");
  ASSERT_TRUE(eventually([&] { return client.text().size() > 20; }));
  toggle_until("paused");
  client.user_tap("x");
  ASSERT_TRUE(eventually([&] { return client.text().ends_with('x') && client.events().back() == "-x"; }));
  const std::size_t before = client.events().size();
  ASSERT_TRUE(is_on_a_label("paused"));
  for (const char* key : {"F5", "a"}) client.user_tap(key);
  ASSERT_TRUE(eventually([&] { return client.events().size() >= before + 4; }));
  EXPECT_THAT(std::span(client.events()).subspan(before), ElementsAre("+F5", "-F5", "+a", "-a"));
  toggle_until("going on");
  client.user_tap("F5");
  reach("hotkey");
}

TEST_F(Pausing, AButtonIsPressedAgainWhereItWasHeld) {
  start(R"(mousemove [200, 210]  mousepress left  print "holding"  wait 600)", with_key);
  reach("holding");
  toggle_until("paused");
  client.user_move({500, 400});
  toggle_until("going on");
  EXPECT_TRUE(eventually([&] { return std::ranges::count(client.events(), "press 1 at 200,210") == 2; }));
}

TEST_F(Pausing, ADragIsFinishedFirst) {
  start("while true drag from [100, 100] to [500, 100]", with_key);
  for (int round = 0; round < 3; ++round) {
    ASSERT_TRUE(eventually([&] { return !client.held().empty(); }));
    toggle_until("paused");
    toggle_until("going on");
  }
  for (const std::string& event : client.events()) {
    if (event.starts_with("release")) {
      EXPECT_EQ(event, "release 1 at 500,100");
    }
  }
}

TEST_F(Pausing, TheScriptsTimeStandsStill) {
  start(R"(within 3 sec { print "go"  wait until file_exists("done")  print "in time" })", with_key);
  reach("go");
  toggle_until("paused");
  // Another macro's wait is the measure of how long is long enough.
  run("wait 3500 msec");
  pass("done");
  toggle_until("going on");
  EXPECT_EQ(running().wait().output, "go\nin time\n");
}

TEST_F(Pausing, ALoopThatNeverWaitsIsPausedAndCanBeStopped) {
  start(R"(keypress 'w'  on stop print "stopped"  print "go"  while true { })", with_key);
  reach("go");
  toggle_until("paused");
  EXPECT_THAT(client.held(), IsEmpty());
  client.user_tap("Pause");
  const Outcome outcome = running().wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_EQ(outcome.output, "go\nstopped\n");
}

TEST_F(Pausing, TheMacrosOwnPressAndAHeldKeysRepeatsDoNotCount) {
  client.turn_on_auto_repeat();
  start(R"(key 'F8'  keypress 'shift'  print "go"  wait 600)", with_key);
  reach("go");
  client.user_press("F8");
  ASSERT_TRUE(eventually([&] { return std::ranges::count(client.events(), "+F8") > 5; }));
  client.user_release("F8");
  toggle_until("going on");
  EXPECT_EQ(count_notes("paused"), 1);
}

TEST_F(Pausing, AnAttachedMacroGoesOnOnlyInItsWindow) {
  XClient chat(server.display());
  chat.open_window("Chat", {620, 0, 150, 200});
  start(R"(attach "Game"  keypress 'w'  print "holding"  wait 600)", with_key);
  reach("holding");
  toggle_until("paused");
  chat.take_focus();
  toggle_until("is the active window again");
  EXPECT_THAT(client.held(), IsEmpty());
  client.take_focus();
  EXPECT_TRUE(eventually([&] { return client.held() == Words{"w"}; }));
  EXPECT_THAT(chat.events(), testing::Not(Contains("+w")));
}

TEST_F(Pausing, APrivateDesktopIsPausedFromTheUsersOwn) {
  start(R"(print "go"  wait 600)", {"--pause-key", "F8", "--private-desktop=hidden"});
  reach("go");
  toggle_until("paused");
  toggle_until("going on");
}

}  // namespace
}  // namespace sindarin::test
