#include <csignal>

#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using WaylandStop = WaylandTest;

TEST_F(WaylandStop, PauseStopsUnderAnyModifierInNativeAndX11Programs) {
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    const std::unique_ptr<Process> macro = start_holding(desktop, receiver);
    desktop.user_key(KEY_LEFTCTRL, true);
    desktop.user_tap(KEY_PAUSE);
    desktop.user_key(KEY_LEFTCTRL, false);
    EXPECT_EQ(macro->wait().status, 130);
    EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); })) << receiver.events();
  }
}

TEST_F(WaylandStop, PauseStopsWhileAGameInhibitsShortcuts) {
  const Receiver receiver(desktop, {});
  receiver.inhibit_shortcuts();
  desktop.allow_inhibitor(receiver);
  desktop.user_key(KEY_LEFTMETA, true);
  desktop.user_tap(KEY_A);
  desktop.user_key(KEY_LEFTMETA, false);
  ASSERT_TRUE(eventually([&] { return receiver.text().ends_with('a') && !receiver.holds_anything(); }));
  const std::unique_ptr<Process> macro = start_holding(desktop, receiver);
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(WaylandStop, AKillLeavesNothingDownAndNoKeyBound) {
  const Receiver receiver(desktop, {});
  start_holding(desktop, receiver)->signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); })) << receiver.events();
  EXPECT_TRUE(eventually([&] {
    desktop.user_tap(KEY_PAUSE);
    return receiver.events().ends_with("+Pause -Pause");
  }));
}

TEST_F(WaylandStop, TheMacrosOwnPauseGoesToTheProgram) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro = desktop.start_macro("key 'pause' key 'a' print \"on\" wait 600 sec");
  macro->await_output("on");
  EXPECT_EQ(receiver.events(), "+Pause -Pause +a -a");
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(WaylandStop, OneMacrosEndLeavesAnothersStopKey) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro = start_holding(desktop, receiver);
  run_on(desktop, "mousemove [95, 95]");
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(WaylandStop, AHiddenPrivateDesktopHearsPauseUnderANativeWindow) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro =
      desktop.start_macro("key 'a' print \"on\" wait 600 sec", {"--private-desktop=hidden"});
  macro->await_output("on");
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_EQ(receiver.text(), "");
}

TEST_F(WaylandStop, AStopKeyThatCannotBePressedRefusesTheRun) {
  const Receiver receiver(desktop, {});
  const Outcome outcome = desktop.start_macro("key 'a'", {"--stop-key", "ñ"})->wait();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("--stop-key"));
  EXPECT_EQ(receiver.events(), "");
}

TEST_F(WaylandStop, WithoutAWayToTheCompositorNothingIsSentThroughXwayland) {
  const Receiver receiver(desktop, {.is_x11 = true});
  Setting setting = desktop.setting();
  for (const char* name : {"WAYLAND_DISPLAY", "XDG_SESSION_TYPE"}) setting.environment.erase(name);
  const Outcome outcome = run_sindarin({"-e", "key 'a'"}, setting);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("WAYLAND_DISPLAY"));
  EXPECT_EQ(run_sindarin({"doctor"}, setting).status, 3);
  EXPECT_EQ(receiver.events(), "");
}

TEST(WaylandLoss, AChangedMonitorAndADeadCompositorEachEndTheRun) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.monitors = {{1280, 800}}});
  const Receiver receiver(*desktop, {});
  std::unique_ptr<Process> macro = start_holding(*desktop, receiver);
  desktop->change_a_monitor();
  EXPECT_EQ(macro->wait().status, 3);
  EXPECT_THAT(macro->errors(), HasSubstr("the monitors have changed"));
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); })) << receiver.events();

  macro = start_holding(*desktop, receiver);
  desktop->kill_compositor();
  EXPECT_EQ(macro->wait().status, 3);
  EXPECT_THAT(macro->errors(), HasSubstr("was lost"));
}

}  // namespace
}  // namespace sindarin::test
