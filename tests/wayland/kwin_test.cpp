#include <csignal>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "base/values/key.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Kwin = WaylandTest;

// Skips the shared tests that ask for what KWin cannot do. Each has a test here for what must happen instead.
class KwinDifferences final : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    const std::map<std::string, std::string> instead = {
        {"EachChangeIsReportedOnceOrSilenceIsNotTrusted/real", "AChangeIsSeenThoughKwinTellsOfNone"},
        {"EveryKeyGoesDownAndComesUp/real", "EveryKeyOfTheLayoutGoesDownAndComesUp"},
        {"TypingKeepsToItsCountAndLeavesHeldKeysHeld/real", "TypingLeavesHeldKeysHeld"},
        {"TextArrivesExactlyInNativeAndX11Programs",
         "TextOfTheLayoutArrivesExactlyAndOtherTextIsAnErrorThatNamesPaste"},
        {"TextArrivesExactlyOnASpanishKeyboardWithCapsLockOn", "TextFollowsTheLayoutInUseAndCapsLock"},
        {"KeysClicksAndTheWheelArrive", "KeysAndClicksArriveAndNativeProgramsGetTheWheelAsSmoothScrolling"},
        {"AClickLandsOnThePixelThatWasFoundAtAnyScale", "AClickOnAScaledMonitorLandsOnItsPixelOrIsAnError"},
        {"PauseStopsWhileAGameInhibitsShortcuts", "NothingIsSentToAGameThatInhibitsShortcuts"},
    };
    const auto found = instead.find(test.name());
    if (found != instead.end() && environment_variable("SINDARIN_COMPOSITOR") == "kwin")
      GTEST_SKIP() << "KWin differs: see " << found->second;
  }
};
const bool are_differences_known = (testing::UnitTest::GetInstance()->listeners().Append(new KwinDifferences), true);

std::string ask_kwin(const HeadlessDesktop& desktop, const std::string& path, const std::string& method,
                     const Words& arguments) {
  Words command = {"gdbus", "call", "--session", "--dest=org.kde.KWin", "--object-path=" + path, "--method=" + method};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const Outcome outcome = Process(command, desktop.setting()).wait();
  EXPECT_EQ(outcome.errors, "");
  return outcome.output;
}

std::string ask_kglobalaccel(const HeadlessDesktop& desktop, const std::string& method, const Words& arguments) {
  return ask_kwin(desktop, "/kglobalaccel", "org.kde.KGlobalAccel." + method, arguments);
}

bool has_our_shortcuts(const HeadlessDesktop& desktop) {
  return ask_kglobalaccel(desktop, "allActionsForComponent", {"['sindarin', '', '', '']"}).find("sindarin") !=
         std::string::npos;
}

// One of the user's own, by Qt's number for the key.
class UsersShortcut {
 public:
  UsersShortcut(const HeadlessDesktop& desktop, int key) : desktop_(desktop), key_(std::to_string(key)) {
    ask_kglobalaccel(desktop, "doRegister", {identity});
    ask_kglobalaccel(desktop, "setShortcutKeys", {identity, "[([" + key_ + ", 0, 0, 0],)]", "6"});
  }
  ~UsersShortcut() {
    EXPECT_THAT(ask_kglobalaccel(desktop_, "shortcutKeys", {identity}), HasSubstr(key_));
    ask_kglobalaccel(desktop_, "unregister", {"player", "play"});
  }
  UsersShortcut(const UsersShortcut&) = delete;
  UsersShortcut& operator=(const UsersShortcut&) = delete;

 private:
  static constexpr const char* identity = "['player', 'play', 'Player', 'Play']";
  const HeadlessDesktop& desktop_;
  std::string key_;
};

void inhibit(HeadlessDesktop& desktop, const Receiver& game) {
  game.inhibit_shortcuts();
  std::ignore = game.report();
  desktop.allow_inhibitor([&] { return game.has_focus(); });
}

TEST_F(Kwin, NothingIsSentToAGameThatInhibitsShortcuts) {
  const Receiver game(desktop, {});
  inhibit(desktop, game);
  const Point pointer = game.pointer();
  for (const char* script : {"key 'a'", "type \"a\"", "click left [7, 7]", "mousemove [7, 7]", "scroll down 1"}) {
    const Outcome outcome = desktop.start_macro(script)->wait();
    EXPECT_EQ(outcome.status, 3) << script;
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("would not hear the stop key"), HasSubstr("private desktop")));
  }
  EXPECT_THAT(game.events(), testing::MatchesRegex("(\\+Shop -Shop ?)+"));
  EXPECT_EQ(game.pointer(), pointer);
}

