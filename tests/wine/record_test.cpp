// Recording play under Wine. Another macro is the user here, since only SendInput gives Wine a mouse's own motion.
#include <csignal>
#include <functional>

#include "wine.hpp"

namespace sindarin::test {
namespace {

class WindowsRecording : public WineTest {
 protected:
  // The lines of the script, but for its `attach` and its waits.
  Words record(
      const Words& game, const std::string& title, const std::string& play,
      const std::function<void()>& meanwhile = [] {}) {
    const auto window = start(game);
    window->await_output("ready");
    const auto recorder = start({program(), "record", "--attach", title, "-o", "play.sdr"});
    recorder->await_errors("passwords included");
    const auto player = start_script(play + "  key 'pause'");
    meanwhile();
    EXPECT_EQ(player->wait().errors, "");
    const Outcome outcome = recorder->wait();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    run("close_window(\"" + title + "\")");
    window->wait();
    Words lines = lines_of(folder.read("play.sdr"));
    std::erase_if(lines, [](const std::string& line) {
      return line.size() < 2 || line.starts_with("wait ") || line.starts_with("attach ");
    });
    return lines;
  }

  Words record_in_target(const std::string& play, const std::function<void()>& meanwhile = [] {}) {
    return record({receiver(), "window", "Target", "100", "100", "400", "300"}, "Target", play, meanwhile);
  }
};

TEST_F(WindowsRecording, KeysThatShareACodeWithOthersKeepTheirOwnNames) {
  EXPECT_THAT(
      record_in_target("key 'numpadenter'  key 'enter'  key 'volumeup'  key 'ralt' + 'f7'  key 'rsuper' + 'f7'"),
      testing::ElementsAre("key 'numpadenter'", "key 'enter'", "key 'volumeup'", "key 'ralt' + 'f7'",
                           "key 'rsuper' + 'f7'"));
}

TEST_F(WindowsRecording, ASquareStrokeKeepsItsCorners) {
  const Words corners = {"[200, 100]", "[200, 200]", "[100, 200]"};
  // Windows tells only where the pointer is now, so the hand stays at each corner until the recorder has seen it there.
  const Words lines = record_in_target(
      R"(
      mousemove [200, 200]  mousepress left
      for corner in {[300, 200], [300, 300], [200, 300]} {
        mousemove corner over 0.2  wait until file_exists("seen [" + (corner.x - 100) + ", " + (corner.y - 100) + "]")
      }
      mousemove [200, 200] over 0.2  mouserelease left)",
      [&] {
        for (const std::string& corner : corners) {
          EXPECT_TRUE(eventually([&] { return folder.read("play.sdr").find(corner) != std::string::npos; })) << corner;
          folder.write("seen " + corner, "");
        }
      });
  for (const std::string& corner : corners)
    EXPECT_THAT(lines, testing::Contains(testing::StartsWith("mousemove " + corner)));
  EXPECT_THAT(lines, testing::IsSupersetOf({"mousepress left", "mouserelease left"}));
}

TEST_F(WindowsRecording, ATurnOfACapturedMouseIsRelativeAndItsClickIsInPlace) {
  const Words lines = record({project_path("build/windows/tests/captor.exe")}, "Captor",
                             "keypress 'w'  mousemove by [600, -90] over 0.5  keyrelease 'w'  click left here");
  Point turn;
  for (const std::string& line : lines) {
    EXPECT_THAT(line, testing::Not(testing::StartsWith("mousemove [")));
    if (line.starts_with("mousemove by "))
      turn = turn + Point{std::stol(line.substr(line.find('[') + 1)), std::stol(line.substr(line.find(',') + 1))};
  }
  EXPECT_EQ(to_text(turn), "[600,-90]");
  EXPECT_THAT(lines, testing::IsSupersetOf({"keypress 'w'", "keyrelease 'w'"}));
  EXPECT_THAT(lines, testing::Contains(testing::AnyOf("click left here", "mousepress left")));
}

TEST_F(WindowsRecording, AKillLeavesTheScriptSoFarInAFileThatWasEmpty) {
  folder.write("work.sdr", "");
  const auto recorder = start({program(), "record", "-o", "work.sdr"});
  recorder->await_errors("passwords included");
  run("key 'f7'");
  EXPECT_TRUE(eventually([&] { return folder.read("work.sdr") == "key 'f7'\n"; })) << folder.read("work.sdr");
  recorder->signal(SIGKILL);
  recorder->wait();
  EXPECT_EQ(folder.read("work.sdr"), "key 'f7'\n");
}

}  // namespace
}  // namespace sindarin::test
