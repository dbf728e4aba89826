// Exporting from the Studio, and working on a bundle in it.
#include "bundle/bundle.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

class StudioAndBundle : public Studio {
 protected:
  // Its sources are gone.
  std::string make_bundle(const std::string& script, const std::string& library = "print \"lib\"\n") {
    const Folder sources;
    sources.write("parts/lib.sdr", library);
    std::string path = home.path() / "heal.sdz";
    const Outcome made =
        run_sindarin({"export", sources.write("heal.sdr", "call \"parts/lib.sdr\"\n" + script), "-o", path});
    EXPECT_EQ(made.status, 0) << made.errors;
    return path;
  }
  void load(const std::string& path) {
    ask([&] { workspace().open(studio::to_qt(path)); });
    await_check();
  }
  void name_file(const std::string& title, const std::string& name) {
    await("dialog", title);
    press("ctrl+a");
    type((home.path() / name).string() + "\n");
  }
  void save_as(const std::string& name) {
    await([this] { return window().isActiveWindow(); });
    press("ctrl+shift+s");
    name_file("Save the script", name);
  }
  std::string output_of(const std::string& name) { return run_sindarin({"run", home.path() / name}, setting()).output; }
};

TEST_F(StudioAndBundle, ExportGathersTheEditorsTextAndShowsWhatWentIn) {
  home.write("work/lib.sdr", "print \"lib\"");
  home.write("work/names.txt", "Ana\n");
  open("work/heal.sdr", "\ncall \"lib.sdr\"  print read_lines(\"names.txt\")\nif false call \"a\" + millis()\n");
  type("print \"unsaved\" ");
  press("ctrl+shift+e");
  await("dialog", "Export heal.sdr");
  EXPECT_EQ(text("export_to"), (home.path() / "work/heal.sdz").string());
  click("add_files");
  name_file("Add files", "work/names.txt");
  await("dialog", "Export heal.sdr");
  EXPECT_EQ(text("added"), "names.txt\n");
  fill_in("export_to", "../gift\n");
  await("export_verdict_text", "'gift.sdz' has been made");
  EXPECT_THAT(
      text("export_report"),
      testing::AllOf(HasSubstr("heal.sdr:3:"), HasSubstr("Files inside: 3\n  heal.sdr\n"), HasSubstr("  names.txt\n")));
  click_in("export_report", [](const QWidget&) { return QPoint(30, 10); });
  await("position", "Line 3,");
  std::filesystem::remove_all(home.path() / "work");
  EXPECT_EQ(output_of("gift.sdz"), "unsaved\nlib\n{Ana}\n");
}

TEST_F(StudioAndBundle, ExportAsksBeforeItReplacesAndWritesNothingOfAScriptWithErrors) {
  home.write("a.sdz", "precious");
  open("a.sdr", "beep\nclik");
  trigger("export");
  await("dialog", "Export a.sdr");
  press("Return");
  await("dialog", "already a file called 'a.sdz'");
  answer("Replace");
  await("export_verdict_heading", "Nothing has been exported");
  EXPECT_THAT(text("export_report"), HasSubstr("a.sdr:2:1"));
  EXPECT_EQ(home.read("a.sdz"), "precious");
}

// In the Studio's own program, of which the exported one is a copy.
TEST_F(StudioAndBundle, AnExportedProgramOpensItsPanelAndRunsItsMacro) {
  const std::string script = home.write("gift.sdr", R"(setting String who = "Ana"  append_line("greeting", who))");
  const Process author({studio_program(), script}, setting());
  ASSERT_EQ(server
                .run_script(R"(wait until contains(active_window(), "gift.sdr") timeout 50  key 'ctrl'+'shift'+'e'
      wait until active_window() = "Export gift.sdr" timeout 50  key 'alt'+'r'
      wait until not contains(read_text(front_window().region), "gift.sdz") timeout 50  key 'alt'+'e'
      wait until contains(read_text(front_window().region), "is ready") timeout 50)")
                .errors,
            "");
  std::filesystem::remove(script);
  const Process gift({home.path() / "gift"}, setting());
  ASSERT_EQ(server
                .run_script(R"(wait until active_window() = "gift — Sindarin" timeout 50
                                 key 'ctrl'+'a'  type "Eva"  key 'F5')")
                .errors,
            "");
  EXPECT_TRUE(eventually([this] { return home.read("greeting") == "Eva\n"; }));
}

