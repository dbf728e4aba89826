// The installed Studio and Espacios, as a user meets them.
#include <fstream>

#include "installed.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class InstalledStudio : public Installed {
 protected:
  // Its inside starts at [300, 200], and has a red patch from [40, 30].
  Process& start_game() {
    Process& game = start({receiver(), "window", "Game", "300", "200", "500", "400"});
    game.await_output("ready");
    return game;
  }
  void open_notepad(Words words) {
    words.insert(words.begin(), "notepad");
    start(words);
    run_script(R"(wait until window_exists("Notepad") timeout 1 min)");
  }
  void edit(const std::string& name, const std::string& script) {
    const std::filesystem::path settings = home() / "AppData/Roaming/sindarin/studio.ini";
    if (create_directories(settings.parent_path())) std::ofstream(settings) << "[General]\ncountdown=0\n";
    open(folder.write(name, script));
    await_front(name + " — Sindarin Studio");
  }
  // It has no frame, and so no title but the program's name.
  void await_overlay() {
    run_script("wait until active_window() != \"\" and front_window().region = screen() timeout 1 min");
    see("Escape", "[0, 0, 1280, 80]");
  }
  void await_file(const std::string& name, const std::string& text) {
    ASSERT_TRUE(eventually([&] { return folder.read(name).find(text) != std::string::npos; })) << folder.read(name);
  }
  // Saving is refused while a macro runs, so this also waits for its end.
  void save_until(const std::string& name, const std::string& text) {
    ASSERT_TRUE(eventually([&] {
      run_script(R"(activate("Sindarin Studio"))");
      press("Control_L+s");
      return folder.read(name).find(text) != std::string::npos;
    })) << folder.read(name);
  }
  std::string held() { return run({receiver(), "held"}).output; }
};

TEST_F(InstalledStudio, ANewcomerCapturesWritesRunsStopsSavesAndReopens) {
  struct Wording {
    std::string locale, untitled, welcome, save, pick, capture, running, stopped;
  };
  for (const Wording& words : {Wording{"en_US", "untitled", "Empty macro", "Save the script", "Pick by clicking",
                                       "Capture location", "stops it", "Stopped"},
                               Wording{"es_ES", "sin-título", "Autoclic", "Guardar el script", "Elegir con un clic",
                                       "Capturar posición", "En marcha", "Detenido"}}) {
    speak(words.locale);
    const std::string name = "curación " + words.locale + ".sdr";
    Process& game = start_game();
    open(start_menu() / "Sindarin Studio.lnk");
    await_front(words.untitled + "-1");
    see(words.welcome);
    shoot("welcome-" + words.locale);
    press("Control_L+3");

    click(words.pick);
    await_overlay();
    EXPECT_EQ(wine().server().run_script("print color [342, 231]").output, "[200,30,30]\n");
    user.user_click(1, {500, 400});
    await_front("Sindarin Studio");
    user.user_click(1, see("attach") + Point{-45, -15});
    press("Alt_L+2");
    type("bar");
    click(words.capture);
    await_overlay();
    user.user_move({341, 231});
    shoot("capture-" + words.locale);
    press("Right Return");
    await_front("Sindarin Studio");
    press("Alt_L+2 Return Alt_L+3");
    type("full\n");
    press("F6 Control_L+End");
    type("while color bar = full { type \"ñ\"  wait 100 ms }");

    press("F5");
    see(words.running, "[0, 0, 1280, 300]");
    game.await_output("char 241");
    shoot("running-" + words.locale);
    press("Pause");
    run_script(R"(activate("Sindarin Studio"))");
    see(words.stopped);
    press("Control_L+s");
    await_front(words.save);
    press("Home Shift_L+End");
    type(windows_path(folder.path() / name) + "\n");
    await_front(name);
    shoot("saved-" + words.locale);
    EXPECT_THAT(lines_of(folder.read(name)),
                testing::IsSupersetOf({"attach \"Game\"", "Location bar = [42, 31]", "Color full = [200, 30, 30]"}));
    press("Control_L+q");
    await_gone("Sindarin Studio");

    open(start_menu() / "Sindarin Studio.lnk");
    await_front(name);
    press("Control_L+q");
    await_gone("Sindarin Studio");
    run_script(R"(close_window("Game"))");
    game.wait();
    EXPECT_GT(std::filesystem::remove_all(home() / "AppData/Roaming/sindarin"), 1U);
  }
}

TEST_F(InstalledStudio, AStepIsMadeFromThePaletteWithACaptureInItsForm) {
  start_game();
  edit("steps.sdr", "attach \"Game\"\n");
  press("Control_L+1");
  see("Work in the window");
  press("Insert");
  see("Keyboard");
  shoot("palette");
  type("when condition\n");
  await_front("Choose");
  type("has the colour\n");
  see("Still to be filled in");
  click("Capture");
  await_overlay();
  user.user_click(1, {342, 231});
  await_front("Add a step");
  see("In code");
  shoot("form");
  press("Return");
  save_until("steps.sdr", "when near(color [42, 31], [200, 30, 30], 20) {");
  shoot("steps");
}

