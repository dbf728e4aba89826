// A player is given a macro, and uses it with real keys and clicks, from an empty home folder and with no sources.
#include <sstream>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "giving_test.hpp"
#include "support/eventually.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {
namespace {

// The parameter is the extension of what was exported.
class Given : public GivingTest, public testing::WithParamInterface<std::string> {
 protected:
  static constexpr Region game_area{.x = 60, .y = 24, .width = 260, .height = 120};

  Given() { game.open_window("Game", game_area); }

  ~Given() override {
    if (HasFailure()) shoot();
  }

  void receive(const std::string& name, const std::string& script) {
    stem = name;
    author.write(name + ".sdr", script);
    const Outcome outcome = author_runs({"export", name + ".sdr", "-o", file()});
    ASSERT_EQ(outcome.errors, "");
    for (const std::string& source : author.names()) std::filesystem::remove(author.path() / source);
  }
  void receive_example(const std::string& name) { receive(name, read_file(project_path("examples/" + name + ".sdr"))); }

  [[nodiscard]] std::string file() const { return home.path() / (stem + GetParam()); }
  [[nodiscard]] std::string title() const { return stem + " — Sindarin"; }

  void open_panel() {
    Setting setting = server.setting();
    setting.environment["HOME"] = home.path();
    setting.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:";  // Or libdbus tries to start a bus, and leaks.
    setting.folder = "/";
    panel.emplace(GetParam().empty() ? Words{file()} : sindarin_with({"panel", file()}), setting);
    await_front(title());
  }

  void close_panel() {
    shoot();
    look("close_window($1)", title());
    EXPECT_EQ(panel->wait().status, 0) << panel->errors();
  }

  void await_front(const std::string& part) { look("wait until contains(active_window(), $1) timeout 1 min", part); }

  // Waits until the panel shows those words.
  Point see(const std::string& words) {
    std::istringstream answer(look(R"(Location at = nowhere
      within 1 min while at = nowhere { at = find_text($1, window_region(")" +
                                       title() + R"("))  wait 200 ms }
      print at.x + " " + at.y)",
                                   words));
    Point point;
    answer >> point.x >> point.y;
    return point;
  }

  bool is_stored(const std::string& line) {
    return in_lower_case(friend_runs({"state", file()}).output).find(line) != std::string::npos;
  }

  void go_to_game() {
    game.user_click(1, game_area.corner() + Point{130, 90});
    await_front("Game");
  }

  [[nodiscard]] std::ptrdiff_t count(const std::string& start) {
    return std::ranges::count_if(game.events(), [&](const std::string& event) { return event.starts_with(start); });
  }

  // With SINDARIN_PICTURES set, this leaves a screenshot in that folder.
  void shoot() {
    const std::string pictures = environment_variable("SINDARIN_PICTURES");
    if (!pictures.empty()) look("screenshot($1)", pictures + "/" + stem + GetParam() + ".png");
  }

  std::string look(const std::string& script, const std::string& argument) {
    return server.run_tool(sindarin_with({"-e", script, argument}));
  }

  XServer server{{"-screen", "0", "1280x900x24"}};
  std::unique_ptr<Process> openbox = start_openbox(server);
  XClient game{server.display()};
  std::string stem;
  std::optional<Process> panel;
};

TEST_P(Given, TheHealerHealsWithItsUsersKeyAndKeepsCount) {
  receive_example("healer");
  open_panel();
  game.user_click(1, see("Potion key") + Point{230, 0});
  // Openbox holds a click back for a moment, so the first key may come before it.
  ASSERT_TRUE(eventually([this] {
    game.user_tap("F2");
    return is_stored("potion = 'f2'");
  }));
  game.user_tap("F5");
  go_to_game();
  ASSERT_TRUE(eventually([this] { return count("-F2") > 0; })) << panel->errors();
  game.user_tap("Pause");
  see("Stopped");
  close_panel();

  EXPECT_EQ(count("+F1"), 0);
  EXPECT_THAT(game.held(), testing::IsEmpty());
  EXPECT_THAT(friend_runs({"state", file()}).output,
              testing::HasSubstr("Number heals = " + std::to_string(count("+F2"))));
  EXPECT_TRUE(std::filesystem::exists(file() + ".state"));
}

TEST_P(Given, TheClickerRemembersItsSettingAndClicks) {
  receive_example("clicker");
  open_panel();
  game.user_click(1, see("right button"));
  ASSERT_TRUE(eventually([this] { return is_stored("use_right = 1"); }));
  close_panel();

  open_panel();
  game.user_tap("F5");
  go_to_game();
  // The key does nothing until the countdown is over.
  ASSERT_TRUE(eventually([this] {
    game.user_tap("F6");
    return eventually([this] { return count("release 3") >= 3; }, std::chrono::seconds(2));
  })) << panel->errors();
  game.user_tap("Pause");
  see("Stopped");
  close_panel();
  EXPECT_EQ(count("press 1"), 1);
  EXPECT_THAT(game.held(), testing::IsEmpty());
}

TEST_P(Given, ItRunsOnlyAtStartAndHasItsPicturesAndDialogs) {
  author.write("bar.png", picture(7));
  receive("asker", R"(write_file("ran.txt", "")
    if confirm("Ready?") write_file("width.txt", "" + image("bar.png").width))");
  open_panel();
  see("write files");
  EXPECT_FALSE(exists(home.path() / "ran.txt"));
  game.user_tap("F5");
  // Until the dialog is there, the panel gets these keys, and has no use for them.
  ASSERT_TRUE(eventually([this] {
    game.user_burst({"+Alt_L", "+y", "-y", "-Alt_L"});
    return eventually([this] { return home.read("width.txt") == "7"; }, std::chrono::seconds(1));
  })) << panel->errors();
}

INSTANTIATE_TEST_SUITE_P(As, Given, testing::Values(".sdz", ""),
                         [](const auto& kind) { return kind.param.empty() ? "OneProgram" : "Bundle"; });

}  // namespace
}  // namespace sindarin::test
