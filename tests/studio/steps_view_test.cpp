#include <QTreeWidget>

#include "studio/step_input.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

class StepsView : public Studio {
 protected:
  using Studio::Studio;

  void show_steps(const std::string& script) {
    open("macro.sdr", script);
    press("ctrl+1");
    await([this] { return widget("steps").hasFocus(); });
  }
  std::string refusal() {
    await("dialog", "\n");
    std::string words = text("dialog");
    press("Return");
    await([this] { return window().isActiveWindow(); });
    return words;
  }
};

class SpanishPlayer : public StepsView {
 protected:
  SpanishPlayer() : StepsView({.locale = "es_ES.UTF-8", .is_first_start = true, .width = 1366, .height = 768}) {}

  void show_health(std::int64_t percent) {
    Image scene = Image::filled(400, 300, to_pixel({70, 120, 60}));
    scene.fill({20, 20, 200, 14}, {30, 24, 24});
    scene.fill({20, 20, 2 * percent, 14}, {200, 30, 30});
    game.set_background(scene);
  }
};

TEST_F(SpanishPlayer, BuildsAndRunsAHealerWithNoTypedCode) {
  game.open_window("Juego", {900, 400, 400, 300});
  show_health(100);
  await([this] { return !window().isActiveWindow(); });
  bring_to_front();
  place({2, 22, 880, 740});

  click("starter_empty");
  pick_offer(*this, "trabajar en la ventana");
  await_dialog(*this, "step_form");
  click("pick_window");
  await_overlay();
  user.user_click(1, {1200, 600});
  await("step_sentence", "Juego");
  accept_step(*this);

  click("add_step");
  pick_offer(*this, "cuando condición");
  pick_offer(*this, "barra");
  await("step_fault", "Falta por rellenar: barra");
  EXPECT_FALSE(is_enabled("step_accept"));
  capture_region(*this, "field_0_0", {920, 420, 200, 14});
  click("field_0_0_kind");
  pick_offer(*this, "variable nueva");
  await_dialog(*this, "step_form");
  fill_in("field_0_0", "vida");
  accept_step(*this);

  click_step(*this, 3);
  pick_offer(*this, "pulsar");
  capture_key(*this, "field_0", "F1");
  accept_step(*this);
  EXPECT_EQ(text("steps"), R"(Nueva variable vida (región), al principio [20, 20, 200, 14]
Trabajar en la ventana “Juego”
Cuando vida baje del 40 % (barra de color [200, 30, 30]):
  Pulsar F1
  Añadir un paso dentro
Añadir un paso
)");

  set_countdown(0);
  click("run");
  await([this] { return !window().isActiveWindow(); });
  user.user_nudge({3, 3});
  user.user_tap("x");
  show_health(30);
  EXPECT_TRUE(eventually([&] { return std::ranges::count(game.events(), "-F1") == 1; }));
  show_health(90);
  user.user_tap("Pause");
  await_idle();
  EXPECT_THAT(game.events(), testing::Contains("+F1").Times(1));
}

class SpanishSteps : public StepsView {
 protected:
  SpanishSteps() : StepsView({.locale = "es_ES.UTF-8"}) {}
};

TEST_F(SpanishSteps, RecordsAndMapsAreMadeWithNoTypedCode) {
  show_steps("");
  build_a_shop(*this, [](const std::string&) {});
  EXPECT_THAT(text("script"), HasSubstr(R"(Poción[String] tienda = {"vida": Poción(precio: 2.5)})"));
  EXPECT_THAT(text("steps"), HasSubstr("  Campo precio (número decimal)\n  Añadir un campo\n"));
  set_countdown(0);
  click("run");
  await("console", "vida cuesta 2.5\nmaná cuesta -0.75\n");
}

TEST_F(SpanishSteps, AFieldToSortByIsChosenFromThoseOfTheRecord) {
  show_steps("record Pet { String name  Number level }\nPet[] pets\nsort_by(pets, \"name\")\n");
  click_step(*this, 5);
  press("Return");
  await_dialog(*this, "step_form");
  click("field_1");
  press("Down");
  accept_step(*this);
  EXPECT_THAT(text("script"), HasSubstr("sort_by(pets, \"level\")"));
}

