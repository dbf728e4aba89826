#include "studio/studio_test.hpp"
#include "system/files/disk_source.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

TEST_F(Studio, ANewcomersWholeTask) {
  open_game();
  press("alt+2");
  type("spot");
  click("Location/capture_both");
  await_overlay();
  user.user_click(1, {632, 442});
  await("Location/offer", "Location spot = [632, 442]");
  await([this] { return window().isActiveWindow(); });
  EXPECT_THAT(game.events(), testing::IsEmpty());
  click("Location/insert");
  press("alt+3");
  type("red");
  click("Color/insert");
  EXPECT_EQ(text("script"), "Color red = [200, 30, 40]\nLocation spot = [632, 442]\n");

  click("script");
  press("ctrl+End");
  type("while true {\nif color spot = red click left spot\nwait 50 msec\n}");
  const std::string script =
      "Color red = [200, 30, 40]\nLocation spot = [632, 442]\n"
      "while true {\n  if color spot = red click left spot\n  wait 50 msec\n}";
  await("script", script);
  await("position", "Line 6,");

  set_countdown(2);
  EXPECT_FALSE(is_enabled("stop"));
  press("F5");
  await("banner", "Starting in");
  EXPECT_TRUE(is_enabled("stop"));
  server.run_tool(sindarin_with({"-e", "activate(\"Game\")"}));
  ASSERT_TRUE(eventually([&] { return std::ranges::count(game.events(), "press 1 at 632,442") >= 3; }));
  user.user_tap("Pause");
  await("console", "Stopped.");
  EXPECT_FALSE(is_enabled("stop"));

  bring_to_front();
  click("save");
  await("dialog", "Save the script");
  type("my macro\n");
  await("title", "my macro.sdr — Sindarin Studio");
  EXPECT_EQ(home.read("my macro.sdr"), script);
  await([this] { return window().isActiveWindow(); });
  press("ctrl+w");
  await("title", "untitled");
  click("load");
  await("dialog", "Load a script");
  type("my macro.sdr\n");
  await("title", "my macro.sdr");
  EXPECT_EQ(text("script"), script);
}

TEST_F(Studio, ANameIsCheckedAsItIsTyped) {
  open("a.sdr", "#!/usr/bin/env sindarin\nColor taken");
  await_check();
  press("alt+5");
  for (const auto& [name, remark] : std::map<std::string, std::string>{{"1st", "not with a digit"},
                                                                       {"a b", "only letters"},
                                                                       {"click", "is a command"},
                                                                       {"taken", "it is a Color, not a Number"}}) {
    press("ctrl+a");
    type(name);
    await("Number/offer", remark);
    EXPECT_FALSE(is_enabled("Number/insert")) << name;
  }
  press("ctrl+a");
  type("año\t1.5");
  await("Number/offer", "whole number");
  press("ctrl+a");
  type("-015\n");
  await("script", "#!/usr/bin/env sindarin\nNumber año = -15\nColor taken");
  click("script");
  press("ctrl+z");
  EXPECT_EQ(text("script"), "#!/usr/bin/env sindarin\nColor taken");
}

TEST_F(Studio, AStringsQuotesComeOutRight) {
  press("alt+6");
  type("order\tsay \"hi\" \\n <b>\n");
  await("script", "String order = \"say \"\"hi\"\" \\n <b>\"\n");
  click("script");
  press("ctrl+End");
  type("print order ");
  click("run");
  await("console", "say \"hi\" \\n <b>\nFinished.");
}

TEST_F(Studio, AMacrokeyIsPressedNotSpelt) {
  press("alt+4");
  type("heal\t");
  press("F5");
  await("Macrokey/offer", "Macrokey heal = 'f5'");
  EXPECT_FALSE(is_enabled("stop"));
  press("shift+1");
  await("Macrokey/offer", "= '1'");
  click("Macrokey/key");
  press("Tab");
  for (const std::string box : {"alt", "ctrl", "shift"}) click("Macrokey/" + box);
  click("Macrokey/insert");
  await("script", "Macrokey heal = 'alt' + 'ctrl' + 'shift' + 'tab'\n");
}

