#include <cmath>
#include <csignal>

#include "desktop/wayland/sway/ledger.hpp"
#include "support/files.hpp"
#include "wayland/headless_sway.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

std::unique_ptr<Process> start_ready(const HeadlessDesktop& desktop, const std::string& script, Words options = {}) {
  std::unique_ptr<Process> macro = desktop.start_macro(script + "\nprint \"ready\" wait 600 sec", std::move(options));
  macro->await_output("ready");
  return macro;
}

// For a binding that comes or goes in the background, so that the first presses may miss it.
[[nodiscard]] bool taps_until(HeadlessDesktop& desktop, int code, const std::function<bool()>& holds) {
  return eventually([&] {
    desktop.user_tap(code);
    return holds();
  });
}

void reload(const HeadlessSway& sway) {
  sway.command("mode passing bindsym Escape nop; mode passing; reload");
  // sway does it after it has answered, and it ends every mode.
  EXPECT_TRUE(eventually([&] { return sway.ask("get_binding_state").at("name") == "default"; }));
}

void expect_pause_stops(HeadlessDesktop& desktop, Process& macro) {
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro.wait().status, 130) << macro.errors();
}

TEST(SwayBindings, TheUsersOwnMakeWayForTheStopKeyAndAreThereAgainAfterwards) {
  HeadlessSway sway({}, R"(
    bindsym Pause exec echo plain >> "$HOME/heard"
    bindcode --locked --inhibited Shift+127 exec echo shifted >> "$HOME/heard")");
  for (const bool is_shifted : {false, true}) {
    const std::unique_ptr<Process> macro = start_ready(sway, "");
    if (is_shifted) sway.user_key(KEY_LEFTSHIFT, true);
    expect_pause_stops(sway, *macro);
    sway.user_tap(KEY_PAUSE);
    const std::string expected = is_shifted ? "plain\nshifted\n" : "plain\n";
    EXPECT_TRUE(eventually([&] { return sway.home().read("heard") == expected; })) << sway.home().read("heard");
  }
}

TEST(SwayBindings, KeysThatTheConfigurationKeepsAreRefused) {
  const Folder included;
  included.write("keys.conf", "bindsym {\n  --no-repeat $mod+$down \\\n nop\n}\n");
  const HeadlessSway sway({}, "set $mod Mod1\nset $down J\nbindsym --input-device=1:1:pad F9 nop\ninclude " +
                                  included.path().string() + "/*.conf");
  const Outcome hotkey = sway.start_macro("on key 'alt'+'j' { beep }")->wait();
  EXPECT_THAT(hotkey.errors, HasSubstr("already has the hotkey"));
  const Outcome stop_key = sway.start_macro("key 'a'", {"--stop-key", "F9"})->wait();
  EXPECT_NE(stop_key.status, 0);
  EXPECT_THAT(stop_key.errors, HasSubstr("--stop-key"));
}

TEST(SwayBindings, TheStopKeyIsHeardInEveryModeAndGroupAndAfterAReload) {
  HeadlessSway sway({.layout = "us,ru"}, R"(
    mode "(l) lock, it's; exit" bindsym Escape mode default
    mode 'say "$$x"' bindsym Escape mode default
    bindsym F1 mode "(l) lock, it's; exit")");
  const nlohmann::json modes = sway.ask("get_binding_modes");
  std::unique_ptr<Process> macro = start_ready(sway, "");
  sway.user_tap(KEY_F1);
  ASSERT_NE(sway.ask("get_binding_state").at("name"), "default");
  sway.user_group(1);
  expect_pause_stops(sway, *macro);
  EXPECT_EQ(sway.ask("get_binding_modes"), modes);

  sway.user_group(0);
  const Receiver receiver(sway, {});
  macro = start_ready(sway, "on key 'F6' { type \"日\" }\ntype \"日\"");
  reload(sway);
  EXPECT_TRUE(taps_until(sway, KEY_F6, [&] { return receiver.text().starts_with("日日"); })) << receiver.events();
  expect_pause_stops(sway, *macro);
}