TEST_F(InstalledStudio, WithDisplayScalingItGrowsAndStillCapturesRealPixels) {
  const auto scale = [this](const std::string& dots) {
    run({"reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f"});
  };
  start_game();
  scale("144");
  EXPECT_NO_THROW(edit("scaled.sdr", "attach \"Game\"\n"));
  scale("96");
  click("Location", "[0, 0, 1280, 300]");
  press("Alt_L+2");
  type("spot");
  const Point button = see("Capture location");
  EXPECT_GT(button.y, 150);
  user.user_click(1, button);
  await_overlay();
  user.user_move({343, 233});
  shoot("scaled");
  user.user_click(1, {343, 233});
  await_front("Sindarin Studio");
  press("Alt_L+2 Return");
  save_until("scaled.sdr", "Location spot = [43, 33]");
}

TEST_F(InstalledStudio, ADoubleClickOpensAScriptOrARoomAndRunsNothing) {
  edit("año 日本.sdr", R"(write_file("ran.txt", "yes"))");
  edit("sala.wired", read_file(programs() / "examples/score.wired"));
  press("F5");
  see("End play");
  shoot("room");
  EXPECT_FALSE(exists(folder.path() / "ran.txt"));
}

TEST_F(InstalledStudio, TheDebuggerHaltsInAnIncludedFileAndSteps) {
  folder.write("lib/más.sdr", "function note(String word) {\n  append_line(\"log.txt\", word)\n}\n");
  edit("main.sdr", "include \"lib/más.sdr\"\nString secret = \"elephant\"\nnote(\"one\")\nnote(\"two\")\n");
  press("Down Down F9 Control_L+F5");
  see("Halted at");
  see("secret", "[0, 600, 1280, 300]");
  shoot("debugger");
  press("F11");
  await_front("más.sdr");
  EXPECT_FALSE(exists(folder.path() / "log.txt") || exists(folder.path() / "lib/log.txt"));
  press("F5");
  see("Finished");
  EXPECT_EQ(lines_of(folder.read("log.txt") + folder.read("lib/log.txt")).size(), 2U);
}

TEST_F(InstalledStudio, ARecordingOfNotepadComesIntoTheScript) {
  open_notepad({});
  edit("typed.sdr", "attach \"Notepad\"\n");
  press("Control_L+End Control_L+r");
  run_script(R"(wait until contains(active_window(), "Notepad") timeout 1 min
                move_window("Notepad", [700, 500, 400, 300]))");
  see("Recording keys");
  user.user_click(1, {900, 700});
  // Wine leaves the X server's focus where it was when another program activates a window, and passes the keys on.
  run_script(R"(wait until contains(active_window(), "Notepad") timeout 30 sec)");
  press("h o l a Pause");
  save_until("typed.sdr", "type \"hola\"");
}

TEST_F(InstalledStudio, AMacroReadsASpanishLabelAsksAndRunsAProgramWithNoConsole) {
  folder.write("label.txt", "\xEF\xBB\xBF\r\n\r\n   Poción de maná añeja");
  open_notepad({"label.txt"});
  edit("read.sdr", R"sdr(activate("label.txt")
    Region inside = window_region("label.txt")
    wait until contains(read_text([inside.x + 4, inside.y + 16, 400, 60]), "man") timeout 1 min
    append_line("out.txt", read_text([inside.x + 4, inside.y + 16, 400, 60]))
    append_line("out.txt", trim(run("sindarin", "-e", "print length(windows())")))
    append_line("out.txt", ask("Who?")))sdr");
  const std::string windows = run_script("print length(windows())");
  press("F5");
  see("Who");
  run_script(R"(wait until active_window() = "Sindarin" timeout 1 min)");
  type("Ana\n");
  await_file("out.txt", "Ana");
  EXPECT_EQ(folder.read("out.txt"), "Poción de maná añeja\n" + windows + "Ana\n");
}

TEST_F(InstalledStudio, ADryRunAndTestsWork) {
  edit("dry.sdr", "click left [30, 40]\ntest \"sums\" { assert 1 + 1 = 2 }\n");
  press("F7");
  see("release");
  shoot("dry-run");
  press("Control_L+t");
  see("Tests passed");
}

TEST_F(InstalledStudio, TheMacrokeyTabNamesEachKey) {
  edit("keys.sdr", "");
  click("Macrokey");
  see("Give the variable a name");
  press("Alt_L+4");
  std::string name = "k";
  for (const char* key : {"KP_Enter", "Control_R", "Shift_L", "F11", "q"}) {
    type(name += "x");
    press("Tab space " + std::string(key) + " Shift_L+Tab Return");
  }
  save_until("keys.sdr", "'q'");
  for (const char* key : {"'numpadenter'", "'rctrl'", "'shift'", "'f11'"})
    EXPECT_THAT(folder.read("keys.sdr"), HasSubstr(key));
}