TEST_F(Kwin, AGameThatStartsToInhibitShortcutsEndsTheRunWithNothingHeld) {
  const Receiver game(desktop, {});
  const std::unique_ptr<Process> macro = start_holding(desktop, game);
  inhibit(desktop, game);
  EXPECT_EQ(macro->wait().status, 3);
  EXPECT_THAT(macro->errors(), HasSubstr("would not hear the stop key"));
  EXPECT_FALSE(game.holds_anything()) << game.events();
}

TEST_F(Kwin, NothingIsSentWhileShortcutsAreBlocked) {
  const Receiver game(desktop, {});
  ask_kglobalaccel(desktop, "blockGlobalShortcuts", {"true"});
  const std::unique_ptr<Process> macro = desktop.start_macro("print \"on\" key 'a' wait 600 sec");
  // Where a new shortcut is not blocked, it is the stop key that must work.
  EXPECT_TRUE(eventually([&] { return macro->has_ended() || !game.text().empty(); }));
  const bool has_sent = !game.text().empty();
  if (has_sent) desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, has_sent ? 130 : 3);
  ask_kglobalaccel(desktop, "blockGlobalShortcuts", {"false"});

  const std::unique_ptr<Process> holding = start_holding(desktop, game);
  ask_kglobalaccel(desktop, "blockGlobalShortcuts", {"true"});
  EXPECT_EQ(holding->wait().status, 3);
  ask_kglobalaccel(desktop, "blockGlobalShortcuts", {"false"});
}

TEST_F(Kwin, HoldingCtrlEndsTheRunUnlessTheStopKeyIsHeardUnderIt) {
  const Receiver receiver(desktop, {});
  const std::string script = "keypress 'ctrl' wait 1500 msec print \"held\" wait 600 sec";
  const Outcome outcome = desktop.start_macro("keypress 'ctrl' wait 600 sec")->wait();
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("another stop key"));
  EXPECT_FALSE(receiver.holds_anything());

  const std::unique_ptr<Process> macro = desktop.start_macro(script, {"--stop-key", "scrolllock"});
  macro->await_output("held");
  desktop.user_tap(KEY_SCROLLLOCK);
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(Kwin, AMacroThatKeepsPressingCtrlLeavesPauseHeardMostOfTheTime) {
  const Receiver receiver(desktop, {});
  const auto start = std::chrono::steady_clock::now();
  run_on(desktop, "repeat 4 { keypress 'ctrl' wait 400 msec keyrelease 'ctrl' }");
  // Each of the first three is made up for five times over, less the second that is allowed at once.
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(5));
  EXPECT_EQ(receiver.events(), repeated("+Control_L -Control_L ", 3) + "+Control_L -Control_L");
}

TEST_F(Kwin, AFrozenKwinDoesNotHoldUpAStopAndIsLeftWithNothingDown) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro = start_holding(desktop, receiver);
  const std::string answer = Process({"gdbus", "call", "--session", "--dest=org.freedesktop.DBus", "--object-path=/",
                                      "--method=org.freedesktop.DBus.GetConnectionUnixProcessID", "org.kde.KWin"},
                                     desktop.setting())
                                 .wait()
                                 .output;
  const pid_t kwin = std::stoi(answer.substr(answer.find(' ')));
  kill(kwin, SIGSTOP);
  macro->signal(SIGINT);
  EXPECT_TRUE(eventually([&] { return macro->has_ended(); }));
  kill(kwin, SIGCONT);
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything() && !has_our_shortcuts(desktop); }))
      << receiver.events();
}

TEST_F(Kwin, PauseStopsUnderEveryCombinationOfModifiersButCtrlAlone) {
  const Receiver receiver(desktop, {});
  constexpr std::array modifiers = {KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_LEFTALT, KEY_LEFTMETA};
  for (unsigned held = 2; held < 16; ++held) {
    const std::unique_ptr<Process> macro = desktop.start_macro("print \"on\" wait 600 sec");
    macro->await_output("on");
    for (const bool is_down : {true, false}) {
      for (std::size_t index = 0; index < modifiers.size(); ++index) {
        if (((held >> index) & 1U) != 0) desktop.user_key(modifiers.at(index), is_down);
      }
      desktop.user_key(KEY_PAUSE, is_down);
    }
    ASSERT_EQ(macro->wait().status, 130) << held;
  }
}

