#include <fmt/format.h>

#include <sstream>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "base/values/key.hpp"
#include "desktop/wayland/wayland_driver.hpp"
#include "wayland/headless_kwin.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Kwin = WaylandTest;

// Skips the shared tests that ask for what KWin cannot do. Each has a test of its own for what must happen instead.
class KwinDifferences final : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    std::map<std::string, std::string> instead = {
        {"EachChangeIsReportedOnceOrSilenceIsNotTrusted/real", "AChangeIsSeenThoughKwinTellsOfNone"},
        {"EveryKeyGoesDownAndComesUp/real", "EveryKeyOfTheLayoutGoesDownAndComesUp"},
        {"TypingKeepsToItsCountAndLeavesHeldKeysHeld/real", "TypingLeavesHeldKeysHeld"},
        {"TextArrivesExactlyInNativeAndX11Programs",
         "TextOfTheLayoutArrivesExactlyAndOtherTextIsAnErrorThatNamesPaste"},
        {"TextArrivesExactlyOnASpanishKeyboardWithCapsLockOn", "TextFollowsTheLayoutInUseAndCapsLock"},
        {"KeysClicksAndTheWheelArrive", "KeysAndClicksArriveAndNativeProgramsGetTheWheelAsSmoothScrolling"},
    };
    if (!is_kwin_6()) {
      instead["AClickLandsOnThePixelThatWasFoundAtAnyScale"] = "AClickOnAScaledMonitorLandsOnItsPixelOrIsAnError";
      instead["PauseStopsWhileAGameInhibitsShortcuts"] = "NothingIsSentToAGameThatInhibitsShortcuts";
    }
    const auto found = instead.find(test.name());
    if (found != instead.end() && environment_variable("SINDARIN_COMPOSITOR") == "kwin")
      GTEST_SKIP() << "KWin differs: see " << found->second;
  }
};
const bool are_differences_known = (testing::UnitTest::GetInstance()->listeners().Append(new KwinDifferences), true);

TEST_F(Kwin, EveryKeyOfTheLayoutGoesDownAndComesUp) {
  const Receiver receiver(desktop, {});
  std::vector<Key> keys = named_keys();
  std::erase_if(keys, is_on_mouse);
  keys.insert(keys.end(), {Key{U'a'}, Key{U'+'}, Key::CapsLock, Key::NumLock, Key::ScrollLock});
  const auto is_lacking = testing::Matches(testing::MatchesRegex("clear|dead.*|numpad,|f1[3-9]|f2[0-4]"));
  std::string script = "iodelay 1 msec";
  std::size_t count = 0;
  for (const Key key : keys) {
    if (is_lacking(key_name(key))) continue;
    // Each is followed by a mark.
    script.append(" keypress '").append(key_name(key)).append("' keyrelease '").append(key_name(key));
    script.append("' mousepress middle mouserelease middle");
    ++count;
  }
  run_on(desktop, "mousemove [90, 90] " + script);
  std::istringstream events(receiver.events());
  std::size_t arrived = 0;
  for (std::string before, event; events >> event; before = event) {
    if (event == "+button2" && before.starts_with('-') && before != "-button2") ++arrived;
  }
  EXPECT_EQ(arrived, count) << receiver.events();
  EXPECT_FALSE(receiver.holds_anything());
  for (const char* lacking : {"key 'f13'", "key 'deadacute'", "key 'ñ'"})
    EXPECT_THAT(desktop.start_macro(lacking)->wait().errors, HasSubstr("layout"));
}

TEST_F(Kwin, TypingLeavesHeldKeysHeld) {
  const Receiver receiver(desktop, {});
  run_on(desktop, "keypress 'shift' type \"aBc\" key 'd'");
  EXPECT_EQ(receiver.text(), "aBcD");
  EXPECT_FALSE(receiver.holds_anything());
}

TEST_F(Kwin, TextOfTheLayoutArrivesExactlyAndOtherTextIsAnErrorThatNamesPaste) {
  const std::string text = repeated("aZ@ {x}~ |<>? Hello, 123! ", 20);
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    run_on(desktop, "type \"" + text + "\"");
    const Outcome outcome = desktop.start_macro("type \"añb\"")->wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("ñ"), HasSubstr("'paste'")));
    EXPECT_TRUE(eventually([&] { return receiver.text() == text + "a"; })) << receiver.text();
  }
}

