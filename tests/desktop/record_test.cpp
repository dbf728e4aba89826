#include <csignal>

#include "support/desktop_test.hpp"
#include "support/sdl_game.hpp"
#include "support/small_disk.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Record : public DesktopTest {
 protected:
  std::unique_ptr<Process> start(const Words& options = {}) {
    Words words = {"record"};
    words.insert(words.end(), options.begin(), options.end());
    auto recorder = std::make_unique<Process>(
        sindarin_with(words), Setting{.environment = server.setting().environment, .folder = folder.path()});
    recorder->await_errors("passwords included");
    return recorder;
  }

  std::string whole_script(Process& recorder) {
    client.user_tap("Pause");
    const Outcome outcome = recorder.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
  }

  // They depend on the computer's speed.
  static std::string without_waits(const std::string& script) {
    std::string rest;
    for (const std::string& line : lines_of(script)) rest += line.starts_with("wait ") ? "" : line + "\n";
    return rest;
  }

  std::string finish(Process& recorder) { return without_waits(whole_script(recorder)); }

  // In a dry run of the script.
  static std::int64_t milliseconds_between(const std::string& script, const std::string& one,
                                           const std::string& other) {
    std::map<std::string, std::int64_t> times;
    for (const std::string& line : lines_of(dry_run(script).output))
      times[line.substr(line.find(' ') + 1)] = std::stol(line);
    return times.at(other) - times.at(one);
  }

  static Point turn_in(const std::string& script) {
    Point turn;
    for (const std::string& line : lines_of(script)) {
      if (line.starts_with("mousemove by "))
        turn = turn + Point{std::stol(line.substr(line.find('[') + 1)), std::stol(line.substr(line.find(',') + 1))};
    }
    return turn;
  }

  Folder folder;
};

TEST_F(Record, AnAttachedRecordingReplaysToTheSameResultWhereverTheWindowIs) {
  const auto openbox = start_openbox(server);
  server.run_tool({"setxkbmap", "es"});
  const auto form = start_gtk(server, "gtk_form.py", "Form");
  run(R"(move_window("Form", [100, 100, 400, 300]))");
  const auto recorder = start({"--attach", "Form", "-o", "work.sdr"});
  client.user_click(1, {170, 250});
  form->await_output("clicked");
  client.user_move({170, 150});
  client.user_button(1, true);
  client.user_move({210, 150});
  form->await_errors("lifted");
  client.user_move({430, 150});
  form->await_errors("over the target");
  client.user_button(1, false);
  form->await_output("dropped");
  client.user_click(1, {170, 350});
  client.user_burst({"+Shift_L", "+a", "-a", "-Shift_L", "+ntilde", "-ntilde", "+dead_acute", "-dead_acute", "+o", "-o",
                     "+Return", "-Return"});
  form->await_output("entered");
  finish(*recorder);
  const std::string done = "clicked\ndropped ore\nentered Añó\n";
  ASSERT_EQ(form->output(), "ready\n" + done);

  const std::string script = folder.read("work.sdr");
  EXPECT_THAT(script, testing::AllOf(testing::StartsWith("attach \"Form\"\n\nclick left [70, 150]\n"),
                                     HasSubstr("drag from [70, 50] to [330, 50]\n"), HasSubstr("say \"Añó\"\n"),
                                     Not(HasSubstr("mousemove"))));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder.path() / "work.sdr").permissions(), perms::owner_read | perms::owner_write);
  EXPECT_EQ(run_sindarin({"fmt", "--check", folder.path() / "work.sdr"}).status, 0);
  run(R"(move_window("Form", [333, 222, 400, 300]))");
  run(script);
  EXPECT_TRUE(eventually([&] { return form->output() == "ready\n" + done + done; })) << form->output() << script;
}

