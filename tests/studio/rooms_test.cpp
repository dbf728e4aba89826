#include "studio/rooms_test.hpp"

namespace sindarin::test {
namespace {

TEST_F(RoomEditor, EachScopeOffersItsWritableVariablesAndItsTargets) {
  open_change("variable: p, operation: add, value: 1");
  EXPECT_THAT(choices("variable"), ElementsAre("p", "q", "@position.x", "@position.y"));
  EXPECT_THAT(choices("target"), ElementsAre("The triggering user", "The selector's users", "The signal's users"));
  click("variable_furni");
  EXPECT_THAT(choices("variable"), ElementsAre("f", "@state", "@position.x", "@position.y"));
  EXPECT_EQ(choices("target").size(), 5U);
  click("variable_context");
  EXPECT_THAT(choices("variable"), ElementsAre("c"));
  EXPECT_THAT(choices("target"), ElementsAre("Context variables"));
  click("variable_global");
  EXPECT_THAT(choices("variable"), ElementsAre("g"));
  EXPECT_FALSE(is_enabled("target"));
  retype("delay", "soon");
  EXPECT_FALSE(is_enabled("accept"));
  EXPECT_THAT(text("verdict"), HasSubstr("2 sec"));
  retype("delay", "2 sec");
  expect_change("variable: g, operation: add, value: 1, delay: 2 sec");
}

TEST_F(RoomEditor, TheClickedAndTheReachedUserComeWithTheirTriggers) {
  open_last_box("trigger.click_user() trigger.user_reached() effect.change_var(variable: p, operation: abs)");
  EXPECT_THAT(choices("target"), testing::IsSupersetOf({"The clicked user", "The reached user"}));
  choose("target", "The reached user");
  finish_form();
  EXPECT_THAT(text("script"), HasSubstr("operation: abs, target: reached)"));
}

TEST_F(RoomEditor, AdvancedOperationsUnfoldAndThreeTakeNoReference) {
  open_change("variable: p, operation: add, value: 3");
  EXPECT_EQ(text("example"), "Add 3  →  10");
  choose("operation", "Divide");
  await("example", "→  2");
  ASSERT_EQ(choices("operation").size(), 8U);
  choose("operation", choices("operation").back());
  await([this] { return widget<QComboBox>("operation").count() == 26; });
  press("Escape");
  for (const std::string operation : {"Absolute value", "Set bit", "Bitwise not", "Shift left", "Count bits"}) {
    choose("operation", operation);
    await("example", operation);
    EXPECT_EQ(is_enabled("value"), operation.starts_with("S")) << operation;
  }
  expect_change("variable: p, operation: bit_count");
  click("room_edit");
  await_form();
  EXPECT_EQ(text("form_title"), "Effect: Change variable value");
  EXPECT_EQ(choices("operation").size(), 26U);
  EXPECT_EQ(text("operation"), "Count bits");
}

TEST_F(RoomEditor, SameHolderIsOnlyForTwoVariablesOfOneKind) {
  open_change("variable: p, operation: add, value: 1");
  EXPECT_FALSE(is_shown("source"));
  click("pick_reference");
  EXPECT_THAT(choices("reference"), testing::Contains("@index"));
  EXPECT_EQ(choices("source"), choices("target"));
  for (const std::string scope : {"furni", "global", "user"}) {
    click("reference_" + scope);
    EXPECT_EQ(is_enabled("same_holder"), scope == "user") << scope;
    EXPECT_EQ(is_enabled("source"), scope != "global") << scope;
  }
  choose("reference", "q");
  click_in("same_holder", [](QWidget& box) { return QPoint(8, box.height() / 2); });
  expect_change("variable: p, operation: add, value: q, same_holder: true");
}

TEST_F(RoomEditor, FurniArePickedInTheRoomItselfIntoTwoLists) {
  open_change("variable: f, operation: add, value: f");
  EXPECT_FALSE(is_shown("furni"));
  EXPECT_EQ(ask([this] { return window().findChildren<QAbstractScrollArea*>("room_grid").size(); }), 1);
  choose("target", "Use the picked furni");
  await([this] { return widget("furni").isVisible(); });
  for (const Point tile : {Point{3, 2}, Point{1, 1}, Point{2, 2}}) click_tile(tile);
  EXPECT_EQ(text("furni"), "Picked furni [2]");
  EXPECT_EQ(text("furni_names"), "b, a");
  EXPECT_TRUE(std::ranges::all_of(scene().furni, &studio::Piece::is_marked));
  EXPECT_TRUE(ask([this] { return widget("accept").visibleRegion() == QRegion(widget("accept").rect()); }));
  choose("source", "Secondary selection of furni");
  await([this] { return widget("secondary").isVisible(); });
  click("secondary");
  for (const Point tile : {Point{3, 2}, Point{1, 1}, Point{3, 2}}) click_tile(tile);
  EXPECT_EQ(text("secondary"), "Secondary furni [1]");
  expect_change(
      "variable: f, operation: add, value: f, source: secondary, target: picked, furni: {b, a}, secondary: {a}");
}

TEST_F(SpanishRoomEditor, HasTheNamesThatBuildersKnow) {
  open_change("variable: f, operation: add, value: 1");
  EXPECT_THAT(choices("operation"), ElementsAre("Asignar", "Suma", "Resta", "Multiplicación", "Dividir", "Módulo",
                                                "Potencia", "… mostrar avanzadas"));
  EXPECT_THAT(choices("target"),
              ElementsAre("Usar furnis seleccionados", "Selección de furnis secundarios", "Usar furnis de Selector",
                          "Usar furnis de Señal", "Usar furni desencadenante"));
}

TEST_F(RoomEditor, TheFloorAndTheTextFollowEachOtherWithOneHistory) {
  const std::string first = room_with("addon.in_order()");
  open_room(first);
  drag({1, 1}, {4, 0});
  await("script", "furni a(x: 4, y: 0) { f: 10 } // The first.\n");
  const std::string moved = text("script");

  click("script");
  press("ctrl+End");
  type("furni z(x: 6, y: 1)");
  await("room_parts", "Furni z");
  click_tile({6, 1});
  press("shift+Left");
  await("script", "furni z(x: 5, y: 1)");
  click("room_remove");
  EXPECT_THAT(text("script"), Not(HasSubstr("furni z")));
  press("ctrl+z ctrl+z");
  await("script", "furni z(x: 6, y: 1)");
  for (int i = 0; i < 20 && text("script") != moved; ++i) press("ctrl+z");
  press("ctrl+z");
  EXPECT_EQ(text("script"), first);
  await("room_parts", "Furni a|[1, 1]");
}

TEST_F(RoomEditor, TextThatCannotBeReadIsLeftAlone) {
  const std::string broken = room_with("effect.change_var(variable: ¿qué?");
  open_room(broken);
  click_tile({1, 1});
  press("shift+Right");
  for (const char* id : {"room_add", "room_edit", "room_remove", "room_play"}) EXPECT_FALSE(is_enabled(id)) << id;
  EXPECT_EQ(text("script"), broken);
}

TEST_F(RoomEditor, AFaultyBoxGetsNoFormAndASoundFurniDoes) {
  open_room(room_with("effect.change_var(variable: g, operation: multiplyy, value: 2)"));
  click_in("room_parts", [](const QWidget& list) { return list.rect().center(); });
  press("End Return");
  EXPECT_FALSE(has_form());
  EXPECT_FALSE(is_enabled("room_edit"));
  EXPECT_THAT(text("room_remark"), HasSubstr("Mend it there"));
  click_tile({2, 1});
  press("Left Return");
  await_form();
  retype("f", "11");
  finish_form();
  EXPECT_THAT(text("script"), AllOf(HasSubstr("{ f: 11 } // The first."), HasSubstr("multiplyy")));
}

TEST_F(RoomEditor, NoChangeOnTheFloorLeavesAnErrorBehind) {
  const std::string wall = "room(width: 5, height: 4)\nfurni wall(x: 0, y: 0, solid: true)\n";
  open_room(wall + room_with("effect.teleport(furni: {A, b})"));
  drag({1, 1}, {0, 0});
  await("room_remark", "which is solid");
  click_tile({1, 1});
  click("room_remove");
  EXPECT_THAT(text("script"), AllOf(StartsWith(wall), Not(HasSubstr("furni a")), HasSubstr("click_furni(furni: {})"),
                                    HasSubstr("teleport(furni: {b}) // The last.")));
  EXPECT_TRUE(is_enabled("room_play"));
}

TEST_F(RoomEditor, TheTextAndTheConsoleComeBackHoweverAFormEnds) {
  open_change("variable: f, operation: add, value: 1, target: picked, furni: {a}");
  EXPECT_FALSE(is_shown("script"));
  press("F5 F6 Right Right Right Down Down space F6");  // Play waits, and the keyboard picks on the floor.
  EXPECT_EQ(text("furni_names"), "a, b");
  EXPECT_TRUE(ask([this] { return widget("variable").hasFocus(); }));
  press("ctrl+n");
  await([this] { return !widget("room_grid").isVisible(); });
  EXPECT_FALSE(has_form());
  EXPECT_TRUE(is_shown("console"));
  EXPECT_TRUE(is_enabled("paste"));
  EXPECT_TRUE(ask([this] { return workspace().isVisible() && workspace().isAncestorOf(QApplication::focusWidget()); }));
}

TEST_F(RoomEditor, ARoomIsBuiltFromFormsAloneAndThenPlayed) {
  open_room("");
  add("variable");
  type("n");
  choose("scope", "Global");
  finish_form();
  click_tile({2, 1});
  add("furni");
  type("pad\n");
  add("stack");
  type("s\n");
  add_box("effect", "show a mess");
  type("<b>\"$(n)\"");
  retype("delay", "1 sec");
  finish_form();
  add_box("effect", "change_var");
  choose("operation", "Add");
  retype("value", "5");
  finish_form();
  for (const char* trigger : {"walks on", "clicks furni"}) {
    add_box("trigger", trigger);
    click_tile({2, 1});
    finish_form();
  }
  add_box("effect", "says");  // Whatever the kind, all boxes are searched.
  type("more\n");

  start_play();
  click("play_pause");
  click_tile({2, 1});
  await("console", "there is no user called 'ana'");
  click("enter");
  choose("tool", "Jumps to the tile");
  click_tile({3, 1});
  click_tile({2, 1});
  await("values", "Global|n|5\n");
  await("console", "n 0 -> 5 (add 5)");
  retype("speech", "MORE $(n)\n");
  choose("tool", "Clicks what is there");
  click_tile({2, 1});
  press("Down Return");  // Of the two on that tile, the furni.
  await("values", "Global|n|15\n");
  EXPECT_THAT(text("console"), Not(HasSubstr("Message")));
  const double paused_at = std::stod(text("room_clock"));
  take_from_menu("advance", "advance_1");
  await("console", R"(Message ana "<b>\"15\"")");
  EXPECT_NEAR(std::stod(text("room_clock")), paused_at + 1, 0.01);
  EXPECT_THAT(captions(), HasSubstr("<b>\"15\"\n"));
}

TEST_F(SpanishRoomEditor, ARaceIsBuiltWithKeysAndClicksAndPlayedToAWin) {
  press("ctrl+shift+n");
  await([this] { return widget("room_add").isVisible(); });
  add("floor");
  type("7\t3\n");
  const auto put = [this](Point tile, const std::string& typed) {
    click_tile(tile);
    press("Return");
    await_form();
    type(typed + "\n");
  };
  put({1, 1}, "Baldosa Invisible\tflecha");
  put({3, 1}, "valla\tmuro\t ");
  put({5, 1}, "meta\tmeta");
  const auto pick = [this](Point tile) {
    click_tile(tile);
    finish_form();
  };
  add("stack");
  type("A la salida\n");
  add_box("trigger", "dice algo");
  type("ya\n");
  add_box("effect", "teletransportar");
  pick({1, 1});
  add_box("effect", "empezar la partida");
  finish_form();
  add("stack");
  type("llegada\n");
  add_box("trigger", "sobre un furni");
  pick({5, 1});
  add_box("effect", "dar puntos");
  type("10\n");
  add_box("effect", "mostrar un mensaje");
  type("¡Gana $(username)!");
  click("everyone");
  retype("delay", "0,5\n");
  EXPECT_EQ(text("script"), R"room(room(width: 7, height: 3)
furni "Baldosa Invisible"(x: 1, y: 1, type: flecha)
furni valla(x: 3, y: 1, type: muro, solid: true)
furni meta(x: 5, y: 1, type: meta)

stack "A la salida" {
  trigger.user_says(text: "ya")
  effect.teleport(furni: {"Baldosa Invisible"})
  effect.start_game()
}

stack llegada {
  trigger.walk_on_furni(furni: {meta})
  effect.give_score(value: 10)
  effect.show_message(text: "¡Gana $(username)!", everyone: true, delay: 500 msec)
}
)room");

  start_play();
  act("enter");
  retype("speech", "¡ya!\n");
  await("game_state", "Partida en marcha");
  choose("play_speed", "4×");
  click_tile({5, 1});
  await("console", "¡Gana ana!");
  EXPECT_TRUE(eventually([this] { return captions().find("¡Gana ana!") != std::string::npos; }));
  EXPECT_EQ(text("values"), "ana|Puntos|10\n");
  const std::string log = text("console");
  EXPECT_THAT(log, AllOf(HasSubstr(" ana 2 "), Not(HasSubstr(" ana 3 1")), HasSubstr(" ana 5 1")));
  for (const char* english : {"fire", "user=", "moved", "message", "give", "score", "game", "start"})
    EXPECT_THAT(log, Not(HasSubstr(english)));
}

}  // namespace
}  // namespace sindarin::test