TEST(SwayBindings, AHotkeyLastsUntilTheLastMacroThatWantsItHasGone) {
  HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {});
  const std::string script = "on key 'F6' { print \"heard\" }";
  const std::unique_ptr<Process> first = start_ready(sway, script);
  const std::unique_ptr<Process> second = start_ready(sway, script);
  run_on(sway, "on key 'F6' { beep } exit");
  sway.user_tap(KEY_F6);
  first->await_output("heard");
  second->await_output("heard");
  first->signal(SIGKILL);
  first->wait();
  sway.user_tap(KEY_F6);
  second->await_output("heard\nheard");
  EXPECT_EQ(receiver.events(), "");
  second->signal(SIGKILL);
  EXPECT_TRUE(taps_until(sway, KEY_F6, [&] { return receiver.events().ends_with("+F6 -F6"); }));
}

TEST(SwayBindings, AMacroThatEndsWithoutItsTurnHasTheOthersBindAgain) {
  HeadlessSway sway;
  const std::unique_ptr<Process> staying = start_ready(sway, "");
  const std::unique_ptr<Process> ending = start_ready(sway, "");
  // What the one that ends could do to one that starts at that very moment.
  sway.command("unbindcode --locked --inhibited --no-repeat Group1+" + std::to_string(KEY_PAUSE + 8));
  {
    const wayland::sway::Ledger ledger(sway.setting().environment.at("SWAYSOCK"));
    const wayland::sway::Ledger::Turn turn(ledger);
    ending->signal(SIGINT);
    EXPECT_EQ(ending->wait().status, 130);
  }
  EXPECT_TRUE(taps_until(sway, KEY_PAUSE, [&] { return staying->has_ended(); }));
}

TEST(SwayStop, AFrozenSwayHoldsUpNoStopAndIsClearedUpWhenItThaws) {
  HeadlessSway sway;
  const Receiver receiver(sway, {});
  const std::unique_ptr<Process> macro = start_holding(sway, receiver);
  sway.process().signal(SIGSTOP);
  macro->signal(SIGINT);
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_THAT(macro->errors(), HasSubstr("stopped by the user"));
  sway.process().signal(SIGCONT);
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); })) << receiver.events();
  EXPECT_TRUE(taps_until(sway, KEY_PAUSE, [&] { return receiver.events().ends_with("+Pause -Pause"); }));
}

TEST(SwayStop, PausingLetsGoOfAButtonWhosePlaceIsNotKnown) {
  HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {});
  const std::unique_ptr<Process> macro =
      start_ready(sway, "mousemove [90, 90] mousepress left mousemove by [5, 5]", {"--pause-key", "F8"});
  sway.user_tap(KEY_F8);
  EXPECT_TRUE(eventually([&] { return receiver.events() == "+button1 -button1"; })) << receiver.events();
  sway.user_tap(KEY_F8);
  EXPECT_TRUE(eventually([&] { return receiver.holds_anything(); })) << macro->errors();
  expect_pause_stops(sway, *macro);
}

TEST(SwayKeys, AMacroTypesInTheUsersGroupAndIsNotMisledByAnothersKeymap) {
  HeadlessSway sway({.layout = "us,ru"});
  const Receiver receiver(sway, {});
  sway.user_group(1);
  // This one takes every spare key, and its keymap is the last that programs have had.
  const std::string many = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ";
  const std::unique_ptr<Process> other = start_ready(sway, "type \"" + many + "\"");
  run_on(sway, "type \"Жук 日本 az\"");
  EXPECT_EQ(receiver.text(), many + "Жук 日本 az");
  expect_pause_stops(sway, *other);
  EXPECT_THAT(run_sindarin({"doctor"}, sway.setting()).output, HasSubstr("Russian"));
}

