// The built game on an X server of its own, seen and worked by macros.
#pragma once

#include "base/environment.hpp"
#include "espacios/boards.hpp"
#include "espacios/records.hpp"
#include "support/eventually.hpp"
#include "support/small_disk.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {

class GapsWindow : public testing::Test {
 protected:
  GapsWindow() {
    setting.environment["XDG_DATA_HOME"] = data.path();
    setting.environment["XDG_RUNTIME_DIR"] = runtime.path();
    setting.environment["PATH"] =
        std::filesystem::path(espacios_with({}).front()).parent_path().string() + ":" + environment_variable("PATH");
    setting.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:";  // Or libdbus tries to start a bus, and leaks.
    setting.folder = project_path("examples/espacios");
  }

  void start(const Words& arguments) {
    game = std::make_unique<Process>(espacios_with(arguments), setting);
    run(R"(wait until window_exists("Espacios – ") timeout 60)");
  }
  void quit() {
    act("key 'ctrl' + 'q'");
    EXPECT_EQ(game->wait().status, 0);
  }
  Outcome run(const std::string& script) {
    Outcome outcome = run_sindarin({"-e", script}, setting);
    EXPECT_EQ(outcome.status, 0) << script << "\n" << outcome.errors << game->errors();
    return outcome;
  }
  // With at(row, column), and ways to wait for what the board shows and the window says.
  std::string act(const std::string& script) {
    return run(R"(include "cards.sdr"
      function Location at(Number row, Number column) { return spot(row, column, [200, 250]) }
      function await_card(Number row, Number column, String card) {
        wait until has_card(row, column) and rank_at(row, column) + suit_at(row, column) = card timeout 60
      }
      function await_words(String words) {
        wait until contains(read_text([0, screen().height - 60, screen().width - 300, 56]), words) timeout 60
      }
      attach "Espacios – "  wait until sees_board() timeout 60
      )" + script)
        .output;
  }
  void resize(int width, int height) {
    run("move_window(\"Espacios\", [2, 24, " + std::to_string(width) + ", " + std::to_string(height) + "])");
  }
  // A message that holds those words, over deal 1.
  void dismiss(const std::string& words) {
    run(R"(wait until active_window() = "Espacios" timeout 60  attach "Espacios"
           wait until contains(read_text(screen()), ")" +
        words + R"(") timeout 60  key 'escape'  detach
           wait until contains(active_window(), "deal 1 ") timeout 60)");
  }
  SavedGame saved_game() { return parse_saved_game(data.read("espacios/game.json")); }
  std::string saved_moves() {
    std::string moves;
    for (const SavedGame saved = saved_game(); const Move move : saved.game.moves()) moves += to_text(move) + "; ";
    return moves;
  }

  XServer server{{"-screen", "0", "1700x1000x24", "-dpi", "96"}};
  std::unique_ptr<Process> openbox = start_openbox(server);
  SmallDisk data;
  Folder runtime;
  Setting setting = server.setting();
  std::unique_ptr<Process> game;
};

}  // namespace sindarin::test