TEST_F(StudioAndBundle, ItIsEditedSavedRunTestedAndDebuggedAsAScriptIs) {
  const std::string path = make_bundle("setting Number n = 1\nprint n\ntest \"sums\" { assert 1 + 1 = 2 }\n");
  load(path);
  EXPECT_EQ(text("title"), "heal.sdz › heal.sdr — Sindarin Studio");
  type("print \"new\"\n");
  fill_in("setting_n/value", "7");
  press("F5");
  await("console", "new\nlib\n7\nFinished.");
  press("ctrl+t");
  await("hint", "Tests passed: 1.");
  EXPECT_EQ(output_of("heal.sdz"), "lib\n7\n");
  press("ctrl+s");
  EXPECT_EQ(output_of("heal.sdz"), "new\nlib\n7\n");

  ask([this] { document().go_to(2); });
  press("F9 ctrl+F5");
  await("banner", "Halted at heal.sdr:2");
  press("F11");
  await("banner", "Halted at lib.sdr:1");
  EXPECT_EQ(text("script"), "print \"lib\"\n");
  click("stop");
  await_idle();
  load(path);
  EXPECT_EQ(ask([this] { return workspace().count(); }), 2);
}

TEST_F(StudioAndBundle, AnErrorLeadsToItsFileInsideWhichCanBeMendedThere) {
  load(make_bundle("print \"end\"\n", "beep\nfail \"oh\"\n"));
  press("F5");
  await("console", "It ended with an error.");
  EXPECT_EQ(text("title"), "heal.sdz › lib.sdr — Sindarin Studio");
  await("position", "Line 2,");
  press("Home shift+End Delete ctrl+s");
  EXPECT_EQ(output_of("heal.sdz"), "end\n");
}

TEST_F(StudioAndBundle, ACapturedImageGoesInside) {
  open_game();
  const std::string path = make_bundle("");
  load(path);
  press("alt+7");
  type("spot");
  click("Image/capture");
  await_overlay();
  user.user_move({628, 438});
  user.user_button(1, true);
  user.user_move({640, 450});
  user.user_button(1, false);
  await("Image/offer", "image(\"spot.png\")");
  await([this] { return window().isActiveWindow(); });
  click("Image/insert");
  await("script", "image(\"spot.png\")");
  EXPECT_THAT(bundle::read_entry(path + "/spot.png"), StartsWith("\x89PNG"));
}

TEST_F(StudioAndBundle, AChangeOnDiskIsLoadedAndADamagedOneLosesNoText) {
  const std::string path = make_bundle("print 1\n");
  load(path);
  make_bundle("print 2\n");
  await("script", "print 2");
  home.write("heal.sdz", "rubbish");
  await("console", "can no longer be read from its bundle");
  press("ctrl+s");
  await("dialog", "damaged");
  answer("OK");
  EXPECT_EQ(home.read("heal.sdz"), "rubbish");
  EXPECT_THAT(text("script"), HasSubstr("print 2"));
  EXPECT_THAT(text("title"), HasSubstr("*"));
}

TEST_F(StudioAndBundle, SaveAsCopiesItWholeOrSaysWhatStaysBehind) {
  load(make_bundle("setting Number n = 1\nprint n\n"));
  type("print \"copy\"\n");
  fill_in("setting_n/value", "7\n");
  save_as("copy");
  await("title", "copy.sdz › heal.sdr — ");
  EXPECT_EQ(output_of("copy.sdz"), "copy\nlib\n7\n");
  EXPECT_EQ(output_of("heal.sdz"), "lib\n7\n");

  save_as("loose.sdr");
  await("dialog", "stay in 'copy.sdz'");
  answer("Save only this");
  await("title", "loose.sdr — ");
  EXPECT_THAT(home.read("loose.sdr"), StartsWith("print \"copy\"\n"));
  save_as("heal.sdz");
  await("dialog", "only Export makes those");
  answer("OK");
  EXPECT_EQ(output_of("heal.sdz"), "lib\n7\n");
}

}  // namespace
}  // namespace sindarin::test