TEST_F(Kwin, TheUsersOwnShortcutIsNeverTaken) {
  constexpr int qt_pause = 0x01000008;
  constexpr int qt_shift = 0x02000000;
  const Receiver receiver(desktop, {});
  {
    const UsersShortcut users(desktop, qt_pause);
    const Outcome outcome = desktop.start_macro("key 'a'")->wait();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("--stop-key"));
    EXPECT_THAT(desktop.start_macro("on key 'pause' { beep }", {"--stop-key", "scrolllock"})->wait().errors,
                HasSubstr("already has"));
    EXPECT_EQ(receiver.events(), "");
  }
  const UsersShortcut users(desktop, qt_shift | qt_pause);
  run_on(desktop, "key 'a'");
  EXPECT_THAT(desktop.start_macro("keypress 'shift' wait 600 sec")->wait().errors, HasSubstr("another stop key"));
}

TEST_F(Kwin, NoShortcutOrScriptOutlastsTheLastMacro) {
  const Receiver receiver(desktop, {.title = "Game"});
  const auto scripts = [&] { return ask_kwin(desktop, "/", "org.freedesktop.DBus.Introspectable.Introspect", {}); };
  const std::string before = scripts();
  const std::string script = "attach \"Game\" key 'a' on key 'F7' { print \"heard\" } print \"on\"";
  const std::array macros = {desktop.start_macro(script), desktop.start_macro(script), desktop.start_macro(script)};
  for (const auto& macro : macros) macro->await_output("on");
  EXPECT_NE(scripts(), before);
  macros[0]->signal(SIGKILL);
  macros[1]->signal(SIGTERM);
  macros[1]->wait();
  desktop.user_tap(KEY_F7);
  macros[2]->await_output("heard");
  EXPECT_TRUE(has_our_shortcuts(desktop));
  macros[2]->signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return !has_our_shortcuts(desktop) && scripts() == before; }));
  EXPECT_THAT(desktop.home().read(".config/kglobalshortcutsrc"), Not(HasSubstr("_k_session")));
}

TEST_F(Kwin, TheMacrosOwnHeldPauseDoesNotRepeatIntoAStop) {
  const Receiver receiver(desktop, {});
  EXPECT_EQ(run_on(desktop, "keypress 'pause' wait 1 sec print \"on\""), "on\n");
  EXPECT_EQ(receiver.events(), "+Pause -Pause");
}

TEST_F(Kwin, EveryKeyOfTheLayoutGoesDownAndComesUp) {
  const Receiver receiver(desktop, {});
  std::vector<Key> keys = named_keys();
  std::erase_if(keys, is_on_mouse);
  keys.insert(keys.end(), {Key{U'a'}, Key{U'+'}, Key{U'ñ'}, Key::CapsLock, Key::NumLock, Key::ScrollLock});
  std::string lacking;
  for (const Key key : keys) {
    const std::string before = receiver.events();
    const Outcome outcome = desktop.start_macro("key '" + key_name(key) + "'")->wait();
    if (outcome.status != 0) {
      EXPECT_THAT(outcome.errors, HasSubstr("layout"));
      add_to_list(lacking, key_name(key), " ");
    }
    EXPECT_EQ(receiver.events() != before, outcome.status == 0) << key_name(key);
    EXPECT_FALSE(receiver.holds_anything()) << key_name(key);
  }
  EXPECT_EQ(lacking,
            "clear deadgrave deadacute deadcircumflex deadtilde deaddiaeresis numpad, "
            "f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 ñ");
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

TEST(KwinLayout, TextFollowsTheLayoutInUseAndCapsLock) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.layout = "us,es"});
  const Receiver receiver(*desktop, {});
  run_on(*desktop, "type \"@;\"");
  ask_kwin(*desktop, "/Layouts", "org.kde.KeyboardLayouts.setLayout", {"1"});
  run_on(*desktop, "type \"@;ñ¿€\"");
  desktop->user_tap(KEY_CAPSLOCK);
  run_on(*desktop, "type \"aZÑ@\"");
  EXPECT_EQ(receiver.text(), "@;@;ñ¿€aZÑ@");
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
      desktop.start_macro("on key 'F7' { print \"down\" } on key 'F8' { print \"end\" } print \"on\"");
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
  EXPECT_GE(clicks_that_land(*desktop, Receiver(*desktop, {.size = "0"}), 1.25, {0, 0}, 5), 4);
  EXPECT_GE(clicks_that_land(*desktop, Receiver(*desktop, {.size = "1"}), 2, {2048, 0}, 2), 1);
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
