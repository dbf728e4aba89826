// Records, maps, decimals and dates in the steps view.
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/forms/typed_forms.hpp"
#include "tooling/forms/worded_builtins.hpp"
#include "tooling/steps/typing.hpp"
#include "tooling/steps_test.hpp"

namespace sindarin::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* belt_script = R"(record Flask {
  Number cost
  Number lasts = 5
}
Flask[] belt = {Flask(1, 4), Flask(lasts: 2)}
Number[String] stock = {"ore": 1}
Decimal price = -19.99
Location[] spots
)";
constexpr RowIndex after_belt = 8;

// Of what is offered for that slot of a step that follows the declarations of `belt_script`.
Words titles_for(const std::string& step, std::size_t slot, std::optional<std::size_t> inner = {}) {
  const auto outline = outline_of(belt_script + step);
  const Term term = outline->term_of(after_belt);
  steps::Slot exact = steps::exact_slot(term, slot);
  if (inner) exact = steps::exact_slot(term.parts.at(slot), *inner, &exact);
  const std::vector<steps::Offer> offers = steps::values_on_offer(*outline, after_belt, exact, Language::English);
  Words titles(offers.size());
  std::ranges::transform(offers, titles.begin(), [](const steps::Offer& offer) { return in_plain_text(offer.title); });
  return titles;
}

std::string renamed_in(const std::string& script, RowIndex row, const std::string& name, std::size_t slot = 0) {
  const auto outline = outline_of(script);
  Term term = outline->term_of(row);
  term.code.clear();
  term.parts.at(slot).code = name;
  steps::require_complete(*outline, row, term, outline->term_of(row));
  return text_after(*outline, steps::change_step(*outline, row, term));
}

TEST(StepsOfData, RecordsMapsAndDatesAreSentences) {
  const auto outline = outline_of(std::string(belt_script) + R"(belt[0].lasts += 1
stock["wood"] = round(price * 1.5)
for name, amount in stock print $"{name}: {amount + 1}"
persistent Number[][] grid = {{1, 2}, {}}
on time "03:30" wait 2 hours
Moment due = add_days(now(), 1)
print due.weekday
)");
  EXPECT_THAT(rows_in(*outline, Language::Spanish),
              ElementsAre("El registro Flask, con estos campos", "  Campo cost (número)",
                          "  Campo lasts (número), al principio 5", "  +",
                          "Nueva variable belt (lista de registros Flask), al principio un registro Flask (cost: 1, "
                          "lasts: 4), un registro Flask (lasts: 2)",
                          "Nueva variable stock (mapa de números por texto), al principio “ore” → 1",
                          "Nueva variable price (número decimal), al principio -19,99",
                          "Nueva variable spots (lista de posiciones)", "lasts del elemento 0 de belt aumenta en 1",
                          "El valor de “wood” en stock pasa a ser (price × 1,5) redondeado",
                          "Repetir para cada clave name y valor amount de stock",
                          "  Anotar name + “: ” + (amount + 1) en la consola", "  +",
                          "Variable grid (lista de listas de números), que se guarda de una vez para otra, al "
                          "principio (1, 2), una lista vacía",
                          "Cada día a las “03:30”", "  Esperar 2 horas", "  +",
                          "Nueva variable due (fecha y hora), al principio este momento más 1 día",
                          "Anotar el día de la semana de due (el lunes es 1) en la consola", "+"));
}

TEST(StepsOfData, ADecimalCommaIsNotTakenForTheNextItem) {
  EXPECT_EQ(said("print {1, 2.5}", Language::Spanish), "Anotar lista de números decimales: 1; 2,5 en la consola");
}

TEST(StepsOfData, AFunctionWithSeveralMeaningsIsReadByItsTypes) {
  const auto printed = [](const std::string& value) {
    return said(belt_script + ("print " + value), Language::English, after_belt);
  };
  EXPECT_EQ(printed("length(stock)"), "Note the number of keys in stock in the console");
  EXPECT_EQ(printed("length(belt)"), "Note the length of belt in the console");
  EXPECT_EQ(printed(R"(contains(stock, "a"))"), "Note stock has the key “a” in the console");
  EXPECT_EQ(printed(R"(contains("b", "a"))"), "Note “b” contains “a” in the console");
  EXPECT_EQ(printed("random(5)"), "Note a random number from 0 to 5 in the console");
  EXPECT_EQ(printed("random(1, price)"), "Note a random number between 1 and price in the console");
  EXPECT_EQ(printed("2 * price - 1"), "Note 2 × price − 1 in the console");
}

TEST(StepsOfData, EveryBuiltInHasWordsAndNoPaletteHasTwoRowsAlike) {
  for (const Builtin& builtin : all_builtins()) {
    if (!builtin.is_component() && builtin.name != "image") {
      EXPECT_NE(steps::wording_of(builtin), nullptr) << builtin.name;
    }
  }
  const auto outline = outline_of(belt_script);
  for (const Language language : {Language::English, Language::Spanish}) {
    for (const auto& offers :
         {steps::steps_on_offer(*outline, after_belt, language), steps::steps_on_offer(*outline, 1, language),
          steps::values_on_offer(*outline, after_belt, steps::slot_for("value"), language),
          steps::values_on_offer(*outline, after_belt, steps::slot_for("condition"), language)}) {
      std::set<std::string> titles;
      for (const steps::Offer& offer : offers)
        EXPECT_TRUE(titles.insert(in_plain_text(offer.title)).second) << in_plain_text(offer.title);
    }
  }
}