TEST_F(Record, AttachedItKeepsTheKeysOfDialogsAndMenusButNotTheDesktopsShortcuts) {
  const auto openbox = start_openbox(server);
  const auto form = start_gtk(server, "gtk_form.py", "Form");
  run(R"(move_window("Form", [100, 100, 400, 300]))");
  const auto recorder = start({"--attach", "Form", "-o", "work.sdr"});
  client.user_click(1, {300, 250});
  run(R"(wait until active_window() = "Question")");
  // The recorder can tell whose a dialog or a menu is only while that is open.
  const auto has_kept = [&](const std::string& key) {
    return eventually([&] { return folder.read("work.sdr").find(key) != std::string::npos; });
  };
  client.user_tap("F2");
  ASSERT_TRUE(has_kept("'f2'"));
  client.user_burst({"+o", "-o", "+k", "-k", "+Return", "-Return"});
  run(R"(wait until active_window() = "Form"
         Image before = capture([485, 280, 30, 10])
         click left [478, 275]  wait until capture([485, 280, 30, 10]) != before  key 'down')");
  ASSERT_TRUE(has_kept("'down'"));
  run("key 'enter'");
  form->await_output("dialog ok\nchosen\n");
  // Openbox lets go of its shortcuts for a moment whenever keys come from another keyboard.
  await_window_manager(server);
  client.user_burst({"+Alt_L", "+Tab", "-Tab", "-Alt_L"});
  finish(*recorder);
  EXPECT_EQ(without_waits(folder.read("work.sdr")),
            "attach \"Form\"\n\nclick left [200, 150]\nkey 'f2'\nsay \"ok\"\nclick left [378, 175]\nkey 'down'\nkey "
            "'enter'\n");
}

TEST_F(Record, AttachedItKeepsNothingThatGoesElsewhere) {
  client.open_window("Game", {0, 0, 300, 300});
  XClient bank(server.display());
  bank.open_window("Bank", {400, 0, 300, 300});
  client.user_move({10, 10});
  const auto recorder = start({"--attach", "Game"});
  client.user_tap("F1");
  bank.take_focus();
  client.user_click(1, {450, 50});
  client.user_tap("s");
  client.take_focus();
  client.user_tap("F2");
  XClient lock(server.display());
  lock.open_popup({700, 500, 50, 50});
  lock.grab_keyboard();
  client.user_tap("p");
  lock.ungrab_keyboard();
  client.user_tap("F3");
  EXPECT_EQ(finish(*recorder), "attach \"Game\"\n\nkey 'f1'\nkey 'f2'\nkey 'f3'\n");
}

TEST_F(Record, ItHearsChordsLocksTheWheelAndALeftHandedMouse) {
  client.open_window();
  server.run_tool({"xmodmap", "-e", "pointer = 3 2 1"});
  const auto recorder = start();
  client.user_burst({"+Control_L", "+s", "-s", "-Control_L", "+Caps_Lock", "-Caps_Lock", "+o", "-o", "+1", "-1"});
  client.user_click(4, {30, 40});
  run("iodelay 0  click left [50, 60]");
  EXPECT_EQ(finish(*recorder), "key 'ctrl' + 's'\ntype \"O1\"\nmousemove [30, 40]\nscroll up 1\nclick left [50, 60]\n");
}

// The pauses are what is recorded, and the answer allows for any length that they turn out to have.
TEST_F(Record, PlayKeepsItsPausesAndHolds) {
  using namespace std::chrono_literals;
  client.open_window();
  const auto recorder = start();
  const auto began = std::chrono::steady_clock::now();
  client.user_tap("1");
  std::this_thread::sleep_for(1500ms);
  client.user_tap("2");
  client.user_press("w");
  std::this_thread::sleep_for(300ms);
  client.user_release("w");
  const auto overrun = (std::chrono::steady_clock::now() - began - 1800ms) / 1ms;
  const std::string script = whole_script(*recorder);
  const auto is_about = [overrun](int time) {
    return testing::AllOf(testing::Ge(time - 20), testing::Le(time + overrun + 20));
  };
  EXPECT_THAT(milliseconds_between(script, "keydown 1", "keydown 2"), is_about(1500)) << script;
  EXPECT_THAT(milliseconds_between(script, "keydown w", "keyup w"), is_about(300)) << script;
}

