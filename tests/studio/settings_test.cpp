// The form of a macro's settings, in the panel and in the Studio.
#include <QScrollArea>
#include <QScrollBar>

#include "studio/kit/key_names.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

TEST_F(Panel, TypedValuesReachTheMacroAndAreKept) {
  const std::string path = use(R"(setting Number big = 1  setting Number loud = false label "Loud"
      setting String words = "hi"  setting Location spot = [1, 2]  setting Region bar = [1, 2, 3, 4]
      setting Color red = [200, 30, 30]
      print big + " " + loud + " " + words + " " + spot + " " + bar + " " + red)");
  press("ctrl+a");
  type("9223372036854775806");
  press("Up Up");
  click("setting_loud/label");
  fill_in("setting_words/value", "año \"<b>\" & [1]");
  fill_in("setting_spot/value", "-5 7");
  fill_in("setting_bar/value", "[10, 20, 30, 40]");
  fill_in("setting_red/value", "1,2,3");
  // The last is still being typed.
  press("F5");
  const std::string printed = "9223372036854775807 1 año \"<b>\" & [1] [-5,7] [10,20,30,40] [1,2,3]\n";
  await("console", printed);
  await_startable();
  EXPECT_EQ(run_sindarin({"run", path}, setting()).output, printed);

  open_panel(path);
  EXPECT_EQ(text("setting_spot/value"), "-5, 7");
  EXPECT_EQ(ask([this] { return widget("setting_red/swatch").grab().toImage().pixel(8, 8); }), qRgb(1, 2, 3));
  for (const std::string name : {"big", "loud", "words", "spot", "bar", "red"}) click("setting_" + name + "/revert");
  EXPECT_EQ(run_to_its_end(), "1 0 hi [1,2] [1,2,3,4] [200,30,30]\n");
}

TEST_F(Panel, AValueThatDoesNotFitIsRefusedAtItsRowAndNothingStarts) {
  use("setting Number danger = 40 from 10 to 90  setting Color red = [1, 2, 3]  setting Region bar = [1, 2, 3, 4]\n"
      "print danger + \" \" + red + \" \" + bar");
  const auto refusal_of = [this](const std::string& name, const std::string& typed) {
    fill_in("setting_" + name + "/value", typed);
    click("start");
    await("state_text", "It has not started.");
    EXPECT_EQ(text("setting_" + name + "/value"), typed);
    std::string fault = text("setting_" + name + "/fault");
    press("Escape");
    EXPECT_FALSE(is_shown("setting_" + name + "/fault"));
    return fault;
  };
  for (const char* typed : {"91", "9", "4.5", "x", "99999999999999999999"})
    EXPECT_EQ(refusal_of("danger", typed), "Write a whole number from 10 to 90.");
  EXPECT_THAT(refusal_of("red", "1, 2, 256"), HasSubstr("0 to 255"));
  EXPECT_THAT(refusal_of("bar", "1, 2, 3"), HasSubstr("4 whole numbers"));
  fill_in("setting_danger/value", "900\n");
  press("End BackSpace");
  // At its edge, which would be gone from under the pointer if the red message went at the press.
  const QPoint edge =
      ask([this] { return widget("start").mapToGlobal(widget("start").rect().bottomLeft() + QPoint(20, -2)); });
  user.user_move({edge.x(), edge.y()});
  user.user_button(1, true);
  await([this] { return widget<QPushButton>("start").isDown(); });
  user.user_button(1, false);
  await("console", "90 [1,2,3] [1,2,3,4]\n");
}

TEST_F(Panel, TheSliderStoresAndTheWheelChangesNothing) {
  const std::string path = use("setting Number n = 0 from -100 to 100  print n");
  const QPoint knob =
      ask([this] { return widget("setting_n/slider").mapToGlobal(widget("setting_n/slider").rect().center()); });
  const QPoint field = ask([this] { return widget("setting_n/value").mapToGlobal(QPoint(8, 8)); });
  for (const QPoint point : {field, knob}) user.user_click(4, {point.x(), point.y()});
  settle();
  EXPECT_EQ(text("setting_n/value"), "0");
  user.user_button(1, true);
  settle();
  user.user_move({knob.x() + 110, knob.y()});
  await("setting_n/value", "100");
  user.user_button(1, false);
  await([this] { return widget("setting_n/revert").isVisible(); });
  EXPECT_EQ(run_sindarin({"run", path}, setting()).output, "100\n");
}