TEST(StepsOfData, WhatIsWrittenAfreshFromItsFormIsAsItWas) {
  for (const std::string step :
       {"print Flask(1)", "print Flask(1, lasts: 2)", "print Flask(lasts: 2, cost: 1)", "print Flask()",
        R"(print $"{{a}} ""{stock["ore"]}""{ {1, 2} }{price - 1}")", R"(stock = {"a": 1, "b": 2})", "stock = {}",
        "Flask[Location][] all = {{[1, 2]: copy(belt[0])}}", "spots[0].x -= belt[1].cost", "wait price hours",
        "print -price * -0.5", R"(print date_text(moment(2026, 3, 9, 14), "HH"))"}) {
    const auto outline = outline_of(belt_script + step);
    ASSERT_TRUE(outline->checked()->is_sound_script()) << step;
    const Term term = outline->term_of(after_belt);
    EXPECT_EQ(steps::code_of(written_afresh(term)), step);
    EXPECT_THAT(steps::sentence_of(term, Language::English),
                Not(Contains(testing::Field(&steps::Piece::kind, steps::Piece::Kind::Code))))
        << step;
  }
}

TEST(StepsOfData, AFieldThatIsLeftOutGivesTheRestTheirNames) {
  Term print = outline_of(belt_script + std::string("print Flask(1, 4)"))->term_of(after_belt);
  print.parts.front().parts.front() = {};
  EXPECT_EQ(steps::code_of(written_afresh(print)), "print Flask(lasts: 4)");
}

TEST(StepsOfData, OnlyValuesOfTheRightTypeAreOffered) {
  const auto none_of = [](const Words& titles) { return Not(Contains(testing::AnyOfArray(titles))); };
  EXPECT_THAT(titles_for("append(belt, belt[0])", 1),
              testing::AllOf(Contains("a Flask record"), none_of({"price", "belt", "a fixed value: number"})));
  EXPECT_THAT(titles_for(R"(remove(stock, "a"))", 1),
              testing::AllOf(Contains("a fixed value: text"), none_of({"a fixed value: number"})));
  EXPECT_THAT(titles_for(R"(stock["a"] = 1)", 2),
              testing::AllOf(Contains("‹number› rounded"),
                             none_of({"price", "the square root of ‹number›", "a fixed value: text"})));
  EXPECT_THAT(titles_for("price = 1", 2),
              IsSupersetOf({"price", "the cost of ‹Flask record›", "the square root of ‹number›"}));
  EXPECT_THAT(titles_for("price = 1", 0),
              testing::AllOf(IsSupersetOf({"price", "the cost of ‹Flask record›", "the value for ‹key› in ‹map›"}),
                             none_of({"a Flask record", "the year of ‹date and time›"})));
  EXPECT_THAT(titles_for("price = 1 + 2", 2, 0), Contains("price"));
  EXPECT_THAT(titles_for("repeat 1 + 2 beep", 0, 0), none_of({"price"}));
  EXPECT_THAT(titles_for("mousemove spots[0]", 0, 0), testing::AllOf(Contains("spots"), none_of({"belt", "stock"})));
  EXPECT_THAT(titles_for(R"(read_rows(belt, "a.csv"))", 0),
              testing::AllOf(IsSupersetOf({"belt", "a new variable: list of Flask records"}), none_of({"spots"})));
  EXPECT_THAT(titles_for(R"(print upper("a"))", 0, 0), none_of({"price"}));
  EXPECT_THAT(
      steps::exact_slot(outline_of(belt_script + std::string(R"(sort_by(belt, "cost"))"))->term_of(after_belt), 1)
          .suggestions,
      ElementsAre("cost", "lasts"));
}

TEST(StepsOfData, ADeclarationTakesAnotherTypeAndKeepsAValueThatFits) {
  Term term = step_term("persistent Number n = 7");
  steps::retype(term, Type::Decimal);
  EXPECT_EQ(steps::code_of(term), "persistent Decimal n = 7");
  steps::retype(term, map_of(Type::Color, list_of(Type::Moment)));
  EXPECT_EQ(steps::code_of(term), "persistent Moment[][Color] n");
}