TEST_F(InstalledStudio, StopIsAnOrderThatLetsOnStopRun) {
  edit("stop.sdr", R"(on stop write_file("stopped.txt", "yes")  write_file("began.txt", "yes")  wait 600)");
  press("F5");
  await_file("began.txt", "yes");
  press("Shift_L+F5");
  await_file("stopped.txt", "yes");
  see("Stopped");
}

TEST_F(InstalledStudio, AKillReleasesTheMacrosKeysAndLosesNoUnsavedText) {
  start_game();
  edit("hold.sdr", "attach \"Game\"  wait until file_exists(\"go\")  keypress 'w'  wait 600\n");
  press("Control_L+End");
  type("// unsaved");
  const std::filesystem::path drafts = home() / "AppData/Local/sindarin/drafts";
  const auto has_draft = [&drafts] {
    return std::ranges::any_of(std::filesystem::directory_iterator(drafts),
                               [](const auto& file) { return read_file(file).find("unsaved") != std::string::npos; });
  };
  ASSERT_TRUE(eventually(has_draft));
  // The Studio alone, and then together with its worker.
  for (const char* victims : {"hold.sdr", "sindarin-studio"}) {
    press("F5");
    // Wine takes the X server's word for what is down when a window gets its keys.
    await_front("Game");
    const std::string go = folder.write("go", "");
    ASSERT_TRUE(eventually([this] { return !held().empty(); }));
    std::filesystem::remove(go);
    run({receiver(), "kill", victims});
    EXPECT_TRUE(eventually([this] { return held().empty(); }));
    EXPECT_TRUE(eventually([this] { return run({receiver(), "count", "--worker"}).output.starts_with("0"); }));
    open(folder.path() / "hold.sdr");
    see("Recover");
    press("Alt_L+r");
    await_front("hold.sdr*");
  }
  save_until("hold.sdr", "// unsaved");
  EXPECT_TRUE(eventually([&drafts] { return is_empty(drafts); }));
}

TEST_F(InstalledStudio, ALogoffKeepsWhichFilesWereOpen) {
  edit("kept.sdr", "beep\n");
  run({receiver(), "logoff", "0", "kept.sdr"});
  EXPECT_TRUE(eventually([] {
    return testing::Value(read_file(home() / "AppData/Roaming/sindarin/studio.ini"),
                          testing::ContainsRegex("open_files=[^\n]*kept.sdr"));
  }));
}

TEST_F(InstalledStudio, AMissingPartIsNamed) {
  const auto without = [&](const std::string& part, const std::function<void()>& check) {
    std::filesystem::rename(programs() / part, programs() / "aside");
    EXPECT_NO_THROW(check()) << part;
    std::filesystem::rename(programs() / "aside", programs() / part);
  };
  without("plugins/platforms/qwindows.dll", [&] {
    for (const char* shortcut : {"Sindarin Studio.lnk", "Espacios.lnk"}) {
      open(start_menu() / shortcut);
      see("whole zip");
      shoot("no-plugin");
      run_script(R"(close_window("Sindarin"))");
      await_gone("Sindarin");
    }
    for (const char* program : {"sindarin-studio.exe", "espacios.exe"})
      EXPECT_THAT(run({programs() / program}).errors, HasSubstr(R"(lacks plugins\platforms\qwindows.dll)"));
  });
  without("sdr-watchdog.exe", [&] {
    open(start_menu() / "Sindarin Studio.lnk");
    run_script(R"(wait until active_window() = "Sindarin Studio" timeout 30 sec)");
    press("Control_L+c");
    run_script(R"(wait until contains(clipboard(), "lacks sdr-watchdog.exe") timeout 30 sec)");
    shoot("no-watchdog");
  });
}

TEST_F(InstalledStudio, TheDemoMacroWinsEspaciosWhichKeepsItsStatistics) {
  folder.write("mesa ñ.txt", run({programs() / "espacios.com", "deal", "7"}).output);
  EXPECT_THAT(run({programs() / "espacios.com", "solve", "mesa ñ.txt"}).output, testing::StartsWith("winnable"));
  EXPECT_EQ(run({programs() / "espacios.com", "--deal", "x"}).status, 2);
  EXPECT_EQ(run({programs() / "espacios.com", "--deal", "7"}).status, 0);
  await_front("Espacios");
  shoot("espacios");
  Process& macro = start({programs() / "sindarin.exe", windows_path(programs() / "examples/espacios/play.sdr")});
  ASSERT_TRUE(eventually([&] { return macro.has_ended(); }, std::chrono::minutes(4)));
  EXPECT_THAT(macro.output(), HasSubstr("Won in")) << macro.errors();
  await_front("48/48");
  shoot("espacios-won");
  EXPECT_TRUE(eventually([] { return !read_file(home() / "AppData/Local/espacios/statistics.json").empty(); }));
}

}  // namespace
}  // namespace sindarin::test