TEST_F(Panel, CapturesCountFromTheWindowThatTheUserHasNamed) {
  use(R"(setting String title = "Another"  setting Location spot = [0, 0]  setting Region bar = [0, 0, 1, 1]
         setting Color red = [0, 0, 0]  attach title  print spot + " " + bar + " " + (color spot = red))");
  open_game();
  click("setting_spot/capture");
  await("dialog", "'Another'");
  EXPECT_THAT(text("dialog"), StartsWith("Sindarin\n"));
  answer("OK");
  fill_in("setting_title/value", "Game");
  const auto capture = [this](const std::string& name, Point from, Point to, const std::string& value) {
    click("setting_" + name + "/capture");
    await_overlay();
    user.user_move(from);
    user.user_button(1, true);
    user.user_move(to);
    user.user_button(1, false);
    await("setting_" + name + "/value", value);
    await([this] { return window().isActiveWindow(); });
  };
  capture("spot", {632, 442}, {632, 442}, "32, 42");
  capture("red", {732, 442}, {732, 442}, "200, 30, 40");
  capture("bar", {610, 420}, {709, 429}, "10, 20, 100, 10");
  click("setting_bar/show");
  await_overlay();
  EXPECT_EQ(server.run_script("wait until color [608, 425] = [255, 61, 176] timeout 50").errors, "");
  press("Escape");
  await([this] { return window().isActiveWindow(); });
  EXPECT_EQ(run_to_its_end(), "[32,42] [10,20,100,10] 1\n");
  EXPECT_THAT(game.events(), testing::IsEmpty());
}

TEST_F(Panel, AKeyIsCapturedByPressingIt) {
  use("setting Macrokey potion = 'ctrl' + 'F1'  print potion");
  EXPECT_EQ(text("setting_potion/value"), "Ctrl + F1");
  for (const auto& [keys, name] : std::map<std::string, std::string>{
           {"F5", "F5"}, {"Tab", "Tab"}, {"Escape", "Esc"}, {"apostrophe", "'"}, {"shift+Prior", "Shift + Page Up"}}) {
    click("setting_potion/capture");
    press(keys);
    EXPECT_EQ(text("setting_potion/value"), name);
    EXPECT_THAT(text("state_text"), StartsWith("Ready."));
  }
  click("setting_potion/value");
  EXPECT_EQ(text("setting_potion/capture"), "Cancel");
  click("setting_potion/capture");
  press("x");
  EXPECT_EQ(run_to_its_end(), "'shift'+'pageup'\n");
  trigger("spanish");
  EXPECT_EQ(text("setting_potion/value"), "Mayús + Re Pág");
  click("setting_potion/capture");
  user.user_click(8, user.pointer());
  await("setting_potion/value", "Botón 4 del ratón");
}

TEST(KeyNames, NoTwoNamedKeysReadAlike) {
  for (const Language language : {Language::English, Language::Spanish}) {
    std::set<std::string> names;
    for (const Key key : named_keys())
      EXPECT_TRUE(names.insert(studio::readable_name(key).in(language)).second) << key_name(key);
  }
}

TEST_F(Panel, AStoredValueThatANewVersionRefusesIsShownAtItsRow) {
  use("setting Number a = 40  setting Number b = 1  print a + \" \" + b");
  fill_in("setting_a/value", "95\n");
  home.write("macro.sdr", "setting Number a = 50 from 10 to 90  setting Number b = 2  print a + \" \" + b");
  await("setting_a/fault", "90");
  EXPECT_EQ(text("setting_a/value"), "95");
  click("start");
  await("state_text", "It has not started.");
  click("setting_a/revert");
  press("F5");
  await("console", "50 2\n");
}

TEST_F(Panel, AValueThatCannotBeStoredSaysWhyAndIsNotTakenForStored) {
  use("setting Number n = 1  print n");
  std::filesystem::create_directory(home.path() / "macro.sdr.state");
  fill_in("setting_n/value", "2\n");
  await("setting_n/fault", "macro.sdr.state");
  press("F5");
  await("state_text", "It has not started.");
  std::filesystem::remove(home.path() / "macro.sdr.state");
  EXPECT_EQ(run_to_its_end(), "2\n");

  home.write("macro.sdr.state", repeated("not a database ", 100));
  open_panel(home.path() / "macro.sdr");
  EXPECT_THAT(text("settings_remark_text"), HasSubstr("macro.sdr.state"));
}

