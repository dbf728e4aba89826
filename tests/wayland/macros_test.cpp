#include "base/environment.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using WaylandMacro = WaylandTest;

TEST_F(WaylandMacro, AHotkeyIsKeptFromProgramsOnlyWhileItAppliesAndNeverFromTheScript) {
  const Receiver receiver(desktop, {.title = "Game"});
  const std::unique_ptr<Process> macro = desktop.start_macro(R"(
    on key 'ctrl'+'j' { type "x" print "typed" }
    on key 'F6' only in "Game" { key 'F6' print "pushed" }
    on key 'k' only in "Other" { print "wrong" }
    print "ready")");
  macro->await_output("ready");
  desktop.user_key(KEY_LEFTCTRL, true);
  desktop.user_tap(KEY_J);
  desktop.user_key(KEY_LEFTCTRL, false);
  macro->await_output("typed");
  desktop.user_tap(KEY_F6);
  macro->await_output("pushed");
  desktop.user_tap(KEY_K);
  EXPECT_TRUE(eventually([&] { return receiver.events().ends_with("+F6 -F6 +k -k"); })) << receiver.events();
  EXPECT_EQ(receiver.text(), "xk");
  EXPECT_EQ(macro->output(), "ready\ntyped\npushed\n");
}

TEST_F(WaylandMacro, WhatNoCompositorTellsIsAnErrorThatNamesThePrivateDesktop) {
  for (const char* script : {"on text \"btw\" { beep }", "on release 'a' { beep }", "remap 'a' to 'b'",
                             "on key 'mouse_left' { beep }", "on key 'a'+'b' { beep }", "print pressed('a')"}) {
    const Outcome outcome = desktop.start_macro(script)->wait();
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("Wayland"), HasSubstr("--private-desktop")));
  }
}

TEST_F(WaylandMacro, PixelsOfNativeAndX11ProgramsAreReadAndWaitedFor) {
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    receiver.paint({10, 10, 5, 5}, 0x123456);
    const std::unique_ptr<Process> macro = desktop.start_macro(
        "wait until color [12, 12] = [18, 52, 86] print \"seen\" wait until color [300, 300] = [255, 0, 0] print color "
        "[301, "
        "300]");
    macro->await_output("seen");
    receiver.paint({300, 300, 1, 1}, 0xFF0000);
    EXPECT_EQ(macro->wait().output, "seen\n[0,0,0]\n");
  }
}

TEST_F(WaylandMacro, AnAttachedMacroClicksInItsWindowAndWaitsWhileAnotherIsInFront) {
  const Receiver game(desktop, {.title = "Game", .size = "300x200"});
  const std::unique_ptr<Process> macro =
      desktop.start_macro(R"(attach "Game" click left [30, 40] keypress 'w' print "on" wait 600 sec)");
  macro->await_output("on");
  EXPECT_EQ(game.pointer(), (Point{30, 40}));
  {
    const Receiver other(desktop, {.title = "Other", .size = "300x200"});
    macro->await_errors("suspended");
    EXPECT_FALSE(other.holds_anything());
  }
  EXPECT_TRUE(eventually([&] { return game.has_focus() && game.holds_anything(); })) << game.events();
}

TEST_F(WaylandMacro, TheClipboardOutlastsTheRunAndComesBackAfterAPaste) {
  Process form({"/usr/bin/python3", environment_variable("SINDARIN_TEST_PROGRAMS") + "/gtk_form.py", "Form"},
               desktop.setting());
  form.await_output("ready");
  run_on(desktop, "set_clipboard(\"kept ñ\")");
  EXPECT_EQ(run_on(desktop, "attach \"Form\" paste \"lent 日本\" key 'ctrl'+'v' key 'enter' print clipboard()"),
            "kept ñ\n");
  form.await_output("entered");
  EXPECT_EQ(form.output(), "ready\nentered lent 日本kept ñ\n");

  EXPECT_EQ(run_on(desktop,
                   "attach \"Form\" type \"copied\" key 'ctrl'+'a' key 'ctrl'+'c' wait until clipboard() = \"copied\" "
                   "paste \"over\" key 'enter' print clipboard()"),
            "copied\n");
  form.await_output("entered over\n");
}

