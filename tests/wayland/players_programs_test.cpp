// Programs that players run, which take long to start. Only `./dev wayland` runs these.
#include "base/environment.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

class PlayersProgram : public testing::Test {
 protected:
  const std::unique_ptr<HeadlessDesktop> spanish = start_desktop({.layout = "es"});
  HeadlessDesktop& desktop = *spanish;
  // KDE types only what the layout has.
  const std::string text = environment_variable("SINDARIN_COMPOSITOR") == "kwin"
                               ? "aZ@ ¿Qué? ñÑ€ {x}~ |<>? áéíóúàèìòùáéíóúàèìòùáéíóú Üü 2^3 end"
                               : "aZ@ ¿Qué? ñÑ€ {x} áéíóú Жук 日本語のテキストを入力します。速い茶色の狐 end";
  Folder folder;
};

TEST_F(PlayersProgram, TextArrivesExactlyInANativeChromium) {
  const std::string page = folder.write("page.html", R"html(<meta charset=utf-8>
    <input autofocus onfocus="document.title ||= 'Page'" oninput="document.title = 'Typed ' + this.value">)html");
  const Process browser(
      {"chromium", "--no-sandbox", "--ozone-platform=wayland", "--disable-gpu", "--no-first-run",
       "--disable-background-networking", "--disable-component-update", "--disable-sync", "--password-store=basic",
       "--user-data-dir=" + (folder.path() / "profile").string(), "file://" + page},
      desktop.setting());
  EXPECT_THAT(run_on(desktop, R"(wait until window_exists("Page - ") attach "Page - " type ")" + text +
                                  R"(" wait until contains(active_window(), "end") print active_window())"),
              testing::StartsWith("Typed " + text + " - "));
  EXPECT_THAT(desktop.start_macro(R"(attach "Typed" type "😀")")->wait().errors, testing::HasSubstr("use 'paste'"));
  run_on(desktop, R"(attach "Typed" paste "😀" wait until contains(active_window(), "end😀"))");
}

TEST_F(PlayersProgram, TextArrivesExactlyInWinesNotepad) {
  Setting setting = desktop.setting();
  setting.environment.insert(
      {{"WINEPREFIX", folder.path() / "wine"}, {"WINEDEBUG", "-all"}, {"WINEDLLOVERRIDES", "mscoree,mshtml="}});
  const Process notepad({"wine", "notepad"}, setting);
  // Wine may leave the compositor's question about a new clipboard unanswered until the next one.
  EXPECT_EQ(run_on(desktop, R"(wait until window_exists("Notepad") attach "Notepad" type ")" + text + R"("
                               key 'ctrl'+'a'  while clipboard() = "" { key 'ctrl'+'c' wait 300 msec }  print clipboard())"),
            text + "\n");
  Process({"wineserver", "--kill"}, setting).wait();
}

}  // namespace
}  // namespace sindarin::test
