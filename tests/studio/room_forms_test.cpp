#include <QRegularExpression>

#include "studio/rooms/forms/box_form.hpp"
#include "studio/rooms/forms/built_in_names.hpp"
#include "studio/rooms_test.hpp"

namespace sindarin::test {
namespace {

// Between them they use every parameter, and each way of leaving one out.
constexpr std::string_view room_of_every_parameter = R"room(room(width: 9, height: 9)
variable p(scope: user, keep: permanent)
variable "mis puntos"(scope: user)
variable f(scope: furni)
variable g(scope: global, value: 4)
variable c(scope: context)
furni a(x: 1, y: 1, type: "losa roja", states: 3) { f: 10, @state: 2, @visible: 0 }
furni "la b"(x: 3, y: 2, solid: true)
stack s {
  trigger.click_user()
  trigger.click_tile()
  trigger.click_tile(area: [0, 0, 2, 2])
  trigger.collision()
  trigger.collision(furni: {a})
  trigger.user_says(text: "di ""x""", capture: c)
  trigger.user_acts(action: bailar)
  trigger.periodic(every: 2)
  trigger.timer_reaches(time: 1.5 sec)
  trigger.score_reached(score: 5, team: blue)
  trigger.signal(antenna: "una antena")
  selector.furni_by_type(type: "losa roja", filter: true, invert: true)
  selector.furni_near(distance: 2)
  selector.furni_near(distance: g, furni: {a})
  selector.users_near(distance: 1, around: furni)
  selector.users_near(distance: 1, around: user, place: clicked)
  selector.users_on_furni(place: triggering)
  selector.users_in_team()
  selector.with_var(variable: p)
  selector.top(variable: "mis puntos", count: 3, lowest: true)
  condition.compare_var(variable: @position.x, scope: user, compare: at_least, value: @position.y, source_scope: furni, source: picked, furni: {a}, match: any, negate: true)
  condition.furni_matches(furni: {a}, aspect: state)
  condition.selection_count(of: user, compare: less, value: 2)
  condition.timer(compare: greater, value: 2 min)
  addon.execution_limit(times: 2, every: 500 msec)
  addon.physics(through_users: true, through_furni: true)
  effect.change_var(variable: p, operation: set_maximum, value: "mis puntos", same_holder: true, target: selector)
  effect.give_var(variable: f, value: -1, override: true, target: secondary, secondary: {"la b"})
  effect.call_stack(stack: "la otra", conditions: false)
  effect.call_stack(stack: "la otra", conditions: true, otherwise: true, delay: 1 sec)
  effect.show_message(text: "", everyone: true)
  effect.teleport(furni: {"la b", a}, in_turn: true, target: signal)
  effect.move_user(direction: down_left)
  effect.move_furni(direction: random, distance: f, target: triggering)
  effect.furni_to_furni(furni: {a}, secondary: {"la b"})
  effect.furni_to_furni(target: selector, place: picked, furni: {a})
  effect.toggle_furni(furni: {a}, change: previous)
  effect.set_visible(furni: {a}, visible: false)
  effect.place_furni(furni: {a}, tile: [4, 4])
  effect.place_furni(furni: {a}, secondary: {a})
  effect.place_furni(target: secondary, secondary: {a}, around: user)
  effect.give_score(value: 1, team: red)
}
stack "la otra" {
}
)room";

std::shared_ptr<const wired::Room> room_of(std::string_view text) {
  return std::make_shared<const wired::Room>("r.wired", std::string(text));
}

std::set<std::pair<std::string, std::string>> arguments_of(const wired::Room& room, const wired::Call& box) {
  const wired::Arguments written = written_arguments(room, box.arguments);
  return {written.begin(), written.end()};
}

const wired::Item& first_stack_of(const wired::Room& room) {
  return *std::ranges::find(room.items, wired::Item::Kind::Stack, &wired::Item::kind);
}

void expect_new_form(const studio::RoomForm::Setting& setting, const wired::BoxType& type) {
  SCOPED_TRACE(type.full_name());
  studio::BoxForm form(setting, first_stack_of(*setting.room), type, nullptr);
  form.begin();
  EXPECT_EQ(form.findChild<QLabel*>("form_help")->text().toStdString(), type.help().spanish);
  for (const wired::Parameter parameter : type.parameters) {
    if (parameter == wired::Parameter::Scope || parameter == wired::Parameter::SourceScope) continue;
    EXPECT_NE(form.findChild<QWidget*>(studio::to_qt(type_of(parameter).name)), nullptr) << type_of(parameter).name;
  }
  // It can be accepted as it opens, or else it says what to fill in.
  if (form.findChild<QPushButton*>("accept")->isEnabled()) {
    EXPECT_TRUE(room_of(form.room_text())->errors.empty()) << form.part_text();
  } else {
    EXPECT_THAT(form.findChild<QLabel*>("verdict")->text().toStdString(),
                AnyOf(StartsWith("Rellena"), StartsWith("Arrastra")));
  }
}

void expect_form_to_keep(const studio::RoomForm::Setting& setting, const wired::Item& stack, const wired::Call& box) {
  SCOPED_TRACE(setting.room->source.text(box.span));
  studio::BoxForm form(setting, stack, *wired::find_box(box.name), &box);
  form.begin();
  EXPECT_TRUE(form.findChild<QPushButton*>("accept")->isEnabled());
  const wired::Room alone("r.wired", "stack s {\n" + form.part_text() + "\n}");
  EXPECT_EQ(arguments_of(alone, alone.items.at(0).boxes.at(0)), arguments_of(*setting.room, box));
}

TEST_F(SpanishRoomEditor, EveryBoxHasAFormThatOpensWithNoErrorAndChangesNothingByItself) {
  ask([] {
    studio::RoomGrid floor;
    const studio::RoomForm::Setting setting{room_of(room_of_every_parameter), floor};
    ASSERT_THAT(setting.room->errors.diagnostics(setting.room->source), testing::SizeIs(0));
    const wired::Item& stack = first_stack_of(*setting.room);
    std::set<wired::Parameter> used;
    for (const wired::Call& box : stack.boxes) {
      expect_form_to_keep(setting, stack, box);
      for (const wired::Parameter parameter : wired::find_box(box.name)->parameters) {
        if (box.find(type_of(parameter).name) != nullptr) used.insert(parameter);
      }
    }
    EXPECT_EQ(used.size(), wired::parameter_count);
    const auto plain = room_of("variable p(scope: user)\nfurni a(x: 1, y: 1)\nstack s {\n}\nstack t {\n}\n");
    for (const wired::BoxType& type : wired::all_boxes()) expect_new_form({plain, floor}, type);
  });
}

TEST_F(SpanishRoomEditor, TheListOfPartsHasNoneOfTheTextsEnglish) {
  open_room(std::string(room_of_every_parameter));
  EXPECT_THAT(text("room_parts"), StartsWith("Suelo|9 × 9\nVariable p|Usuario · De forma permanente\n"));
  QString shown;
  ask([&] {
    for (QTreeWidgetItemIterator row(&widget<QTreeWidget>("room_parts")); *row != nullptr; ++row)
      shown += (*row)->text(0) + ' ' + (*row)->text(1) + '\n';
  });
  EXPECT_THAT(shown.toStdString(),
              HasSubstr("Cambiar valor de variable p · Definir máximo · mis puntos · Usar el mismo"));
  // Those that are Spanish too.
  const QStringList shared = {"furni", "variable", "global", "selector", "visible", "x", "y", "min"};
  const QStringList own = {"p",      "f",    "g",    "c",    "a",  "b",      "s",   "la",    "mis",
                           "puntos", "losa", "roja", "otra", "di", "bailar", "una", "antena"};
  const QRegularExpression between_words("[^\\p{L}_]+");
  const QStringList words = shown.toLower().split(between_words);
  for (const QString& word : studio::to_qt(room_of_every_parameter).split(between_words, Qt::SkipEmptyParts))
    EXPECT_TRUE(!words.contains(word) || shared.contains(word) || own.contains(word)) << word.toStdString();
}

TEST_F(SpanishRoomEditor, UnfoldingTheAdvancedOperationsChoosesNone) {
  open_change("variable: p, operation: add, value: 3");
  choose("operation", "… mostrar avanzadas");
  await(
      [this] { return widget<QComboBox>("operation").count() == 26 && QApplication::activePopupWidget() != nullptr; });
  press("Escape");
  EXPECT_EQ(text("operation"), "Suma");
  // Nor does the wheel change a list, or a look at the variables a number.
  click_in("value", [](const QWidget& line) { return line.rect().center(); });
  const QPoint list = ask([this] { return widget("operation").mapToGlobal(widget("operation").rect().center()); });
  user.user_click(5, {list.x(), list.y()});
  click("pick_reference");
  EXPECT_EQ(text("value"), "p");
  click("pick_reference");
  expect_change("variable: p, operation: add, value: 3");
}

TEST_F(RoomEditor, TheExampleUsesOnlyNumbersThatTheUserGave) {
  open_change("variable: p, operation: add, value: f");
  EXPECT_EQ(text("example"), "Add f  →  ?");
  retype("reference_sample", "10");
  EXPECT_EQ(text("example"), "Add 10  →  17");
  retype("value", "nothing");
  EXPECT_EQ(text("example"), "Add  →  ?");
  retype("value", "6");
  choose("operation", "… show advanced");
  await([] { return QApplication::activePopupWidget() != nullptr; });
  press("r a Return");
  await("example", "Random with upper bound 6  →  from 0 to 6");
}

TEST_F(SpanishRoomEditor, AnItemsFormOpensReadyForItsName) {
  open_room("");
  for (const char* kind : {"variable", "furni", "stack"}) {
    add(kind);
    EXPECT_EQ(ask([] { return QApplication::focusWidget()->objectName().toStdString(); }), "item_name") << kind;
    EXPECT_EQ(text("verdict"), "") << kind;
    press("BackSpace Return");
    EXPECT_EQ(text("verdict"), "Rellena «Nombre».") << kind;
    type("Baldosa Invisible\n");
  }
  const std::string written = text("script");
  EXPECT_EQ(written,
            "variable \"Baldosa Invisible\"(scope: user)\nfurni \"Baldosa Invisible\"(x: 0, y: 0)\n\n"
            "stack \"Baldosa Invisible\" {\n}\n");
  // What is typed in a field never reaches the parser, and no key changes the text while it is out of sight.
  add_box("selector", "furnis en un area");
  type("1, 2) {");
  EXPECT_THAT(text("verdict"), HasSubstr("necesita cuatro números enteros"));
  drag({3, 2}, {1, 1});
  EXPECT_EQ(text("area"), "1, 1, 3, 2");
  press("ctrl+z Escape");
  EXPECT_FALSE(has_form());
  EXPECT_EQ(text("script"), written);
}

TEST_F(SpanishRoomEditor, ATimeIsTakenAsPeopleTypeIt) {
  ask([] {
    studio::TypedLine line(studio::TypedLine::Takes::Duration, *room_of(""), nullptr);
    for (const auto& [typed, written] : {std::pair("2", "2 sec"),
                                         {"1,5 s", "1500 msec"},
                                         {"3 segundos", "3 sec"},
                                         {"20ms", "20 msec"},
                                         {"250 msec", "250 msec"},
                                         {"2 Minutos", "2 min"},
                                         {"1 hora", "1 hours"},
                                         {"0", "0 msec"},
                                         {"0.5 ms", "0.5 msec"},
                                         {"-1", ""},
                                         {"pronto", ""}}) {
      line.setText(typed);
      EXPECT_EQ(line.written(), written) << typed;
    }
  });
}

TEST_F(SpanishRoomEditor, NoBuiltInVariableKeepsItsEnglishNameInThePlayLog) {
  ask([] {
    const auto room = room_of("");
    for (const wired::Variable& variable : room->variables)
      EXPECT_FALSE(studio::variable_in_words(studio::to_qt(variable.name)).contains('@')) << variable.name;
    EXPECT_EQ(studio::with_variables_in_words(R"(@score["@\"@team"] @score.red 0 -> 1)").toStdString(),
              R"(Puntos["@\"@team"] Puntos del rojo 0 -> 1)");
  });
}

}  // namespace
}  // namespace sindarin::test