TEST_F(Kwin, TextOfTheLayoutArrivesExactlyInTerminals) {
  const std::string text = repeated("aZ@ {x}~ |<>? Hello, 123! ", 5);
  // KWin 5's virtual monitors measure -1 mm, on which the foot of its day divides by zero.
  for (const std::string& program : is_kwin_6() ? Words{"foot", "xterm"} : Words{"xterm"}) {
    const Folder folder;
    const Process terminal({program, "-T", program, "-e", "sed", "-n", "-u", "w " + (folder.path() / "line").string()},
                           desktop.setting());
    run_on(desktop,
           fmt::format(R"(wait until window_exists("{0}") timeout 60 sec attach "{0}" say "{1}")", program, text));
    EXPECT_TRUE(eventually([&] { return folder.read("line").ends_with('\n'); })) << terminal.errors();
    EXPECT_EQ(folder.read("line"), text + "\n") << program;
  }
}

TEST(KwinLayout, TextFollowsTheLayoutInUseAndCapsLock) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.layout = "us,es"});
  const Receiver receiver(*desktop, {});
  run_on(*desktop, "type \"@;\"");
  ask_kwin(*desktop, "/Layouts", "org.kde.KeyboardLayouts.setLayout", {"1"});
  run_on(*desktop, "type \"@;ñ¿€\"");
  desktop->user_tap(KEY_CAPSLOCK);
  run_on(*desktop, "type \"aZÑ@\"");
  EXPECT_THAT(desktop->start_macro("type \"ñ\"")->wait().errors, HasSubstr("Caps Lock"));
  EXPECT_EQ(receiver.text(), "@;@;ñ¿€aZÑ@");
}

TEST(KwinLayout, AccentsAreTypedWithTheLayoutsDeadKeys) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.layout = "es"});
  const std::string text = "¿Canción, pingüino? ÁÉÍÓÚ àêõ 2^3 `x`";
  for (const char* backend : {"wayland", "x11"}) {
    Setting setting = desktop->setting();
    setting.environment["GDK_BACKEND"] = backend;
    Process form({"/usr/bin/python3", environment_variable("SINDARIN_TEST_PROGRAMS") + "/gtk_form.py", backend},
                 setting);
    form.await_output("ready");
    run_on(*desktop, fmt::format(R"(attach "{}" say "{}")", backend, text));
    form.await_output("entered");
    EXPECT_EQ(form.output(), "ready\nentered " + text + "\n");
  }
}

TEST(KwinLayout, AnAltGrThatTheUserHoldsNeverSpoilsText) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.layout = "es"});
  const Receiver receiver(*desktop, {});
  desktop->user_key(KEY_RIGHTALT, true);
  const std::unique_ptr<Process> macro = desktop->start_macro(R"(within 300 msec type "e" print "tried" type "e2@")");
  macro->await_output("tried");
  desktop->user_key(KEY_RIGHTALT, false);
  EXPECT_EQ(macro->wait().errors, "");
  EXPECT_THAT(receiver.text(), testing::AnyOf("e2@", "ee2@"));
}

// The pacing of keys for Wine depends on it.
TEST_F(Kwin, AnX11WindowIsKnownByItsOwnId) {
  Stop stop;
  const std::unique_ptr<wayland::Compositor> kwin = wayland::find_compositor()->connect(stop, {});
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    const std::vector<wayland::WindowFacts>& windows = kwin->windows().windows();
    const auto front = std::ranges::find(windows, true, &wayland::WindowFacts::has_focus);
    ASSERT_NE(front, windows.end());
    EXPECT_EQ(wayland::is_x11_window(front->id), is_x11);
  }
}

TEST_F(Kwin, AChangeIsSeenThoughKwinTellsOfNone) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro = desktop.start_macro(
      "wait until color [5, 5] = [0, 0, 0] print \"on\" wait until find_color([1, 2, 3]) = [700, 500]");
  macro->await_output("on");
  receiver.paint({700, 500, 1, 1}, 0x010203);
  EXPECT_EQ(macro->wait().status, 0);
}

TEST_F(Kwin, AWindowWithKwinsBordersIsMeasuredAndPlacedInsideThem) {
  for (const char* backend : {"wayland", "x11"}) {
    Setting setting = desktop.setting();
    setting.environment["GDK_BACKEND"] = backend;
    const AnsweringProgram program("gtk_receiver.py", {"Framed", "300x200", "framed"}, setting);
    program.ask("paint 0 0 1 1 255");
    program.ask("paint 249 149 1 1 255");
    run_on(desktop, R"(
      move_window("Framed", [100, 120, 250, 150])
      wait until color [100, 120] = [0, 0, 255] and color [349, 269] = [0, 0, 255]
      attach "Framed"
      wait until color [0, 0] = [0, 0, 255] and screen().width = 250 and screen().height = 150)");
    EXPECT_EQ(program.ask("report").at("size").dump(), "[250,150]");
  }
}