TEST_F(Record, TheKeypadsEnterMediaKeysAndRightModifiersComeBackAsThemselves) {
  client.open_window();
  const auto recorder = start();
  for (const char* key : {"KP_Enter", "XF86AudioRaiseVolume", "XF86AudioLowerVolume", "XF86AudioMute", "XF86AudioPlay",
                          "XF86AudioNext", "XF86AudioPrev", "Alt_R", "Super_R", "Control_R", "Shift_R"})
    client.user_tap(key);
  const Words pressed = client.events();
  const std::string script = finish(*recorder);
  Words then = client.events();
  then.insert(then.end(), pressed.begin(), pressed.end());
  run(script);
  EXPECT_EQ(client.events(), then) << script;
}

TEST_F(Record, ASquareStrokeIsDrawnAgain) {
  client.open_window();
  client.user_move({100, 100});
  const auto recorder = start();
  const UsersMouse mouse(server);
  client.user_button(1, true);
  for (const Point step : {Point{10, 0}, {0, 10}, {-10, 0}, {0, -10}}) mouse.push(step, 12);
  client.user_button(1, false);
  const std::string script = whole_script(*recorder);
  const std::size_t drawn = client.drag_path().size();
  run(script);
  const std::vector again(client.drag_path().begin() + static_cast<std::ptrdiff_t>(drawn), client.drag_path().end());
  EXPECT_THAT(again, testing::IsSupersetOf({Point{220, 100}, {220, 220}, {100, 220}, {100, 100}})) << script;
  for (const Point point : again) EXPECT_TRUE(point.x % 120 == 100 || point.y % 120 == 100) << script;
  EXPECT_THAT(script, HasSubstr(" over "));
}

TEST_F(Record, ATurnOfACapturedMouseReplaysAsTheSameTurn) {
  const auto openbox = start_openbox(server);
  SdlGame game(server, 60, "relative");
  const auto recorder = start({"--attach", "Game"});
  const UsersMouse mouse(server);
  client.user_press("w");
  mouse.push({9, 0}, 50);
  EXPECT_LT(client.pointer().x, 510) << "it has got out of the game's window";
  for (const bool down : {true, false}) client.user_button(1, down);
  mouse.push({-2, 3}, 20);
  client.user_release("w");
  const std::string script = whole_script(*recorder);
  EXPECT_THAT(script, testing::ContainsRegex("mousemove \\[[^\n]*\n(click left here|mousepress left)"));
  ASSERT_EQ(to_text(game.seen().turn), "[410,60]");
  run(script);
  EXPECT_EQ(to_text(game.seen().turn), "[410,60]") << script;
}

TEST_F(Record, AGameThatRecentresThePointerHasCapturedItButOneThatOnlyHidesItHasNot) {
  const auto openbox = start_openbox(server);
  {
    const SdlGame game(server, 100, "recentred");
    const auto recorder = start({"--attach", "Game"});
    const UsersMouse mouse(server);
    const Point centre = client.pointer();
    for (int i = 0; i < 10; ++i) {
      mouse.push({30, -4}, 2);
      ASSERT_TRUE(eventually([&] { return client.pointer() == centre; }));
    }
    const std::string script = whole_script(*recorder);
    EXPECT_EQ(to_text(turn_in(script)), "[600,-80]") << script;
  }
  const SdlGame game(server, 100, "hidden");
  const auto recorder = start({"--attach", "Game"});
  const UsersMouse mouse(server);
  mouse.push({5, 0}, 10);
  client.user_button(3, true);
  mouse.push({0, 5}, 10);
  client.user_button(3, false);
  EXPECT_THAT(finish(*recorder), testing::AllOf(HasSubstr("mousemove [250, 150]\nmousepress right\n"),
                                                HasSubstr("mousemove [250, 200]"), Not(HasSubstr(" by "))));
}

