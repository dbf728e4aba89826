// With the programs that need Qt.
#include "base/environment.hpp"
#include "wayland/wayland_test.hpp"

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