TEST_F(WaylandMacro, MenusDialogsAndDraggingWorkInAnAttachedWindow) {
  for (const char* backend : {"wayland", "x11"}) {
    Setting setting = desktop.setting();
    // Without a title bar of GTK's own, the form is at the same place on every desktop.
    setting.environment.insert({{"GDK_BACKEND", backend}, {"FORM_IS_BARE", "1"}});
    Process form({"/usr/bin/python3", environment_variable("SINDARIN_TEST_PROGRAMS") + "/gtk_form.py", "Form"},
                 setting);
    form.await_output("ready");
    run_on(desktop, R"(attach "Form" click left [330, 150])");
    // GTK takes no key for a menu that has yet to show.
    EXPECT_TRUE(eventually([&] {
      run_on(desktop, R"(attach "Form" key 'down' key 'enter')");
      return form.output().find("chosen") != std::string::npos;
    }));
    run_on(desktop, R"(attach "Form" click left [200, 150] wait until active_window() = "Question" say "yes")");
    form.await_output("dialog yes\n");

    const std::unique_ptr<Process> drag = desktop.start_macro(R"(attach "Form" mousemove [70, 50] mousepress left
      while true { mousemove [320, 50] wait 20 msec mousemove [330, 50] wait 20 msec })");
    form.await_errors("over the target");
    desktop.user_tap(KEY_PAUSE);
    EXPECT_EQ(drag->wait().status, 130);
  }
}

TEST_F(WaylandMacro, AClickReachesAWindowThatHasJustOpened) {
  for (int round = 0; round < 6; ++round) {
    const std::unique_ptr<Process> macro = desktop.start_macro(R"(iodelay 0  mousemove [5, 595]  print "ready"
      wait until window_exists("Game")  attach "Game"  click left [50, 50])");
    macro->await_output("ready");
    const Receiver game(desktop, {.title = "Game", .size = "300x200", .is_x11 = round % 2 == 1, .is_slow = round >= 2});
    EXPECT_EQ(macro->wait().errors, "");
    ASSERT_TRUE(eventually([&] { return game.events() == "+button1 -button1"; }))
        << "round " << round << ": " << game.report();
  }
}

TEST_F(WaylandMacro, DoctorSaysWhatWorksAndWhatDoesNot) {
  const Outcome outcome = run_sindarin({"doctor"}, desktop.setting());
  EXPECT_EQ(outcome.status, 0);
  for (const char* fact : {"on Wayland", "[0,0]–[799,599]", "English (US)", "'pause'", "'on text'", "Macros can run"})
    EXPECT_THAT(outcome.output, HasSubstr(fact));
}

TEST(WaylandMonitors, AClickLandsOnThePixelThatWasFoundAtAnyScale) {
  const std::vector<HeadlessDesktop::Monitor> monitors = {{1280, 800, 1.25}, {1600, 1200, 2}};
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.monitors = monitors});
  for (std::size_t index = 0; index < monitors.size(); ++index) {
    const Receiver receiver(*desktop, {.size = std::to_string(index)});
    receiver.paint({400, 200, 8, 8}, 0xFF00FF);
    // Where the program's units fall between pixels, only the middle of the patch has its exact colour.
    const std::string found = run_on(*desktop, R"(
      wait until find_color([255, 0, 255]) != nowhere
      Location spot = find_color([255, 0, 255]) + [3, 3]
      mousemove [100, 5]
      click left spot
      print spot)");
    const double scale = monitors[index].scale;
    const Point corner{.x = index == 0 ? 0 : 2048, .y = 0};
    EXPECT_EQ(to_text(corner + receiver.pointer(scale)) + "\n", found);
    EXPECT_TRUE((Region{400, 200, 8, 8}.contains(receiver.pointer())));
    EXPECT_EQ(receiver.events(), "+button1 -button1");
  }
}

}  // namespace
}  // namespace sindarin::test
