#include "studio/studio_test.hpp"
#include "support/files.hpp"

namespace sindarin::test {
namespace {

// On a screen like the one that the settings were saved on, since Qt restores no geometry on a very different one.
class StudioRelease1 : public Studio {
 protected:
  StudioRelease1() : Studio({.width = 1920, .height = 1080}) {}
};

TEST_F(StudioRelease1, ItsSettingsOpenWhole) {
  home.write("config/sindarin/studio.ini", read_file(project_path("tests/released/1.0/stored/studio.ini")));
  const studio::Settings settings = ask([] { return studio::Settings::load(); });
  EXPECT_EQ(settings.language, Language::Spanish);
  EXPECT_EQ(settings.theme, Palette::Dark);
  EXPECT_EQ(settings.pause_key.toStdString(), "");
  EXPECT_TRUE(settings.shows_label);
  EXPECT_TRUE(settings.has_started_before);
  EXPECT_EQ(settings.countdown, 7);
  EXPECT_EQ(settings.font_size, 14);
  EXPECT_EQ(settings.stop_key.toStdString(), "f8");
  EXPECT_EQ(settings.launch.toStdString(), "espacios --deal 7");
  EXPECT_EQ(settings.open_files.join('|').toStdString(), "/macros/heal.sdr|/macros/año, 2.sdr");
  EXPECT_EQ(settings.recent_files.join('|').toStdString(), "/macros/año, 2.sdr|/macros/heal.sdr");
  EXPECT_TRUE(ask([&] { return window().restoreGeometry(settings.geometry); }));
}

TEST_F(StudioRelease1, ItsDraftsOpenWhole) {
  home.write("data/sindarin/drafts/left.json", read_file(project_path("tests/released/1.0/stored/drafts.json")));
  const std::vector<studio::Draft> drafts = ask([] { return studio::Recovery().claim_abandoned(); });
  ASSERT_EQ(drafts.size(), 1U);
  EXPECT_EQ(drafts[0].path.toStdString(), "/macros/heal.sdr");
  EXPECT_EQ(drafts[0].base.toStdString(), "0ea79e90301ca001b5760fd741481d0a3e13e097");
  const std::string saved = ask([&] {
    studio::Document restored("");
    restored.restore(drafts[0]);
    return restored.bytes();
  });
  EXPECT_EQ(saved, "print 1 \r\nsay \"a\xF1o\"\r\n");
}

}  // namespace
}  // namespace sindarin::test