TEST(StepsOfData, ARenamingFollowsARecordAFieldAndEitherVariableOfALoop) {
  const std::string script = R"(record A { Number n }
record B { Number n  A[] all }
function A f(A a) return A(n: a.n + B(n: 1).n)
A[] list  Number n  sort_by(list, "n")  print $"{list[n].N}"
)";
  EXPECT_EQ(renamed_in(script, 1, "key"), R"(record A { Number key }
record B { Number n  A[] all }
function A f(A a) return A(key: a.key + B(n: 1).n)
A[] list  Number n  sort_by(list, "key")  print $"{list[n].key}"
)");
  EXPECT_EQ(renamed_in(script, 0, "Año"), R"(record Año { Number n }
record B { Number n  Año[] all }
function Año f(Año a) return Año(n: a.n + B(n: 1).n)
Año[] list  Number n  sort_by(list, "n")  print $"{list[n].N}"
)");
  const std::string loop = R"(for k, v in {"a": 1} print k + v)";
  EXPECT_EQ(renamed_in(loop, 0, "amount", 1), R"(for k, amount in {"a": 1} print k + amount)");
  EXPECT_THAT(refusal_of_edit([&] { renamed_in(loop, 0, "k", 1); }), HasSubstr("taken"));
  EXPECT_THAT(refusal_of_edit([&] { renamed_in(script, 4, "all"); }), HasSubstr("'all'"));
  EXPECT_THAT(refusal_of_edit([&] { renamed_in(script, 1, "a = 1 Number n"); }), HasSubstr("letters"));
}

TEST(StepsOfData, AValueStaysWithItsFieldWhateverBecomesOfTheOthers) {
  const auto outline = outline_of("record P { Number a, Number b, Number c }\nprint P(1, 2)\nNumber n\n");
  EXPECT_THAT(rows_in(*outline), ElementsAre(testing::_, "  Field a (number)", "  Field b (number)",
                                             "  Field c (number)", "  +", testing::_, testing::_, "+"));
  const auto output_after = [&](const steps::Edit& edit) { return dry_run(text_after(*outline, edit)).output; };
  EXPECT_THAT(output_after(steps::move_steps(*outline, {2, 3}, 1)), HasSubstr("P(b: 2, a: 1, c: 0)"));
  EXPECT_THAT(output_after(steps::move_steps(*outline, {1, 2}, 4)), HasSubstr("P(b: 2, c: 0, a: 1)"));
  EXPECT_THAT(output_after(steps::duplicate_steps(*outline, {1, 2})), HasSubstr("P(a: 1, a2: 0, b: 2, c: 0)"));
  Term field = offered(steps::steps_on_offer(*outline, 1, Language::Spanish), "campo decimal");
  field.parts.front().code = "n";
  steps::require_complete(*outline, 1, field, {});
  EXPECT_THAT(output_after(steps::add_step(*outline, 1, field)), HasSubstr("P(n: 0, a: 1, b: 2, c: 0)"));
  EXPECT_THAT(text_after(*outline, steps::add_step(*outline, 4, field)), HasSubstr("print P(1, 2)"));
  EXPECT_THAT(refusal_of_edit([&] { text_after(*outline, steps::remove_steps(*outline, {1, 2})); }),
              HasSubstr("no field 'a'"));
  EXPECT_THAT(refusal_of_edit([&] { text_after(*outline, steps::switch_steps(*outline, {2, 3}, false)); }),
              HasSubstr("no field 'b'"));
  const auto without = steps::outline_after(*outline, steps::switch_steps(*outline, {3, 4}, false));
  EXPECT_EQ(row_text(*without, 3), "  off: Field c (number)");
  EXPECT_THAT(text_after(*outline, steps::duplicate_steps(*outline, {0, 6})), HasSubstr("print P2(1, 2)"));
}

TEST(StepsOfData, OnlyFieldsGoInARecordAndARecordInNothing) {
  const auto outline = outline_of("record P { Number a }\nNumber n\nrepeat 2 { }\n// Note.\n");
  EXPECT_FALSE(steps::can_move(*outline, {1, 2}, 4));
  EXPECT_FALSE(steps::can_move(*outline, {3, 4}, 2));
  EXPECT_FALSE(steps::can_move(*outline, {0, 3}, 5));
  EXPECT_TRUE(steps::can_move(*outline, {0, 3}, 4));
  EXPECT_TRUE(steps::can_move(*outline, {6, 7}, 2));
}

TEST(StepsOfData, AStepAloneHasItsRecordsAndWhatWasPutInThem) {
  const auto outline = outline_of(R"(String name = ask("Who?")
Pet[] pets  Number[String] stock = {"a": 1, "b": 2}  persistent Pet kept
from_json(pets, "[{""level"": 2}]")
Pet first = pets[0]  first.name = "Rex"  remove(stock, "a")
Pet same = kept  same.level += 1
print $"{pets[0].name} {pets[0].level} {stock} {same.level}"
record Pet { String name  Number level }
)");
  EXPECT_THAT(dry_run(steps::steps_alone(*outline, 10, 11).text).output,
              testing::StartsWith(R"(0 print "Rex 2 {b:2} 0")"));
  EXPECT_THAT(refusal_of_edit([&] { steps::steps_alone(*outline, 11, 15); }), HasSubstr("does nothing"));
  EXPECT_THAT(refusal_of_edit([&] { steps::steps_alone(*outline, 12, 13); }), HasSubstr("does nothing"));
}

}  // namespace
}  // namespace sindarin::test