TEST(SwayKeys, KeysKeepTheirPlacesOnTheUsersKeyboardWhateverOthersAreGiven) {
  const HeadlessSway sway({.layout = "fr"}, "input * xkb_layout us");
  const Receiver receiver(sway, {});
  // The second finds the seat as the first has left it.
  for (int run = 0; run < 2; ++run) {
    const std::unique_ptr<Process> macro = start_ready(sway, "key 'b' key 'c' keypress 'a'");
    EXPECT_EQ(receiver.report().at("held"), nlohmann::json::array({KEY_Q + 8}));
    macro->signal(SIGINT);
    macro->wait();
  }
}

TEST(SwayKeys, TextAndAHotkeysKeysWaitForTheUsersModifiersInAnX11Program) {
  HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {.is_x11 = true});
  const std::unique_ptr<Process> macro = start_ready(sway, R"(
    on key 'ctrl'+'F6' { within 100 msec key 'x'  within 100 msec type "y"  print "tried"  type "aB" })");
  sway.user_key(KEY_LEFTCTRL, true);
  ASSERT_TRUE(eventually([&] { return receiver.holds_anything(); }));
  sway.user_tap(KEY_F6);
  macro->await_output("tried");
  sway.user_key(KEY_LEFTCTRL, false);
  EXPECT_TRUE(eventually([&] { return receiver.text().ends_with("aB"); }));
  EXPECT_EQ(receiver.text(), "aB");
  expect_pause_stops(sway, *macro);
}

TEST(SwayKeys, AKeyOfTheUsersNeverLosesAnX11ProgramsSpareKeysInSilence) {
  HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {.is_x11 = true});
  // Before them, it only has them wait.
  std::unique_ptr<Process> macro = start_ready(sway, R"(on key 'F6' { type "ñ" print "typed" }  type "a")");
  sway.user_tap(KEY_1);
  sway.user_tap(KEY_F6);
  macro->await_output("typed");
  EXPECT_EQ(receiver.text(), "a1ñ");
  // It reads the keymap as Wine does.
  const Outcome keymap = Process({"xkbcomp", sway.setting().environment.at("DISPLAY"), "-"}, sway.setting()).wait();
  EXPECT_NE(keymap.output.find("ntilde"), std::string::npos) << keymap.errors;
  expect_pause_stops(sway, *macro);

  macro = sway.start_macro("type \"" + repeated("ñ", 20'000) + "\"");
  // One that falls between two batches does no harm, so the user tries again each time that the text goes on.
  std::size_t length = receiver.text().size();
  EXPECT_TRUE(eventually([&] {
    if (receiver.text().size() > length) {
      sway.user_tap(KEY_1);
      length = receiver.text().size();
    }
    return macro->has_ended();
  }));
  EXPECT_THAT(macro->errors(), HasSubstr("some may be missing"));
}

TEST(SwayPointer, AButtonThatIsHeldThroughAReloadStillComesUp) {
  HeadlessSway sway;
  const Receiver receiver(sway, {});
  const std::unique_ptr<Process> macro = start_ready(sway, "mousemove [90, 90] mousepress left");
  reload(sway);
  EXPECT_TRUE(taps_until(sway, KEY_PAUSE, [&] { return macro->has_ended(); }));
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); })) << receiver.events();
}

TEST(SwayPointer, ItIsFoundWhereTheUserLeftItAndTheNextClickStillArrives) {
  HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {});
  run_on(sway, "mousemove [100, 100]");
  sway.user_move_by({23, 45});
  EXPECT_EQ(run_on(sway, "print pointer() click left here"), "[123,145]\n");
  EXPECT_EQ(receiver.events(), "+button1 -button1");

  sway.user_button(BTN_LEFT, true);
  const Outcome hidden = sway.start_macro("print pointer()")->wait();
  sway.user_button(BTN_LEFT, false);
  EXPECT_EQ(hidden.status, 1);
  EXPECT_THAT(hidden.errors, HasSubstr("does not tell where the pointer is"));
}

