#include <QTabWidget>

#include "studio/studio_test.hpp"
#include "system/files/disk_source.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

// The game has a bandage at [180, 90], in another light than "bandage.png".
class Why : public Studio {
 protected:
  Why() {
    home.write("macros/bandage.png", read_file(project_path("examples/bandage.png")));
    Image bandage = picture_in("macros/bandage.png");
    for (std::uint32_t& pixel : bandage.pixels) pixel = to_pixel(Color::unpack(pixel) - Color{20, 20, 20});
    scene.draw(bandage, {180, 90});
    open_game();
    game.set_background(scene);
  }

  Image picture_in(const std::string& name) { return vision::read_image(*system::disk_source(), home.path() / name); }

  void await_moment(const std::string& verdict) {
    await("seen_heading", verdict);
    await_idle();
    bring_to_front();
  }

  void replace_in_script(const QString& fault, const QString& repair) {
    ask([&] { document().replace_text(studio::to_qt(document().text()).replace(fault, repair)); });
  }

  // Of all that the Studio and its workers may write to, those that hold a picture or are large enough to.
  Words pictures_on_disk() {
    Words names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
      const std::string bytes = entry.is_regular_file() ? read_file(entry.path()) : "";
      if (bytes.starts_with("\x89PNG") || bytes.starts_with("BM") || bytes.size() > 50'000)
        names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
  }

  Image scene = Image::filled(300, 200, to_pixel({60, 90, 60}));
};

TEST_F(Why, AFailureBecomesATestThatPassesOnceTheStepIsRepaired) {
  const std::string script = "attach \"Game\"\nclick left find(image(\"bandage.png\"), [150, 60, 120, 120])\n";
  open("macros/heal.sdr", script);
  press("F5");
  await_moment("alike; the step asks for an exact match");
  EXPECT_TRUE(is_shown("seen_picture"));
  EXPECT_THAT(text("seen_error"), StartsWith("It failed at heal.sdr:2: "));
  game.set_background(Image::filled(300, 200, opaque));

  click("make_test");
  await("seen_news_text", "The test runs the macro's own step");
  EXPECT_THAT(text("script"),
              StartsWith(script + "\ntest \"line 2 works on seen_line_2.png\" {\n  fake_window(\"Game <b>&\""));
  EXPECT_EQ(picture_in("macros/seen_line_2.png"), scene);
  click("run_tests");
  await("hint", "Tests passed: 0. Failed: 1.");
  EXPECT_THAT(text("test_report"), HasSubstr("heal.sdr:2:"));
  replace_in_script("find(", "find_like(");
  click("run_tests");
  await("hint", "Tests passed: 1. Failed: 0.");
  trigger("undo");
  trigger("undo");
  EXPECT_EQ(text("script"), script);
}

TEST_F(Why, AWhenThatNeverFiredIsExplainedAfterAStopAndNoPictureIsWrittenUntilOneIsSaved) {
  std::filesystem::create_directory(home.path() / "tmp");
  const std::string usual = std::filesystem::temp_directory_path();
  setenv("TMPDIR", (home.path() / "tmp").c_str(), 1);
  const auto untouched = last_write_time(home.path() / "tmp");
  open("macros/heal.sdr",
       "attach \"Game\"\nwhen find_like(image(\"bandage.png\"), [0, 0, 150, 200]) != nowhere key 'F1'\nwait 1  print "
       "\"looking\"");
  click("dry_run");
  await("timeline", "looking");
  await_idle();
  await([this] { return window().isActiveWindow(); });
  click("run");
  await("console", "looking");
  user.user_tap("Pause");
  await("seen_heading", "outside the region");
  EXPECT_TRUE(is_shown("seen_picture"));
  EXPECT_THAT(pictures_on_disk(), testing::ElementsAre("bandage.png"));
  EXPECT_EQ(last_write_time(home.path() / "tmp"), untouched);
  setenv("TMPDIR", usual.c_str(), 1);

  bring_to_front();
  click("save_seen");
  await("seen_news_text", "'seen_line_2.png'");
  EXPECT_THAT(pictures_on_disk(), testing::ElementsAre("bandage.png", "seen_line_2.png"));
  EXPECT_EQ(picture_in("macros/seen_line_2.png"), scene);
}

TEST_F(Why, PicturesAreHiddenWhileAnotherMacroRunsAndGoWithTheNextRunOrTheScript) {
  const auto run_to_failure = [this] {
    press("F5");
    await_moment("exact match");
  };
  const auto count = [this] { return choices("seen_choice").size(); };
  const std::string heal = open("macros/heal.sdr", "attach \"Game\"\nclick left find(image(\"bandage.png\"))\n");
  run_to_failure();
  open("macros/other.sdr", "print \"going\"  wait 600");
  press("F5");
  await("console", "going");
  EXPECT_EQ(count(), 1U);
  EXPECT_TRUE(ask([this] { return widget("seen_picture").isHidden() && widget("seen_comparison").isHidden(); }));
  EXPECT_FALSE(is_enabled("make_test"));
  click("stop");
  await_idle();

  ask([&] { workspace().open(studio::to_qt(heal)); });
  replace_in_script("click", "if false click");
  press("F5");
  await("console", "Finished.");
  EXPECT_EQ(count(), 0U);
  bring_to_front();
  trigger("undo");
  run_to_failure();
  trigger("close");
  await([this] { return widget<QComboBox>("seen_choice").count() == 0; });
}

TEST_F(Why, AMomentThatCanBeNoTestSaysSoAndLeavesTheScriptAlone) {
  const std::string script = "attach \"Game\"\nLocation next = find(image(\"bandage.png\")) + [5, 5]\n";
  open("macros/heal.sdr", script);
  press("F5");
  await_moment("exact match");
  click("make_test");
  await("seen_news_text", "There is no test, since every test of this script would fail");
  EXPECT_EQ(text("script"), script);
}

TEST_F(Studio, AProblemIsFixedByAClickOrAKeyAsOneEdit) {
  const std::string script = "clik left [1, 2]\nbeep\nmousemov [3, 4]\n";
  open("a.sdr", script);
  await("problems", "a.sdr:3");
  ask([this] { widget<studio::OutputPanes>("output").bring_up(studio::OutputPanes::Pane::Problems); });
  click("fix_2");
  await("script", "clik left [1, 2]\nbeep\nmousemove [3, 4]\n");
  await_check();
  press("ctrl+period");
  await("script", "click left [1, 2]\n");
  press("ctrl+z ctrl+z");
  await("script", script);

  await_check();
  ask([this] {
    document().insert_at_top("beep");
    widget<QPushButton>("fix_1").click();
  });
  await("console", "the fix was not made");
  EXPECT_EQ(text("script"), "beep\n" + script);
}

}  // namespace
}  // namespace sindarin::test