TEST_F(Kwin, AHotkeyThatIsHeldFiresOnce) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro =
      desktop.start_macro(R"(on key 'F7' { print "down" } on key 'F8' { print "end" } print "on")");
  macro->await_output("on");
  desktop.user_key(KEY_F7, true);
  run_on(desktop, "wait 1 sec");
  desktop.user_key(KEY_F7, false);
  desktop.user_tap(KEY_F7);
  desktop.user_tap(KEY_F8);
  macro->await_output("end");
  EXPECT_EQ(macro->output(), "on\ndown\ndown\nend\n");
}

TEST_F(Kwin, KeysAndClicksArriveAndNativeProgramsGetTheWheelAsSmoothScrolling) {
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    if (!is_x11) receiver.hear_smooth_scrolling();
    run_on(desktop, "key 'ctrl'+'a' key 'numpad1' click right [123, 234] scroll down 2");
    const std::string wheel = is_x11 ? "down down" : "smooth1 smooth1";
    EXPECT_TRUE(eventually([&] { return receiver.events().ends_with(wheel); }));
    EXPECT_THAT(receiver.events(),
                testing::MatchesRegex("\\+Control_L \\+a -a -Control_L .*\\+KP_1 .*\\+button3 -button3 " + wheel));
    EXPECT_EQ(receiver.pointer(), (Point{123, 234}));
  }
}

// Of that many pixels in a row, from the first that shows a patch.
int clicks_that_land(const HeadlessDesktop& desktop, const Receiver& receiver, double scale, Point corner, int pixels) {
  receiver.paint({400, 200, 8, 8}, 0xFF00FF);
  int landed = 0;
  for (int step = 0; step < pixels; ++step) {
    const std::string before = receiver.events();
    const Outcome outcome = desktop
                                .start_macro(
                                    "wait until find_color([255, 0, 255]) != nowhere Location spot = find_color([255, "
                                    "0, 255]) + [1, 1] * " +
                                    std::to_string(step) + " click left spot print spot")
                                ->wait();
    if (outcome.status == 0) {
      ++landed;
      EXPECT_EQ(to_text(corner + receiver.pointer(scale)) + "\n", outcome.output);
      EXPECT_TRUE((Region{400, 200, 8, 8}.contains(receiver.pointer())));
    } else {
      EXPECT_THAT(outcome.errors, HasSubstr("scale"));
    }
    EXPECT_EQ(receiver.events() != before, outcome.status == 0);
  }
  return landed;
}

TEST(KwinMonitors, AClickOnAScaledMonitorLandsOnItsPixelOrIsAnError) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.monitors = {{1280, 800, 1.25}, {1280, 800, 2}}});
  EXPECT_GE(clicks_that_land(*desktop, Receiver(*desktop, {.size = "0"}), 1.25, {0, 0}, 5), is_kwin_6() ? 5 : 4);
  EXPECT_GE(clicks_that_land(*desktop, Receiver(*desktop, {.size = "1"}), 2, {2048, 0}, 2), is_kwin_6() ? 2 : 1);
}

TEST(KwinSetup, NothingIsSentWithoutItAndRemovingUndoesIt) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop();
  const Receiver receiver(*desktop, {.is_x11 = true});
  EXPECT_EQ(run_sindarin({"setup", "--remove", "--yes"}, desktop->setting()).status, 0);
  EXPECT_TRUE(eventually([&] { return run_sindarin({"doctor"}, desktop->setting()).status != 0; }));
  const Outcome refused = desktop->start_macro("key 'a'")->wait();
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.errors, HasSubstr("sindarin setup"));

  const Outcome declined = run_sindarin({"setup"}, desktop->setting());
  EXPECT_THAT(declined.output, AllOf(HasSubstr("read the screen"), HasSubstr(".local/share/applications")));
  EXPECT_EQ(desktop->start_macro("key 'a'")->wait().status, 3);
  EXPECT_EQ(receiver.events(), "");

  EXPECT_THAT(run_sindarin({"setup", "--yes"}, desktop->setting()).output, HasSubstr("Macros can now run"));
  run_on(*desktop, "key 'a'");
  EXPECT_TRUE(eventually([&] { return receiver.text() == "a"; }));
}

}  // namespace
}  // namespace sindarin::test
