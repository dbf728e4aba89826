// `pick`, `record` and the self-test.
#include "wayland/scaled_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using WaylandPick = ScaledTest;
using WaylandRecord = WaylandTest;
using WaylandSelfTest = WaylandTest;

TEST_F(WaylandPick, ItGivesAScriptsPixelOfANativeWindowWhichGetsNoClick) {
  const Point middle = corner_of_mark + Point{15, 15};
  user_move_to(middle);
  ASSERT_TRUE(eventually([&] { return game.pointer() != nowhere; }));
  Process pick(sindarin_with({"pick"}), desktop.setting());
  pick.await_errors("lick");
  // The compositor shows the cover in its own time, and the game then no longer follows the pointer.
  ASSERT_TRUE(eventually([&, step = 1]() mutable {
    const Point before = game.pointer();
    desktop.user_move_by({step = -step, 0});
    return run_on(desktop, "print color [0, 0] = color [0, 0]") == "1\n" && game.pointer() == before;
  }));
  desktop.user_button(BTN_LEFT, true);
  desktop.user_button(BTN_LEFT, false);
  const Outcome outcome = pick.wait();
  EXPECT_THAT(outcome.output, HasSubstr("Color point_color = [255,0,255]")) << outcome.errors;
  EXPECT_TRUE(is_near(point_from(outcome.output + "Location p = point"), point_from("Location p = pointer()")))
      << outcome.output;
  EXPECT_EQ(game.events(), "");
}

TEST_F(WaylandPick, TheStopKeyEndsItOverANativeWindow) {
  Process pick(sindarin_with({"pick"}), desktop.setting());
  pick.await_errors("lick");
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(pick.wait().status, 130);
}

TEST_F(WaylandRecord, WhatCannotBeHeardIsRefusedWithTheWayRound) {
  const Receiver game(desktop, {.title = "Game"});
  for (const Words& words : {Words{"record"}, Words{"record", "--attach", "Game"}}) {
    const Outcome outcome = run_sindarin(words, desktop.setting());
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("Wayland lets no program record"));
    EXPECT_THAT(outcome.errors, HasSubstr("--private-desktop --launch"));
  }
}

TEST_F(WaylandRecord, AnX11WindowIsRecorded) {
  const Receiver game(desktop, {.title = "Game", .size = "300x200", .is_x11 = true});
  const Receiver terminal(desktop, {.title = "Other", .size = "200x100"});
  Process record(sindarin_with({"record", "--attach", "Game"}), desktop.setting());
  record.await_errors("ecording");
  ASSERT_TRUE(eventually([&] { return game.has_focus(); }));
  desktop.user_tap(KEY_F2);
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(record.wait().output, "attach \"Game\"\n\nkey 'f2'\n");
}

TEST_F(WaylandRecord, APrivateDesktopIsRecordedWhole) {
  Process record(sindarin_with({"record", "--private-desktop", "--launch", "xterm"}), desktop.setting());
  record.await_errors("ecording");
  run_on(desktop, "wait until length(windows()) = 1  activate(windows()[0])");
  desktop.user_tap(KEY_F2);
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(record.wait().output, "key 'f2'\n");
  run_on(desktop, "close_window(windows()[0])  wait until length(windows()) = 0");
}

TEST_F(WaylandSelfTest, ItsClicksItsHotkeyAndTheStopKeyPass) {
  const std::string report = run_sindarin({"doctor", "--self-test"}, desktop.setting()).output;
  for (const char* check : {"Window", "Pixels", "Clicks", "Typing ASCII", "Hotkey", "Stop key"})
    EXPECT_THAT(report, testing::ContainsRegex(std::string("ok +") + check));
}

}  // namespace
}  // namespace sindarin::test
