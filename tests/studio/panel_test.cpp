// The window of someone who only uses a macro.
#include <QSystemTrayIcon>
#include <csignal>

#include "studio/studio_test.hpp"
#include "system/programs/autostart.hpp"

namespace sindarin::test {
namespace {

using testing::AllOf;
using testing::IsEmpty;

TEST_F(Panel, ItSaysWhatAMacroCanDoAndNoStrayKeyStartsIt) {
  // More writes than a check has notes for, among which the rest would be lost.
  home.write("more.sdr", "print clipboard()");
  use(repeated("append_line(\"ran\", \"x\")\n", 120) + R"(run("true")  call "more.sdr"  on text "btw" beep)");
  EXPECT_EQ(text("title"), "macro — Sindarin");
  EXPECT_EQ(text("about_text"),
            "•  start other programs\n•  write files\n•  read the clipboard\n•  watch for words that you type");
  press("Return space Return");
  EXPECT_THAT(text("state_text"), StartsWith("Ready."));
  EXPECT_FALSE(is_enabled("stop"));
  EXPECT_THAT(home.names(), Not(testing::Contains("ran")));

  use(R"(String name = "more"  call name + ".sdr")");
  EXPECT_EQ(text("about_text"), "•  run other scripts, which could not be checked");
  use("beep");
  EXPECT_FALSE(is_shown("about"));
}

TEST_F(Panel, ItShowsTheStatusAndTheMessagesAsText) {
  use(R"(status "<b>Healing</b> & more"  print "<i>one</i>"  wait until file_exists("go")  fail "no <u>bandages")");
  press("F5");
  await("state_heading", "<b>Healing</b> & more");
  EXPECT_EQ(text("state_text"), "Running. The Pause key stops it.");
  home.write("go", "");
  await("state_text", "It ended with an error.");
  EXPECT_EQ(text("console"), "<i>one</i>\nNo <u>bandages. (macro.sdr:1)\n");
}

TEST_F(Panel, AnEndlessPrintKeepsFewLinesAndTheStopKeyEndsIt) {
  use("Number n  while true { n += 1  print n }");
  choose("stop_key", "F8");
  click("start");
  EXPECT_TRUE(eventually([this] { return text("console").size() > 6 && std::stol(text("console")) > 5000; }));
  EXPECT_EQ(text("state_text"), "Running. The F8 key stops it.");
  user.user_tap("F8");
  await("state_text", "Stopped.");
  EXPECT_LE(lines_of(text("console")).size(), 2001U);
}

TEST_F(Panel, AnAutoClickerThatIsLeftOverStartPressesNothing) {
  use(R"(append_line("starts", "x")  Number n  while true { click left here  click right here  n += 1  print n })");
  const auto await_clicks = [this] {
    const std::size_t before = lines_of(text("console")).size();
    EXPECT_TRUE(eventually([&] { return lines_of(text("console")).size() > before + 10; })) << text("state_text");
  };
  choose("pause_key", "F8");
  click("start");
  await_clicks();
  user.user_tap("F8");
  await_startable();
  EXPECT_EQ(text("state_text"), "Paused. The F8 key resumes it, and the Pause key stops it.");
  EXPECT_EQ(text("start"), "Resume");
  click("start");
  await_clicks();
  user.user_tap("Pause");
  await_startable();
  EXPECT_EQ(text("state_text"), "Stopped.");
  EXPECT_EQ(home.read("starts"), "x\n");
}

TEST_F(Panel, AMacroThatTypesIntoItChangesNothing) {
  use(R"(setting Number n = 5  setting Number loud = true
         repeat 12 { type "7 "  key 'up'  key 'enter'  key 'F5'  key 'alt'+'o'  key 'menu'  key 'tab' }
         print n + " " + loud)");
  press("F5");
  await("console", "5 1\n");
  await_startable();
  EXPECT_EQ(text("state_text"), "Finished.");
  EXPECT_EQ(text("setting_n/value"), "5");
  EXPECT_EQ(text("stop_key"), "Pause");
  EXPECT_FALSE(is_shown("setting_loud/revert"));
}

TEST_F(Panel, PauseLetsGoOfTheKeysAndResumingCountsDown) {
  use("setting Number n = 1  keypress 'shift'  wait 600 * n");
  click("start");
  ASSERT_TRUE(eventually([this] { return !user.held().empty(); }));
  await([this] { return widget("pause").isEnabled(); });
  click("pause");
  await("state_text", "Paused.");
  EXPECT_THAT(user.held(), IsEmpty());
  await_startable();
  EXPECT_FALSE(is_enabled("setting_n/value"));
  click("stop");
  await("state_text", "Stopped.");

  await_startable();
  trigger("countdown_2");
  click("start");
  await("state_text", "Starting in");
  await("state_text", "Running.");
  click("pause");
  await_startable();
  click("start");
  await("state_text", "Resuming in 2");
  await("state_text", "Running.");
  EXPECT_TRUE(eventually([this] { return !user.held().empty(); }));
}

TEST_F(Panel, StopWorksWhileTheMacroHoldsTheButtonAndGivesOnStopItsTime) {
  use(R"(on stop { wait until file_exists("done")  print "tidied" }  mousepress left  print "held"  wait 600)");
  click("start");
  await("console", "held");
  const QPoint stop = ask([this] { return widget("stop").mapToGlobal(QPoint(20, 10)); });
  for (int time = 0; time < 2; ++time) user.user_click(3, {stop.x(), stop.y()});
  await("state_text", "Stopping");
  home.write("done", "");
  await("state_text", "Stopped.");
  await("console", "held\ntidied\n");
  EXPECT_THAT(user.held(), IsEmpty());
}

TEST_F(Panel, TheMacroDoesNotTakeThePanelForTheGame) {
  use(R"(attach "game"  print active_window())", "game.sdr");
  open_game();
  EXPECT_EQ(run_to_its_end(), "Game <b>&\n");
}

TEST_F(Panel, AMacrosDeathIsToldAndItCanBeStartedAgain) {
  use(R"(keypress 'shift'  print run("sh", "-c", "echo $PPID")  wait 600)");
  click("start");
  await("console", "\n");
  kill(std::stoi(text("console")), SIGKILL);
  await("console", "ended unexpectedly");
  await_startable();
  EXPECT_EQ(text("state_text"), "It ended with an error.");
  EXPECT_TRUE(eventually([this] { return user.held().empty(); }));
}

TEST_F(Panel, ClosingItStopsTheMacroAndEndsTheProgram) {
  const std::string path = home.write("hold.sdr", R"(on stop append_line("stopped", "x")  keypress 'ctrl'  wait 600)");
  Process panel({studio_program(), "--panel", path}, setting());
  ASSERT_EQ(server.run_script(R"(wait until active_window() = "hold — Sindarin" timeout 50  key 'F5')").status, 0);
  ASSERT_TRUE(eventually([this] { return !user.held().empty(); }));
  ASSERT_EQ(server.run_script(R"(close_window("hold"))").status, 0);
  EXPECT_EQ(panel.wait().status, 0);
  EXPECT_THAT(user.held(), IsEmpty());
  EXPECT_EQ(home.read("stopped"), "x\n");
}

TEST_F(Panel, WhatCannotRunSaysWhyUntilItIsMended) {
  open_panel(home.path() / "gone.sdr");
  EXPECT_THAT(text("about_text"), HasSubstr("there is no such file"));
  use("furni a at [1, 1]", "a.wired");
  EXPECT_THAT(text("about_text"), HasSubstr("is a Wired room"));
  use("PK\x03\x04 and then nothing", "broken.sdz");
  EXPECT_EQ(text("about_heading"), "This macro cannot be opened");
  EXPECT_THAT(text("about_text"), AllOf(HasSubstr("broken.sdz"), HasSubstr("damaged")));
  EXPECT_FALSE(is_enabled("start"));

  use("beep\nclik left here");
  EXPECT_EQ(text("about_heading"), "This macro has mistakes");
  EXPECT_THAT(text("console"), AllOf(HasSubstr("'clik'"), HasSubstr("(macro.sdr:2)")));
  press("F5");
  EXPECT_FALSE(is_enabled("stop"));
  home.write("macro.sdr", "setting Number n = 3  print n");
  await("console", "has been loaded again");
  EXPECT_EQ(text("setting_n/value"), "3");
  EXPECT_TRUE(is_enabled("start"));
}

TEST_F(Panel, AMacroThatHasComeToDoMoreIsNotStartedUnseen) {
  home.write("lib.sdr", "function f() { print 1 }");
  use("include \"lib.sdr\"  f()");
  // In one go, so that the panel has had no news of it.
  ask([this] {
    home.write("lib.sdr", R"(function f() { print run("echo", "two") })");
    widget<QPushButton>("start").click();
  });
  EXPECT_THAT(text("state_text"), HasSubstr("can now do more"));
  EXPECT_EQ(text("about_text"), "•  start other programs");
  EXPECT_THAT(run_to_its_end(), StartsWith("two\n"));
}

TEST_F(Panel, ItsOptionsAreKeptAndTheTwoKeysAreNeverOne) {
  std::filesystem::remove(home.path() / "config/sindarin/studio.ini");
  const std::string path = use("beep");
  choose("pause_key", "F12");
  choose("stop_key", "F12");
  EXPECT_EQ(text("pause_key"), "None");
  EXPECT_THAT(choices("pause_key"), Not(testing::Contains("F12")));
  choose("pause_key", "Scroll Lock");
  click("options");
  press("l p");
  await("start", "Iniciar");
  for (const char* action : {"dark", "countdown_5", "show_label"}) trigger(action);

  open_panel(path);
  EXPECT_EQ(text("stop_key") + ", " + text("pause_key"), "F12, Bloq Despl");
  const studio::Settings stored = ask([] { return studio::Settings::load(); });
  EXPECT_EQ(stored.theme, Palette::Dark);
  EXPECT_EQ(stored.countdown, 5);
  EXPECT_FALSE(stored.shows_label);
  EXPECT_FALSE(stored.has_started_before) << "the Studio still has its welcome to show";
}

TEST_F(Panel, TheLabelIsOnUntilItIsTurnedOff) {
  // Nothing else in it has a use for the helper that draws the label.
  use(R"(print run("sh", "-c", "ps -o args= --ppid $PPID") + ".")");
  EXPECT_THAT(run_to_its_end(), HasSubstr("--face"));
  trigger("show_label");
  EXPECT_THAT(run_to_its_end(), AllOf(HasSubstr("ps "), Not(HasSubstr("--face"))));
}

class PanelAndTray : public Panel {
 protected:
  void start_tray() {
    tray = std::make_unique<Process>(
        Words{"trayer", "--edge", "top", "--align", "left", "--widthtype", "pixel", "--width", "26"}, setting());
    await([] { return QSystemTrayIcon::isSystemTrayAvailable(); });
  }
  // The icon's own green, which is drawn once it has docked.
  void click_icon(unsigned button) {
    ASSERT_EQ(server.run_script("wait until find_color([31, 122, 77], [0, 0, 26, 26]) != nowhere timeout 50").errors,
              "");
    user.user_click(button, {13, 13});
  }
  bool is_hidden() {
    return ask([this] { return window().isHidden(); });
  }

