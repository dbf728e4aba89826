// With the programs that need Qt.
#include <csignal>

#include "base/environment.hpp"
#include "wayland/scaled_test.hpp"

namespace sindarin::test {
namespace {

using WaylandLabel = WaylandTest;

TEST_F(WaylandLabel, ItShowsButNoMacroReadsItAndItTakesNoClick) {
  const Receiver game(desktop, {.title = "Game"});
  const std::unique_ptr<Process> shower = desktop.start_macro("status \"Healing\" at [100, 100] wait 600 sec");
  // Xwayland's own view, which no compositor is asked for.
  const auto is_shown = [&] {
    return Process({"xdotool", "search", "--onlyvisible", "--class", "sindarin"}, desktop.setting()).wait().status == 0;
  };
  ASSERT_TRUE(eventually(is_shown)) << shower->errors();
  run_on(desktop, "attach \"Game\" click left [105, 105]");
  EXPECT_EQ(game.events(), "+button1 -button1");
  EXPECT_EQ(run_on(desktop, "print count_color([0, 0, 0], [0, 0, 800, 600])"), "480000\n");
}

class WaylandWindowsOfOurs : public ScaledTest {
 protected:
  // It has the keys by the time that it is given.
  [[nodiscard]] std::unique_ptr<Process> open(const std::string& script, const Words& flags = {}) const {
    desktop.home().write("a.sdr", script);
    Words words = {sindarin_with({}).front() + "-studio"};
    words.insert(words.end(), flags.begin(), flags.end());
    words.emplace_back("a.sdr");
    auto program = std::make_unique<Process>(words, desktop.setting());
    await(R"(contains(active_window(), "Sindarin"))");
    return program;
  }
  void await(const std::string& condition) const { run_on(desktop, "wait until " + condition + " timeout 60 sec"); }
  void start_capture() {
    user_chord(KEY_LEFTCTRL, KEY_3);
    user_chord(KEY_LEFTALT, KEY_7);
    for (const int key : {KEY_M, KEY_TAB, KEY_SPACE}) desktop.user_tap(key);
    await(overlay_shows);
  }
  // Where X11 programs are told that the windows of labels and frames are, in a script's pixels.
  [[nodiscard]] std::vector<Region> overlays() const {
    const auto tool = [this](const Words& words) {
      return std::istringstream(Process(words, desktop.setting()).wait().output);
    };
    std::int64_t width = 0;
    tool({"xdotool", "getdisplaygeometry"}) >> width;
    std::istringstream text =
        tool({"xdotool", "search", "--onlyvisible", "--class", "sindarin", "getwindowgeometry", "--shell", "%@"});
    std::vector<Region> places;
    for (std::string name, value; std::getline(text, name, '=') && std::getline(text, value);) {
      const std::int64_t pixels = std::stoll(value) * 1280 / width;
      if (name == "X") places.push_back({.x = pixels});
      if (name == "Y") places.back().y = pixels;
      if (name == "WIDTH") places.back().width = pixels;
      if (name == "HEIGHT") places.back().height = pixels;
    }
    return places;
  }

  // By the ground of its instruction.
  const std::string overlay_shows = "count_color([32, 34, 38], screen()) > 3000";
};

TEST_F(WaylandWindowsOfOurs, TheStudioCapturesANativeWindowThatItCovers) {
  const std::unique_ptr<Process> studio = open("");
  start_capture();
  user_move_to(corner_of_mark - Point{10, 10});
  desktop.user_button(BTN_LEFT, true);
  user_move_to(corner_of_mark + Point{40, 40});
  desktop.user_button(BTN_LEFT, false);
  await("not (" + overlay_shows + ")");
  EXPECT_TRUE(eventually([this] {
    user_chord(KEY_LEFTALT, KEY_7);
    desktop.user_tap(KEY_ENTER);
    return exists(desktop.home().path() / "m.png");
  }));
  studio->signal(SIGKILL);
  park_pointer();
  EXPECT_TRUE(is_near(
      point_from(R"(Image m = image("m.png")  wait until length(windows()) = 1 and find(m) != nowhere timeout 60 sec
                                    Location p = find(m))"),
      corner_of_mark + Point{15, 15}));
}

TEST_F(WaylandWindowsOfOurs, EscapeEndsACaptureAndNotTheGame) {
  const std::unique_ptr<Process> studio = open("attach \"Game\"\n");
  start_capture();
  await(R"(contains(active_window(), "Studio"))");
  desktop.user_tap(KEY_ESC);
  await("not (" + overlay_shows + ")");
  EXPECT_THAT(game.events(), testing::Not(testing::HasSubstr("Escape")));
}

TEST_F(WaylandWindowsOfOurs, ThePanelStartsAMacroWhichTheStopKeyEnds) {
  const std::unique_ptr<Process> panel = open("attach \"Game\"  keypress 'w'  wait 600 sec", {"--panel"});
  desktop.user_tap(KEY_F5);
  EXPECT_TRUE(eventually([this] { return game.holds_anything(); }));
  desktop.user_tap(KEY_PAUSE);
  EXPECT_TRUE(eventually([this] { return !game.holds_anything(); }));
}

TEST_F(WaylandWindowsOfOurs, TheGameHasTheKeysAgainAfterAQuestion) {
  const std::unique_ptr<Process> macro = desktop.start_macro(R"(type choose("Which?", {"b", "c"}))");
  await(R"(active_window() = "Sindarin")");
  // It ignores keys at first.
  EXPECT_TRUE(eventually([&] {
    desktop.user_tap(KEY_ENTER);
    return run_on(desktop, "wait 100 msec  print active_window()") != "Sindarin\n";
  }));
  EXPECT_EQ(macro->wait().status, 0);
  EXPECT_THAT(game.text(), testing::HasSubstr("b"));
}

TEST_F(WaylandWindowsOfOurs, AFrameIsRoundItsRegionAndLeavesThatAsItIs) {
  const Region inside = Region{.width = 60, .height = 40}.at(corner_of_mark + Point{40, 0});
  const std::unique_ptr<Process> macro =
      desktop.start_macro("while true { highlight " + to_text(inside) + "  wait 300 msec }");
  std::vector<Region> edges;
  ASSERT_TRUE(eventually([&] { return (edges = overlays()).size() == 4; }));
  const Region frame = enclosing(enclosing(edges[0], edges[1]), enclosing(edges[2], edges[3]));
  EXPECT_TRUE(is_near(frame.corner() + Point{frame.width / 2, frame.height / 2}, inside.corner() + Point{30, 20}));
  const Region clear{inside.x + 3, inside.y + 3, 54, 34};
  EXPECT_EQ(run_on(desktop, "wait 500 msec  print count_color([60, 130, 60], " + to_text(clear) + ")"), "1836\n");
}

// Only `./dev wayland` runs this one.
TEST(DemoOnWayland, TheMacroWinsANativeEspacios) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.monitors = {{1280, 800}}});
  const std::filesystem::path programs = std::filesystem::path(sindarin_with({}).front()).parent_path();
  Setting setting = desktop->setting();
  setting.environment.insert(
      {{"PATH", programs.string() + ":" + environment_variable("PATH")}, {"QT_QPA_PLATFORM", "wayland"}});
  const Process game(espacios_with({"--deal", "7"}), setting);
  setting.folder = programs / "demo";
  const Outcome outcome =
      run_sindarin({"-e", R"(call "play.sdr" wait until contains(active_window(), "48/48") timeout 1 min)"}, setting);
  EXPECT_EQ(outcome.status, 0) << outcome.errors << game.errors();
}

}  // namespace
}  // namespace sindarin::test