TEST_F(Record, ItNeverOverwritesAndAnInterruptLosesNothing) {
  folder.write("old.sdr", "precious");
  const Outcome refused = run_sindarin({"record", "-o", folder.path() / "old.sdr"}, server.setting());
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("never overwrites"));
  EXPECT_EQ(folder.read("old.sdr"), "precious");

  EXPECT_EQ(run_sindarin({"record", "--attach", "Absent", "-o", folder.path() / "new.sdr"}, server.setting()).status,
            2);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "new.sdr"));

  const auto recorder = start({"-o", "new.sdr"});
  client.user_burst({"+F1", "-F1", "+Control_L", "+c"});
  recorder->signal(SIGINT);
  EXPECT_EQ(recorder->wait().status, 130);
  EXPECT_EQ(folder.read("new.sdr"), "key 'f1'\n");
}

TEST_F(Record, AKillLeavesAScriptAndAnEmptyFileIsNoObstacle) {
  client.open_window();
  start({"-o", "work.sdr"})->signal(SIGKILL);
  ASSERT_THAT(folder.names(), testing::ElementsAre("work.sdr"));
  std::filesystem::permissions(folder.path() / "work.sdr", std::filesystem::perms::all);

  const auto recorder = start({"-o", "work.sdr"});
  client.user_burst({"+F1", "-F1", "+F2"});
  EXPECT_TRUE(eventually([&] { return folder.read("work.sdr").find("'f2'") != std::string::npos; }));
  recorder->signal(SIGKILL);
  recorder->wait();
  const Outcome replay = dry_run(folder.read("work.sdr"));
  EXPECT_THAT(replay.output, testing::MatchesRegex(".*keydown f1.*keyup f1.*keydown f2.*keyup f2.*end\n"));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder.path() / "work.sdr").permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(Record, AFileThatSomeoneElseFillsMeanwhileIsLeftAlone) {
  const auto recorder = start({"-o", "work.sdr"});
  folder.write("work.sdr", "theirs");
  client.user_burst({"+F1", "-F1", "+Pause", "-Pause"});
  EXPECT_EQ(recorder->wait().output, "key 'f1'\n");
  EXPECT_EQ(folder.read("work.sdr"), "theirs");
}

TEST_F(Record, OnAFullDiskItWarnsOnceKeepsTheFileAndPrintsTheScript) {
  const SmallDisk disk;
  posix::Pipe said;  // A limit on the size of files would silence it otherwise.
  Setting setting = server.setting();
  setting.output_descriptor = setting.error_descriptor = said.writer.get();
  Process recorder(sindarin_with({"record", "-o", disk.path() / "work.sdr"}), setting);
  fcntl(said.reader.get(), F_SETFL, O_NONBLOCK);
  std::string text;
  const auto has_said = [&](const std::string& words) {
    for (char byte = 0; read(said.reader.get(), &byte, 1) == 1;) text += byte;
    return text.find(words) != std::string::npos;
  };
  ASSERT_TRUE(eventually([&] { return has_said("passwords included"); }));
  client.user_tap("F1");
  ASSERT_TRUE(eventually([&] { return disk.read("work.sdr") == "key 'f1'\n"; }));
  disk.fill(recorder, 0);
  client.user_tap("F2");
  ASSERT_TRUE(eventually([&] { return has_said(disk.reason()); }));
  client.user_burst({"+F3", "-F3", "+Pause", "-Pause"});
  EXPECT_EQ(recorder.wait().status, 2);
  EXPECT_TRUE(has_said("key 'f3'\n")) << text;
  EXPECT_EQ(text.find("warning"), text.rfind("warning"));
  EXPECT_EQ(disk.read("work.sdr"), "key 'f1'\n");
}

}  // namespace
}  // namespace sindarin::test
