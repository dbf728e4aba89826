#include <csignal>

#include "base/text/text.hpp"
#include "wayland/headless_kwin.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using KwinStop = WaylandTest;

// As Plasma 5 comes: Xwayland gets no key while a native window is in front.
class KwinWithoutEavesdropping : public testing::Test {
 protected:
  std::unique_ptr<HeadlessDesktop> own = start_kwin_eavesdropping("None");
  HeadlessDesktop& desktop = *own;
};

// As Plasma 6 comes, and as Plasma 5 can be set.
class KwinEavesdropping : public testing::Test {
 protected:
  std::unique_ptr<HeadlessDesktop> own = is_kwin_6() ? start_desktop() : start_kwin_eavesdropping("All");
  HeadlessDesktop& desktop = *own;
};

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
  desktop.allow_inhibitor(game);
}

TEST_F(KwinWithoutEavesdropping, NothingIsSentToAGameThatInhibitsShortcuts) {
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

TEST_F(KwinWithoutEavesdropping, AGameThatStartsToInhibitShortcutsEndsTheRunWithNothingHeld) {
  const Receiver game(desktop, {});
  const std::unique_ptr<Process> macro = start_holding(desktop, game);
  inhibit(desktop, game);
  EXPECT_EQ(macro->wait().status, 3);
  EXPECT_THAT(macro->errors(), HasSubstr("would not hear the stop key"));
  EXPECT_FALSE(game.holds_anything()) << game.events();
}

TEST_F(KwinWithoutEavesdropping, NothingIsSentWhileShortcutsAreBlocked) {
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

TEST_F(KwinWithoutEavesdropping, HoldingCtrlEndsTheRunUnlessTheStopKeyIsHeardUnderIt) {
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

TEST_F(KwinWithoutEavesdropping, AMacroThatKeepsPressingCtrlLeavesPauseHeardMostOfTheTime) {
  const Receiver receiver(desktop, {});
  const auto start = std::chrono::steady_clock::now();
  run_on(desktop, "repeat 4 { keypress 'ctrl' wait 400 msec keyrelease 'ctrl' }");
  // Each of the first three is made up for five times over, less the second that is allowed at once.
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(5));
  EXPECT_EQ(receiver.events(), repeated("+Control_L -Control_L ", 3) + "+Control_L -Control_L");
}

TEST_F(KwinStop, AFrozenKwinDoesNotHoldUpAStopAndIsLeftWithNothingDown) {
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

// Each of the four is a bit, and Ctrl is the lowest.
void expect_pause_to_stop(HeadlessDesktop& desktop, unsigned first_combination) {
  constexpr std::array modifiers = {KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_LEFTALT, KEY_LEFTMETA};
  for (unsigned held = first_combination; held < 16; ++held) {
    const std::unique_ptr<Process> macro = desktop.start_macro("print \"on\" wait 600 sec");
    macro->await_output("on");
    for (const bool is_down : {true, false}) {
      for (std::size_t index = 0; index < modifiers.size(); ++index) {
        if (((held >> index) & 1U) != 0) desktop.user_key(modifiers.at(index), is_down);
      }
      desktop.user_key(KEY_PAUSE, is_down);
    }
    ASSERT_TRUE(eventually([&] { return macro->has_ended(); })) << held;
    ASSERT_EQ(macro->wait().status, 130) << held;
  }
}

TEST_F(KwinStop, PauseStopsUnderEveryCombinationOfModifiersButCtrlAloneOnPlasma5) {
  const Receiver receiver(desktop, {});
  expect_pause_to_stop(desktop, is_kwin_6() ? 1 : 2);
}

TEST_F(KwinStop, ATapOfAModifierIsNotTakenForTheStopKey) {
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro = desktop.start_macro(R"(on key 'F7' { print "heard" exit } print "on")");
  macro->await_output("on");
  for (const int key : {KEY_LEFTSHIFT, KEY_LEFTALT, KEY_LEFTCTRL, KEY_F7}) desktop.user_tap(key);
  EXPECT_EQ(macro->wait().status, 0);
}

void expect_playable_under_inhibitor(HeadlessDesktop& desktop, const Receiver& game) {
  inhibit(desktop, game);
  desktop.user_key(KEY_LEFTMETA, true);
  desktop.user_tap(KEY_D);
  desktop.user_key(KEY_LEFTMETA, false);
  ASSERT_TRUE(eventually([&] { return game.text() == "d" && !game.holds_anything(); }));
  const std::string before = game.events();
  const std::unique_ptr<Process> macro = desktop.start_macro(R"(
    type "aB" click left [7, 7] key 'pause' keypress 'ctrl' wait 1500 msec print "held" wait 600 sec)");
  macro->await_output("held");
  // The game gets one probe.
  EXPECT_EQ(game.events().substr(before.size()),
            " +Shop -Shop +a -a +Shift_L +B -B -Shift_L +button1 -button1 +Pause -Pause +Control_L");
  desktop.user_tap(KEY_PAUSE);
  ASSERT_TRUE(eventually([&] { return macro->has_ended(); }));
  EXPECT_EQ(macro->wait().status, 130);

  for (const Words& options : {Words{}, Words{"--private-desktop=hidden"}}) {
    const std::unique_ptr<Process> idle = desktop.start_macro("print \"on\" wait 600 sec", options);
    idle->await_output("on");
    desktop.user_tap(KEY_PAUSE);
    ASSERT_TRUE(eventually([&] { return idle->has_ended(); }));
    EXPECT_EQ(idle->wait().status, 130);
  }
}

TEST_F(KwinEavesdropping, AGameThatInhibitsShortcutsCanBePlayedAndStopped) {
  expect_playable_under_inhibitor(desktop, Receiver(desktop, {}));
}

TEST_F(KwinWithoutEavesdropping, APrivateDesktopSaysHowElseToStopIt) {
  EXPECT_THAT(desktop.start_macro("key 'a'", {"--private-desktop=hidden"})->wait().errors, HasSubstr("Ctrl+C"));
}

TEST_F(KwinWithoutEavesdropping, AnX11GameThatGrabsTheKeyboardCanBePlayedAndStopped) {
  expect_playable_under_inhibitor(desktop, Receiver(desktop, {.is_x11 = true}));
}

TEST_F(KwinWithoutEavesdropping, PauseStopsUnderEveryCombinationOfModifiersInAnX11Game) {
  const Receiver game(desktop, {.is_x11 = true});
  expect_pause_to_stop(desktop, 1);
}

TEST_F(KwinWithoutEavesdropping, DoctorSaysWhereTheStopKeyIsNotHeard) {
  EXPECT_THAT(run_sindarin({"doctor"}, desktop.setting()).output, HasSubstr("Legacy X11 App Support"));
}

TEST_F(KwinEavesdropping, CtrlMayBeHeldSincePauseIsHeardUnderIt) {
  EXPECT_THAT(run_sindarin({"doctor"}, desktop.setting()).output, Not(HasSubstr("Legacy X11 App Support")));
  const Receiver receiver(desktop, {});
  const std::unique_ptr<Process> macro =
      desktop.start_macro("keypress 'ctrl' wait 1500 msec print \"held\" wait 600 sec");
  macro->await_output("held");
  desktop.user_tap(KEY_PAUSE);
  ASSERT_TRUE(eventually([&] { return macro->has_ended(); }));
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(KwinEavesdropping, EachPressOfThePauseKeyCountsOnce) {
  const Receiver game(desktop, {});
  const std::unique_ptr<Process> macro = desktop.start_macro("keypress 'w' wait 600 sec", {"--pause-key", "F8"});
  for (const bool is_inhibited : {false, true}) {
    ASSERT_TRUE(eventually([&] { return game.holds_anything(); }));
    if (is_inhibited) inhibit(desktop, game);
    desktop.user_tap(KEY_F8);
    ASSERT_TRUE(eventually([&] { return !game.holds_anything(); }));
    run_on(desktop, "wait 300 msec");
    EXPECT_FALSE(game.holds_anything());
    desktop.user_tap(KEY_F8);
  }
  EXPECT_TRUE(eventually([&] { return game.holds_anything(); }));
}

TEST_F(KwinStop, AMacroWaitsWhileTheUserIsInTheWindowSwitcher) {
  for (const std::string step : {"key 'a'", "click left here", "scroll down 1"}) {
    const Receiver other(desktop, {.title = "Other"});
    const Receiver game(desktop, {.title = "Game"});
    const std::unique_ptr<Process> macro = desktop.start_macro(
        R"(attach "Game" mousemove [90, 90] print "on" repeat 100000 { )" + step + " wait 20 msec }");
    macro->await_output("on");
    desktop.user_key(KEY_LEFTALT, true);
    desktop.user_tap(KEY_TAB);
    run_on(desktop, "wait 1500 msec");
    desktop.user_key(KEY_LEFTALT, false);
    ASSERT_TRUE(eventually([&] { return other.has_focus(); }));
    run_on(desktop, "wait 200 msec");
    EXPECT_THAT(other.events(), Not(testing::ContainsRegex("\\+a|button|down")));
    EXPECT_FALSE(macro->has_ended()) << step << macro->errors();
  }
}

TEST_F(KwinStop, TheUsersOwnShortcutIsNeverTaken) {
  constexpr int qt_pause = 0x01000008;
  constexpr int qt_shift = 0x02000000;
  const Receiver receiver(desktop, {});
  {
    const UsersShortcut users(desktop, qt_pause);
    const Outcome outcome = desktop.start_macro("key 'a'")->wait();
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, HasSubstr("--stop-key"));
    EXPECT_EQ(desktop.start_macro("key 'a'", {"--private-desktop=hidden"})->wait().status, 0);
    EXPECT_THAT(desktop.start_macro("on key 'pause' { beep }", {"--stop-key", "scrolllock"})->wait().errors,
                HasSubstr("already has"));
    EXPECT_EQ(receiver.events(), "");
  }
  const UsersShortcut users(desktop, qt_shift | qt_pause);
  run_on(desktop, "key 'a'");
  EXPECT_THAT(desktop.start_macro("keypress 'shift' wait 600 sec")->wait().errors, HasSubstr("another stop key"));
}

TEST_F(KwinStop, NoShortcutOrScriptOutlastsTheLastMacro) {
  const Receiver receiver(desktop, {.title = "Game"});
  const auto scripts = [&] {
    return ask_kwin(desktop, is_kwin_6() ? "/Scripting" : "/", "org.freedesktop.DBus.Introspectable.Introspect", {});
  };
  const std::string before = scripts();
  const std::string script = R"(attach "Game" key 'a' on key 'F7' { print "heard" } print "on")";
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

TEST_F(KwinStop, TheMacrosOwnHeldPauseDoesNotRepeatIntoAStop) {
  const Receiver receiver(desktop, {});
  EXPECT_EQ(run_on(desktop, "keypress 'pause' wait 1 sec print \"on\""), "on\n");
  EXPECT_EQ(receiver.events(), "+Pause -Pause");
}

}  // namespace
}  // namespace sindarin::test