TEST_F(Panel, AChangeInAnotherPanelShowsWhenTheUserComesBack) {
  const std::string path = use("setting Number n = 1  print n", "one.sdr");
  Process other({studio_program(), "--panel", path}, setting());
  await([this] { return !window().isActiveWindow(); });
  ASSERT_EQ(server
                .run_script(R"(wait until length(find_windows("one")) = 2 timeout 50
                                 key 'ctrl'+'a'  type "8"  close_window(front_window()))")
                .errors,
            "");
  EXPECT_EQ(other.wait().status, 0);
  await("setting_n/value", "8");
}

TEST_F(Panel, AFewSettingsNeedNoScrolling) {
  use(read_file(project_path("examples/healer.sdr")));
  EXPECT_EQ(ask([this] { return widget<QScrollArea>("settings").verticalScrollBar()->maximum(); }), 0);
  EXPECT_LT(ask([this] { return window().height(); }), 520);
}

TEST_F(Panel, ManySettingsWithLongLabelsFitASmallScreen) {
  std::string script = "setting Number first = 0 label \"<h1>R&D</h1>\"\n";
  for (int i = 0; i < 60; ++i) {
    script += "setting Region r" + std::to_string(i) + " = [1, 2, 3, 4] label \"" +
              repeated(i % 2 == 0 ? "word " : "W", 150) + "\"\n";
  }
  use(script + R"(setting Number last = 0  print last  on text "gg" beep  run("true")  append_line("a", clipboard()))");
  EXPECT_EQ(text("setting_first/label"), "<h1>R&D</h1>");
  ask([this] {
    EXPECT_TRUE(QRect(0, 0, 1366, 768).contains(window().frameGeometry()));
    EXPECT_LT(window().width(), 600);
    const auto& form = widget<QScrollArea>("settings");
    EXPECT_LE(form.widget()->width(), form.viewport()->width());
    EXPECT_GT(form.height(), 250);
    form.verticalScrollBar()->setValue(form.verticalScrollBar()->maximum());
  });
  fill_in("setting_last/value", "7");
  click("start");
  await("console", "7\n");
}

TEST_F(Studio, TheSettingsFollowTheScriptAsItIsEdited) {
  EXPECT_FALSE(is_shown("settings_pane"));
  type("setting Number n = 4 label \"Speed\"\nprint n ");
  await([this] { return widget("settings_pane").isVisible() && document().is_checked(); });
  EXPECT_THAT(text("settings_remark_text"), StartsWith("Save the script"));
  EXPECT_FALSE(is_enabled("setting_n/value"));
  press("ctrl+s");
  await("dialog", "Save the script");
  press("ctrl+a");
  type((home.path() / "a.sdr\n").string());
  await([this] { return widget("setting_n/value").isEnabled() && window().isActiveWindow(); });

  press("F6 ctrl+a x F5");
  await("hint", "It has not started.");
  press("ctrl+a 9 F5");
  await("console", "9\nFinished.");
  click("script");
  press("ctrl+End");
  type("\nsetting Color ");
  await_check();
  EXPECT_EQ(text("setting_n/value"), "9") << "while the script has an error";
  type("c = [1, 2, 3] ");
  await_check();
  EXPECT_EQ(text("setting_c/value"), "1, 2, 3");
  press("ctrl+n");
  EXPECT_FALSE(is_shown("settings_pane"));
}

TEST_F(Studio, AValueBeingTypedGoesToItsOwnScriptWhenAnotherComesUp) {
  open("b.sdr", "setting Number n = 1  print n");
  const std::string path = open("a.sdr", "setting Number n = 1  print n");
  await_check();
  fill_in("setting_n/value", "5");
  press("ctrl+Tab");
  await_check();
  EXPECT_EQ(text("setting_n/value"), "1");
  EXPECT_EQ(run_sindarin({"run", path}, setting()).output, "5\n");
}

}  // namespace
}  // namespace sindarin::test
