// Macros that are given away: as a bundle to someone who has Sindarin, and as a program to someone who has nothing.
#include <sstream>

#include "base/environment.hpp"
#include "installed.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class Giving : public Installed {
 protected:
  // Gives the exported file, in the friend's folder.
  std::filesystem::path give(const std::string& name, const std::string& script) {
    const std::string source = folder.write(std::filesystem::path(name).replace_extension(".sdr"), script);
    const Outcome outcome =
        run({programs() / "sindarin.exe", "export", windows_path(source), "-o", windows_path(downloads.path() / name)});
    EXPECT_EQ(outcome.errors, "");
    for (const std::string& file : folder.names()) remove_all(folder.path() / file);
    return downloads.path() / name;
  }

  Folder downloads;
};

TEST_F(Giving, ADoubleClickOpensABundleInThePanelAndDoesNotRunIt) {
  open(give("my macro.sdz", R"(write_file("ran.txt", "yes"))"));
  await_front("my macro — Sindarin");
  see("write files");
  EXPECT_EQ(downloads.read("ran.txt"), "");
  press("F5");
  EXPECT_TRUE(eventually([this] { return downloads.read("ran.txt") == "yes"; }));
}

TEST_F(Giving, UninstallingGivesTheExtensionBack) {
  const auto kind = [this] { return run({"reg", "query", R"(HKCU\Software\Classes\.sdz)", "/ve"}).output; };
  run({"reg", "add", R"(HKCU\Software\Classes\.sdz)", "/ve", "/d", "Other.Archive", "/f"});
  ASSERT_EQ(run({installer(), "/S"}).status, 0);
  EXPECT_THAT(kind(), HasSubstr("Sindarin.Bundle"));
  run({programs() / "uninstall.exe", "/S"});
  // It goes on in a copy of itself, and its entry is the last thing to go.
  const std::string entry = R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sindarin)";
  ASSERT_TRUE(eventually([&] { return run({"reg", "query", entry}).status != 0; }));
  EXPECT_THAT(kind(), HasSubstr("Other.Archive"));
  run({"reg", "delete", R"(HKCU\Software\Classes\.sdz)", "/f"});
}

// On a Windows that has never had Sindarin.
class GivenProgram : public Giving {
 protected:
  ~GivenProgram() override {
    if (HasFailure()) shoot_there(testing::UnitTest::GetInstance()->current_test_info()->name());
    for (const char* name : {"sindarin-studio", "Game"}) start_there({receiver(), "kill", name}).wait();
  }

  static Wine& clean() {
    static Wine one("1280x900", {{"USER", "Begoña"}});
    return one;
  }
  static std::filesystem::path runtimes() { return clean().drive_c() / "users/Begoña/AppData/Local/Sindarin/runtime"; }

  Process& start_there(Words command) {
    command.insert(command.begin(), "wine");
    Setting there = clean().setting();
    there.folder = "/";
    return *started_there_.emplace_back(std::make_unique<Process>(command, there));
  }

  Process& start_game() {
    Process& game = start_there({receiver(), "window", "Game", "20", "20", "300", "200"});
    game.await_output("ready");
    return game;
  }

  void go_to_game(Process& game) {
    player.user_click(1, {150, 150});
    game.await_output("-left");
  }

  static Point see_there(const std::string& words) {
    std::istringstream answer(clean().server().run_tool(sindarin_with({"-e", R"(Location at = nowhere
      within 2 min while at = nowhere { at = find_text($1)  wait 500 ms }
      print at.x + " " + at.y)",
                                                                       words})));
    Point point;
    answer >> point.x >> point.y;
    return point;
  }

  static void shoot_there(const std::string& name) {
    const std::string pictures = environment_variable("SINDARIN_PICTURES");
    if (!pictures.empty())
      clean().server().run_tool(sindarin_with({"-e", "screenshot($1)", pictures + "/given-" + name + ".png"}));
  }

  static std::string state_of(const std::filesystem::path& program) { return run_sindarin({"state", program}).output; }

  XClient player{clean().server().display()};

 private:
  std::vector<std::unique_ptr<Process>> started_there_;
};

TEST_F(GivenProgram, TheHealerHealsAndKeepsCount) {
  const std::filesystem::path program = give("healer.exe", read_file(project_path("examples/healer.sdr")));
  EXPECT_THAT(imports_not_met(program), testing::IsEmpty());
  remove_all(runtimes());
  Process& game = start_game();
  start_there({program});
  see_there("Health bar");
  player.user_tap("F5");
  go_to_game(game);
  game.await_output("-70/3B");
  shoot_there("healer");
  player.user_tap("Pause");
  see_there("Stopped");
  EXPECT_THAT(state_of(program), testing::ContainsRegex("heals = [1-9]"));
  EXPECT_THAT(downloads.names(), testing::ElementsAre("healer.exe", "healer.exe.state"));

  const std::filesystem::path runtime = *std::filesystem::directory_iterator(runtimes());
  EXPECT_THAT(imports_not_met(runtime), testing::IsEmpty());
  EXPECT_TRUE(exists(runtime / "licences/LGPL-3.txt") && exists(runtime / "licences/minizip.txt"));
  EXPECT_FALSE(exists(runtime / "tesseract") || exists(runtime / "espacios.exe"));
}

TEST_F(GivenProgram, TheClickerClicksWithTheButtonThatItsUserChose) {
  const std::filesystem::path program = give("clicker.exe", read_file(project_path("examples/clicker.sdr")));
  Process& game = start_game();
  start_there({program});
  player.user_click(1, see_there("right button"));
  ASSERT_TRUE(eventually([&] { return state_of(program).find("use_right = 1") != std::string::npos; }));
  player.user_tap("F5");
  go_to_game(game);
  // The key does nothing until the countdown is over.
  ASSERT_TRUE(eventually([&] {
    player.user_tap("F6");
    return eventually([&] { return game.output().find("-right") != std::string::npos; }, std::chrono::seconds(2));
  }));
  shoot_there("clicker");
  player.user_tap("Pause");
  see_there("Stopped");
}

TEST_F(GivenProgram, ItBringsTesseractAndItsDialogsIfItNeedsThem) {
  const std::filesystem::path program = give("reader.exe", R"(setting Number unused = 1 label "Seen by the macro"
    wait until find_text("Seen by") != nowhere timeout 1 min
    if confirm("Found it") write_file("done.txt", "yes"))");
  start_there({program});
  see_there("Seen by the macro");
  player.user_tap("F5");
  // Until the dialog is there, the panel gets these keys, and has no use for them.
  EXPECT_TRUE(eventually(
      [this] {
        player.user_burst({"+Alt_L", "+y", "-y", "-Alt_L"});
        return eventually([this] { return downloads.read("done.txt") == "yes"; }, std::chrono::seconds(1));
      },
      std::chrono::minutes(2)));
}

TEST_F(GivenProgram, OneThatIsCutShortOrDamagedSaysSoAndUnpacksNothing) {
  const std::string whole = read_file(give("a.exe", "print 1"));
  remove_all(runtimes());
  std::string damaged = whole;
  damaged[damaged.rfind("a.sdr")] = 'b';
  for (const auto& [bytes, cause] : {std::pair(whole.substr(0, whole.size() - 1000), "is not whole"),
                                     std::pair(damaged, "cannot open the bundle")}) {
    const Outcome outcome = start_there({downloads.write("a.exe", bytes)}).wait();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
  EXPECT_FALSE(exists(runtimes()));
}

}  // namespace
}  // namespace sindarin::test