TEST_F(Studio, AChosenWindowMakesCapturesAndRunsRelative) {
  open_game();
  click("pick_window");
  await_overlay();
  user.user_click(1, {700, 500});
  await("Control/offer", "attach \"Game <b>&\"");
  await([this] { return window().isActiveWindow(); });

  press("alt+2");
  click("Location/capture");
  await_overlay();
  user.user_move({630, 440});
  press("Right Down Down Return");
  await("Location/x", "31");
  EXPECT_EQ(text("Location/y"), "42");
  await([this] { return window().isActiveWindow(); });
  press("alt+3");
  click("Color/capture_from_location");
  await("Color/blue", "40");
  EXPECT_EQ(ask([this] { return widget<QLabel>("swatch").pixmap().toImage().pixel(0, 0); }), 0xFFC81E28);

  open("a.sdr", "click right [1, 2]");
  trigger("run");
  await("console", "Finished.");
  EXPECT_THAT(game.events(), testing::ElementsAre("press 3 at 601,402", "release 3 at 601,402"));
}

TEST_F(Studio, AWindowIsChosenFromTheListAndEscapeCancelsACapture) {
  open_game();
  press("alt+3");
  click("Color/capture");
  await_overlay();
  user.user_move({632, 442});
  press("Escape");
  await([this] { return QWidget::keyboardGrabber() == nullptr && window().isActiveWindow(); });
  EXPECT_EQ(text("Color/red"), "0");
  click("Color/capture");
  await_overlay();
  user.user_click(1, {632, 442});
  await("Color/red", "200");

  await([this] { return window().isActiveWindow(); });
  press("alt+1 Down");
  await("windows", "Game <b>&");
  click("Control/insert");
  await("script", "attach \"Game <b>&\"\n");
  await("Control/offer", "by itself");
}

TEST_F(Studio, AnImageIsDraggedOutSavedAndFound) {
  open_game();
  open("a.sdr", "");
  press("alt+7");
  type("spot");
  click("Image/capture");
  await_overlay();
  user.user_move({637, 447});
  user.user_button(1, true);
  user.user_move({628, 438});
  user.user_button(1, false);
  await("Image/offer", "Image spot = image(\"spot.png\")");
  await("Image/finding", "It matches in 2 places, first at [633, 443]");

  await([this] { return window().isActiveWindow(); });
  click("show_matches");
  await_overlay();
  EXPECT_EQ(server.run_script("wait until color [733, 436] != [0, 0, 0] timeout 30").status, 0);
  press("Escape");
  await([this] { return QWidget::keyboardGrabber() == nullptr && window().isActiveWindow(); });
  click("Image/insert");
  await("script", "Image spot = image(\"spot.png\")\n");
  const Image saved = vision::read_image(*system::disk_source(), home.path() / "spot.png");
  EXPECT_EQ(std::pair(saved.width, saved.at({2, 2})), std::pair(10L, Color{200, 30, 40}));
}

class ScaledStudio : public Studio {
 protected:
  ScaledStudio() : Studio({.scale = 2}) {}
};

TEST_F(ScaledStudio, ACaptureGivesPhysicalPixels) {
  open_game({1601, 1201, 300, 200});
  press("alt+2");
  click("Location/capture_both");
  await_overlay();
  user.user_click(1, {1631, 1241});
  await("Color/red", "200");
  EXPECT_EQ(text("Location/x") + " " + text("Location/y"), "1631 1241");
}

TEST_F(Studio, APictureCannotHaveTheNameOfADeviceOfWindows) {
  open("a.sdr", "");
  press("alt+7");
  type("Aux");
  await("Image/offer", "no file can be called 'Aux'");
  EXPECT_FALSE(is_enabled("Image/insert"));
}

}  // namespace
}  // namespace sindarin::test