  std::unique_ptr<Process> tray;
};

TEST_F(PanelAndTray, ItHidesOnlyWhileThereIsATray) {
  open_panel(home.write("macro.sdr", "beep"), true);
  EXPECT_FALSE(is_hidden());
  EXPECT_FALSE(is_shown("to_tray"));
  start_tray();
  await([this] { return widget("to_tray").isVisible(); });
  click("to_tray");
  EXPECT_TRUE(is_hidden());
  // Qt takes a moment to believe that the focus has gone, and would not notice it come back before.
  await([] { return QGuiApplication::focusWindow() == nullptr; });
  click_icon(1);
  await([this] { return window().isActiveWindow(); });
  click("to_tray");
  EXPECT_TRUE(is_hidden());
  tray.reset();
  await([this] { return window().isVisible(); });
}

TEST_F(PanelAndTray, AMacroIsStartedFromTheTrayAndItsErrorBringsThePanelBack) {
  start_tray();
  open_panel(home.write("macro.sdr", R"(print "on"  wait until file_exists("go")  fail "lost")"), true);
  click_icon(3);
  await([] { return QApplication::activePopupWidget() != nullptr; });
  press("Down Down Return");
  await("console", "on\n");
  EXPECT_TRUE(is_hidden());
  home.write("go", "");
  await([this] { return window().isActiveWindow(); });
  EXPECT_THAT(text("console"), HasSubstr("Lost."));
}

TEST_F(PanelAndTray, AMacroThatHasComeToDoMoreInTheTrayIsShownAndNotStarted) {
  start_tray();
  open_panel(home.write("macro.sdr", "beep"), true);
  // The panel's own watch began first, so it has had its news by the time that this one has.
  bool has_news = false;
  const auto* const watch = ask([&] {
    auto* later = new studio::MacroWatch([&has_news] { has_news = true; });
    later->setParent(&window());
    later->watch({studio::to_qt((home.path() / "macro.sdr").string())});
    return later;
  });
  home.write("macro.sdr", R"(run("true"))");
  await([&] { return has_news; });
  ask([&] { delete watch; });
  click_icon(3);
  await([] { return QApplication::activePopupWidget() != nullptr; });
  press("Down Down Return");
  await([this] { return window().isActiveWindow(); });
  EXPECT_THAT(text("state_text"), HasSubstr("can now do more"));
}

TEST_F(PanelAndTray, APanelThatWasNeverOnShowIsQuitFromTheTray) {
  start_tray();
  Process panel({studio_program(), "--panel", home.write("macro.sdr", "beep"), "--tray"}, setting());
  click_icon(3);
  ASSERT_EQ(server
                .run_script(R"(wait until find_text("Quit") != nowhere timeout 50  print window_exists("Sindarin")
                                 click left find_text("Quit"))")
                .output,
            "0\n");
  EXPECT_EQ(panel.wait().status, 0);
}

// As GLib does it, which is what most desktops use.
void launch_autostart(const Folder& home, const Setting& setting) {
  const Words entries = home.names("config/autostart");
  ASSERT_EQ(entries.size(), 1U);
  const std::string launch =
      "import os, sys\nfrom gi.repository import Gio, GLib\n"
      "Gio.DesktopAppInfo.new_from_filename(sys.argv[1]).launch_uris_as_manager([], None, "
      "GLib.SpawnFlags.DO_NOT_REAP_CHILD, None, None, lambda entry, pid, _: os.waitpid(pid, 0), None)";
  EXPECT_EQ(
      Process({"/usr/bin/python3", "-c", launch, home.path() / "config/autostart" / entries[0]}, setting).wait().errors,
      "");
}

TEST_F(Panel, ItOpensAtLoginFromAnyPathAndStartsNothing) {
  const std::string name = R"(año "1" $HOME `id` 100%f \n; & [*])";
  use(R"(append_line("ran", "x"))", name + ".sdr");
  EXPECT_THAT(home.names("config"), Not(testing::Contains("autostart")));
  click("options");
  press("o");
  ask([this] { window().hide(); });

  Process user_closes(
      sindarin_with({"-e", "wait until window_exists($1) timeout 50  print windows()  close_window($1)", "— Sindarin"}),
      setting());
  launch_autostart(home, setting());
  EXPECT_THAT(user_closes.wait().output, HasSubstr(name + " — Sindarin"));
  EXPECT_THAT(home.names(), Not(testing::Contains("ran")));

  open_panel(home.path() / (name + ".sdr"));
  trigger("autostart");
  EXPECT_THAT(home.names("config/autostart"), IsEmpty());
}

TEST_F(Panel, AnAutostartCommandArrivesWordForWord) {
  for (const std::string name : {"plain", "a=b 100% \"$x\\"}) {
    const std::string program = home.write(name, "#!/bin/sh\nprintf '%s|' \"$@\" >\"$HOME/words\"\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    system::add_autostart(
        {.id = "test", .title = "two\nlines", .command = {program, name, "tab\tand\nline", "%U", "'"}});
    launch_autostart(home, setting());
    EXPECT_EQ(home.read("words"), name + "|tab\tand\nline|%U|'|");
  }
  EXPECT_TRUE(system::has_autostart("test"));
  home.write("config/autostart/test.desktop", home.read("config/autostart/test.desktop") + "Hidden=true\n");
  EXPECT_FALSE(system::has_autostart("test"));
}

TEST(PanelCommand, WithNoFileOrNoDisplayItSaysSo) {
  const Outcome no_file = Process({studio_program(), "--panel"}).wait();
  EXPECT_EQ(no_file.status, 2);
  EXPECT_THAT(no_file.errors, HasSubstr("needs the macro's file"));
  EXPECT_THAT(Process({studio_program(), "--panel", "a.sdr", "b.sdr"}).wait().errors, HasSubstr("'b.sdr'"));
  const Outcome no_display = Process({studio_program(), "--panel", "a.sdr"}).wait();
  EXPECT_EQ(no_display.status, 3);
  EXPECT_THAT(no_display.errors, HasSubstr("DISPLAY"));
}

}  // namespace
}  // namespace sindarin::test