TEST_F(SpanishSteps, TheDebuggerOpensRecordsMapsAndListsIntoTheirParts) {
  open("a.sdr", R"x(record Pet { String name  Macrokey[] keys }
Pet[String] pets = {"a, b: }": Pet("x"")", {',', ')'})}  Pet one
Decimal[][] grid = {{1.5, 2}, {}}  Moment[] days = {moment(2026, 3, 9)}
print 1
print 2
)x");
  press("Down Down Down F9 ctrl+F5");
  await("variables", "days");
  EXPECT_THAT(
      lines_of(text("variables")),
      testing::UnorderedElementsAre(
          R"x(pets|mapa de registros Pet por texto (Pet[String])|{"a, b: }": Pet(name: "x"")", keys: {',', ')'})})x",
          R"(one|registro Pet|Pet(name: "", keys: {}))",
          "grid|lista de listas de números decimales (Decimal[][])|{{1.5, 2}, {}}",
          "days|lista de fechas (Moment[])|{2026-03-09T00:00:00}"));
  const auto parts_in_sight = [this] {
    Words rows;
    const auto& list = widget<QTreeWidget>("variables");
    for (const QTreeWidgetItem* row = list.topLevelItem(0); row != nullptr; row = list.itemBelow(row)) {
      if (row->parent() != nullptr)
        rows.push_back((row->text(0) + '|' + row->text(1) + '|' + row->text(2)).toStdString());
    }
    return rows;
  };
  EXPECT_THAT(ask(parts_in_sight), testing::IsEmpty());
  for (int row = 0; row < 4; ++row) {
    click_row("variables", 3 - row);
    press("asterisk");
  }
  press("F10");
  await("banner", "a.sdr:5");
  EXPECT_THAT(ask(parts_in_sight),
              testing::IsSupersetOf({R"x("a, b: }"|registro Pet|Pet(name: "x"")", keys: {',', ')'}))x",
                                     R"x(name||"x"")")x", "1||')'", "0|número decimal (Decimal)|1.5",
                                     "0|fecha y hora (Moment)|2026-03-09T00:00:00"}));
}

TEST_F(StepsView, EditsAreEditsOfTheTextWithOneUndoHistory) {
  const std::string script = "// Head.\nkey 'a'  // First.\nrepeat 2 {\n  beep\n}\nwait 1 sec\n";
  show_steps(script);
  drag_step(*this, 1, 4);
  EXPECT_EQ(text("script"), "// Head.\nrepeat 2 {\n  beep\n  key 'a'  // First.\n}\nwait 1 sec\n");
  click("duplicate_step");
  click("switch_step");
  EXPECT_THAT(text("script"), HasSubstr("  key 'a'  // First.\n  //~ key 'a'  // First.\n}"));
  EXPECT_THAT(text("steps"), HasSubstr("  Press A  (disabled)  — First.\n"));
  press("ctrl+e ctrl+Down");
  EXPECT_THAT(text("script"), HasSubstr("}\n\nkey 'a'  // First.\nwait 1 sec\n"));
  press("ctrl+x Home ctrl+v");
  EXPECT_THAT(text("script"), StartsWith("// Head.\nkey 'a'  // First.\n"));
  press("Down Delete");
  EXPECT_THAT(text("steps"), Not(HasSubstr("Beep")));
  press(repeated("ctrl+z ", 8));
  EXPECT_EQ(text("script"), script);
  EXPECT_THAT(text("steps"), StartsWith("Head.\nPress A  — First.\nRepeat 2 times:\n  Beep\n"));
}

TEST_F(StepsView, AStepIsChangedInItsFormAndTheTextBesideItFollows) {
  show_steps("WAIT 2\nsay \"hi\"\n");
  press("ctrl+2");
  click_step(*this, 0);
  press("Return");
  accept_step(*this);
  EXPECT_FALSE(ask([this] { return document().is_modified(); }));
  press("Return");
  await_dialog(*this, "step_form");
  type("1.500");
  EXPECT_THAT(text("step_fault"), HasSubstr("two ways"));
  fill_in("field_0_0", "0,25");
  accept_step(*this);
  press("Down Return");
  await_dialog(*this, "step_form");
  fill_in("field_0", "a \"b\" // <i>c");
  accept_step(*this);
  EXPECT_EQ(text("script"), "wait 0.25 sec\nsay \"a \"\"b\"\" // <i>c\"\n");

  click("script");
  press("ctrl+End");
  type("beep\n");
  await("steps", "Beep");
  press("ctrl+Home");
  EXPECT_EQ(ask([this] { return widget<QTreeView>("steps").currentIndex().row(); }), 0);
}