TEST(SwayPointer, AClickIsOnItsPixelInAWindowThatIsCentredOnHalfOfOne) {
  const HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {.title = "Odd", .size = "301x201"});
  EXPECT_EQ(run_on(sway, R"(attach "Odd" click left [40, 50] print pointer())"), "[40,50]\n");
  EXPECT_EQ(receiver.pointer(), (Point{40, 50}));
}

TEST(SwayPointer, AClickIsOnItsPixelInAWindowThatWasDraggedByAFraction) {
  HeadlessSway sway({}, "floating_modifier Mod4");
  const Receiver receiver(sway, {.title = "Game", .size = "300x200"});
  sway.command("border normal");
  run_on(sway, "mousemove [400, 300]");
  sway.user_key(KEY_LEFTMETA, true);
  sway.user_button(BTN_LEFT, true);
  sway.command("seat - cursor set 421 331");  // From a quarter past a pixel, so by three quarters more.
  sway.user_move_by({1, 1});
  sway.user_button(BTN_LEFT, false);
  sway.user_key(KEY_LEFTMETA, false);
  const std::string place = run_on(sway, "print front_window().region");
  EXPECT_EQ(run_on(sway, R"(attach "Game" click left [40, 50] detach print front_window().region)"), place);
  EXPECT_EQ(receiver.pointer(), (Point{40, 50}));
}

TEST(SwayPointer, AClickFromOutsideReachesEachNewX11Window) {
  const HeadlessDesktop& sway = shared_desktop();
  for (int window = 0; window < 3; ++window) {
    const Receiver receiver(sway, {.title = "New", .size = "300x200", .is_x11 = true});
    run_on(sway, R"(attach "New" click left [40, 50] detach mousemove [5, 5])");
    EXPECT_TRUE(eventually([&] { return receiver.events() == "+button1 -button1"; })) << receiver.events();
  }
}

TEST(SwayPointer, AConfigurationThatWouldMisplaceClicksIsAnError) {
  const HeadlessSway sway({}, "input type:pointer {\n  map_to_region 0 0 100 100\n}");
  EXPECT_THAT(sway.start_macro("click left [300, 300]")->wait().errors, HasSubstr("map_to_region"));
}

TEST(SwayScreen, PixelsChangesAndClicksAgreeOnATurnedOrMirroredMonitor) {
  const HeadlessSway sway;
  const Receiver receiver(sway, {});
  std::int64_t x = 10;
  for (const std::string transform : {"90", "180", "270", "flipped", "flipped-90", "flipped-180", "flipped-270"}) {
    SCOPED_TRACE(transform);
    sway.command("output HEADLESS-1 transform " + transform);
    const Point spot{x += 10, 70};
    const std::string at = to_text(spot);
    const std::unique_ptr<Process> macro =
        sway.start_macro("Location spot = " + at +
                         " print color spot wait until color spot = [255, 0, 0] mousemove spot print pointer()");
    macro->await_output("\n");
    receiver.paint(Region{.width = 1, .height = 1}.at(spot), 0xFF0000);
    EXPECT_THAT(macro->wait().output, testing::EndsWith("\n" + at + "\n"));
    EXPECT_EQ(receiver.pointer(), spot);
  }
}