TEST_F(StepsView, NothingThatWouldBreakTheScriptGoesIn) {
  const std::string script = "Number life = 1\nprint life\nclick left find_like(image(\"gone.png\"))\n";
  show_steps(script);
  click_step(*this, 0);
  press("Delete");
  EXPECT_THAT(refusal(), HasSubstr("'life'"));
  press("Down Down Return");
  await("step_fault", "There is no file called 'gone.png'");
  press("Escape");
  await([this] { return window().isActiveWindow(); });
  press("Insert");
  pick_offer(*this, "new variable text");
  await_dialog(*this, "step_form");
  type("life");
  EXPECT_THAT(text("step_fault"), HasSubstr("is taken"));
  press("Return");
  EXPECT_FALSE(is_enabled("step_accept"));
  EXPECT_EQ(text("script"), script);
}

TEST_F(StepsView, AnErrorShowsAtItsStepAndOneClickMendsIt) {
  show_steps("beep\nrepeat 2 {\n  clik left [1, 2]\n}\n");
  await("steps", "  clik left [1, 2] [");
  click_in("steps", [](QWidget& list) {
    const auto& steps = dynamic_cast<studio::StepList&>(list);
    return steps.visualRect(steps.model()->index(2, 0)).topLeft() + steps.painter().mend_button_of(2).center();
  });
  EXPECT_THAT(text("steps"), HasSubstr("  Left-click on [1, 2]\n"));
}

TEST_F(StepsView, APictureIsWrittenOnlyWhenItsStepGoesIn) {
  show_steps("beep\n");
  open_game();
  for (const bool is_accepted : {false, true}) {
    press("Insert");
    pick_offer(*this, "click on the picture");
    capture_region(*this, "field_1", {625, 435, 16, 16});
    is_accepted ? accept_step(*this) : press("Escape");
    await([this] { return window().isActiveWindow(); });
    EXPECT_EQ(home.read("picture.png").empty(), !is_accepted);
  }
  EXPECT_EQ(text("script"), "beep\nclick left find_like(image(\"picture.png\"))\n");
}

TEST_F(StepsView, OneStepIsTriedAloneAndNothingCanBeEditedMeanwhile) {
  const std::string script = "Number n = 6\nprint \"first\"\non key 'F6' {\n  print n * 7\n  wait 10 min\n}\n";
  show_steps(script);
  click_step(*this, 3);
  click("try_step");
  await("console", "42\n");
  await_idle();
  EXPECT_THAT(text("console"), Not(HasSubstr("first")));
  click_step(*this, 4);
  click("try_step");
  await([this] { return document().running_lines() == std::set<std::size_t>{5}; });
  click_step(*this, 1);
  press("Delete ctrl+d Insert Return ctrl+x");
  drag_step(*this, 1, 3);
  click("stop");
  await_idle();
  EXPECT_EQ(text("script"), script);
  EXPECT_EQ(text("dialog"), "");
}

TEST_F(StepsView, ASettingThatIsChangedHereNoLongerHasItsChosenValue) {
  show_steps("setting Number level = 40\nprint level\n");
  await_check();
  fill_in("setting_level/value", "55");
  press("Return");
  click_step(*this, 0);
  press("Return");
  await_dialog(*this, "step_form");
  fill_in("field_1/value", "70");
  accept_step(*this);
  await("setting_level/value", "70");
}

TEST_F(StepsView, ARoomAndAnotherTabEachGetTheirOwnView) {
  show_steps("beep\n");
  open("room.wired", "");
  await([this] { return document().isVisible() && !widget("steps").isVisible(); });
  open("other.sdr", "exit\n");
  await("steps", "End the macro");
  EXPECT_FALSE(is_shown("script"));
  press("ctrl+Tab");
  await("steps", "Beep");
}

}  // namespace
}  // namespace sindarin::test