TEST(SwayScreen, APointerThatIsDrawnAmongThePixelsHidesNoneWhereTheMacroLeftIt) {
  for (const double scale : {1.0, 2.0}) {
    const HeadlessSway sway({.monitors = {{}, {.scale = scale}}}, "", HeadlessSway::Cursor::White);
    sway.command("mouse_warping none; focus output HEADLESS-2");
    const Receiver receiver(sway, {.size = "1", .is_x11 = scale == 1});
    receiver.paint({100, 100, 2, 2}, 0xFF0000);
    const std::string start = "Location red = " + to_text(Point{std::llround(900 * scale), std::llround(100 * scale)});
    run_on(sway, start + " wait until color red = [255, 0, 0]");
    EXPECT_EQ(run_on(sway, start + R"(
      Location aside = red + [30, 30]
      mousemove red  print color red  wait 50 msec  print color red  print count_color([255, 255, 255], screen())
      mousemove aside  print color red  print color aside  click left red)"),
              "[255,0,0]\n[255,0,0]\n0\n[255,0,0]\n[0,0,0]\n");
    EXPECT_TRUE(eventually([&] { return receiver.events() == "+button1 -button1"; })) << receiver.events();
    EXPECT_EQ(receiver.pointer(), (Point{100, 100}));
    // The program has its own pointer back, and a run that has not used it leaves it alone.
    run_on(sway, start + " wait until color red = [255, 255, 255]");
  }
}

TEST(SwayWindows, ABarCoversAFloatingWindowButNotAFullscreenOneAndAGapCoversNone) {
  const HeadlessSway sway({}, "gaps outer 20");
  const Receiver receiver(sway, {.title = "Game", .size = "300x200"});
  const Process bar({"swaynag", "--message", "News"}, sway.setting());
  ASSERT_TRUE(eventually([&] { return sway.ask("get_workspaces").at(0).at("rect").at("y") > 20; }));
  run_on(sway, R"(move_window("Game", [0, 0, 300, 200]) attach "Game" click left [5, 150])");
  const Outcome covered = sway.start_macro(R"(attach "Game" click right [100, 5])")->wait();
  EXPECT_THAT(covered.errors, HasSubstr("cover"));
  run_on(sway, R"(maximize("Game") attach "Game" click left [100, 5])");
  EXPECT_TRUE(eventually([&] { return receiver.events() == "+button1 -button1 +button1 -button1"; }))
      << receiver.events();
}

TEST(SwayWindows, AFramedWindowWithAnyTitleIsPlacedAndATileComesBackAsOne) {
  const HeadlessSway sway;
  const Receiver receiver(sway, {.title = "Odd\"] kill; exit", .size = "300x200"});
  receiver.paint({0, 0, 1, 1}, 0xFF00FF);
  // The pixel in its corner shows where it really is.
  const std::string check = R"(
    wait until find_color([255, 0, 255]) = [window_region("Odd").x, window_region("Odd").y] print window_region("Odd"))";
  for (const char* border : {"normal 3", "pixel 5"}) {
    sway.command(std::string("floating disable, border ") + border);
    const std::string tile = run_on(sway, check);
    EXPECT_EQ(run_on(sway, "minimize(\"Odd\") restore(\"Odd\")" + check), tile);
    EXPECT_EQ(run_on(sway, "move_window(\"Odd\", [50, 60, 320, 240])" + check), "[50,60,320,240]\n");
  }
}

TEST(SwayClipboard, EveryFormatComesBackWhenAMacroIsKilledDuringAPaste) {
  const HeadlessDesktop& sway = shared_desktop();
  const Receiver receiver(sway, {});
  const auto paste = [&](const Words& command) { return Process(command, sway.setting()).wait().output; };
  const auto formats = [&] { return paste({"wl-paste", "--list-types"}); };
  Setting copying = sway.setting();
  copying.input = repeated("<b>ñ</b>", 100'000);
  const Process owner({"wl-copy", "--foreground", "--type", "text/html"}, copying);
  ASSERT_TRUE(eventually([&] { return formats().find("text/html") != std::string::npos; }));
  const std::string before = formats();

  const std::unique_ptr<Process> macro = sway.start_macro("paste \"lent\"");
  ASSERT_TRUE(eventually([&] { return receiver.events().find("+v") != std::string::npos; }));
  macro->signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return formats() == before; })) << formats();
  EXPECT_TRUE(paste({"wl-paste", "--no-newline", "--type", "text/html"}) == copying.input);
}

}  // namespace
}  // namespace sindarin::test
