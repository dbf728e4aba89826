#include "tooling/steps_test.hpp"

#include <random>
#include <ranges>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/code_blocks.hpp"
#include "tooling/steps/naming.hpp"

namespace sindarin::test {
namespace {

TEST(Steps, AScriptIsNestedSentencesInEitherLanguage) {
  const auto outline = outline_of(R"(// Heals.
Region vida = [20, 20, 160, 14]
when bar_fill(vida, [200, 30, 30], 30) < 40 {
  PushKey 'F1'  // The potion.
  wait 1.5
}
)");
  EXPECT_THAT(rows_in(*outline, Language::Spanish),
              ElementsAre("Heals.", "Nueva variable vida (región), al principio [20, 20, 160, 14]",
                          "Cuando vida baje del 40 % (barra de color [200, 30, 30])", "  Pulsar 'F1'",
                          "  Esperar 1,5 segundos", "  +", "+"));
  EXPECT_EQ(row_text(*outline, 2), "When vida drops below 40% (a bar of colour [200, 30, 30])");
  EXPECT_EQ(outline->remarks_of(3), "The potion.");
}

TEST(Steps, SentencesAgreeInMoodNumberAndDenial) {
  constexpr Language es = Language::Spanish;
  EXPECT_EQ(said("if not pressed('a') beep", es), "Si no está pulsada 'a'");
  EXPECT_EQ(said("wait until !pressed('a') timeout 1", es),
            "Esperar hasta que no esté pulsada 'a', como mucho 1 segundo");
  EXPECT_EQ(said("if not find_text(\"x\") = nowhere beep", es), "Si se ve el texto “x”");
  EXPECT_EQ(said("if not pressed('a') beep", Language::English), "If 'a' is not held down");
  EXPECT_EQ(said("repeat 1 beep", es), "Repetir 1 vez");
  EXPECT_EQ(said("Number a  if a and (a > 1 or not a) beep", Language::English, 1),
            "If a is on and (a is more than 1 or a is not on)");
  EXPECT_EQ(said("on key 'F6' passing only in \"Doom\" beep", es),
            "Cuando se pulse 'F6', dejando pasar la tecla, solo en “Doom”");
  EXPECT_EQ(said("function heal(Number times) {}  heal(2)", es, 2), "Hacer heal: times 2");
}

TEST(Steps, ANameShowsItsValueOnlyIfThatNeverChanges) {
  EXPECT_EQ(said("Image i = image(\"a.png\")  click left find_like(i)", Language::English, 1),
            "Left-click on the picture i a.png");
  EXPECT_EQ(said("Macrokey k = 'a'  key k  k = 'b'", Language::English, 1), "Press k");
  EXPECT_EQ(said("setting Macrokey k = 'a'  key k", Language::English, 1), "Press k");
}

TEST(Steps, WhatHasNoFormIsALineOfCodeWithItsBlock) {
  EXPECT_THAT(
      rows_in(*outline_of("Number a, b\nfunction Number f(Number n) { return n }\nprint $1")),
      ElementsAre("Number a, b", "function Number f(Number n)", "  Give back n", "  +", "Note $1 in the console", "+"));
}

TEST(Steps, AScriptWithErrorsOpensWithEachAtItsStep) {
  const auto outline = outline_of("beep\nwhile true {\n  clik left [1, 2]\n  key nobody\n}\n}\nwait 1");
  EXPECT_THAT(rows_in(*outline), ElementsAre("Beep", "Repeat for ever", "  clik left [1, 2]", "  key nobody", "  +",
                                             "}", "Wait 1 second", "+"));
  for (const RowIndex row : {0U, 1U, 4U, 6U, 7U}) EXPECT_THAT(outline->faults_of(row), testing::IsEmpty()) << row;
  EXPECT_THAT(outline->faults_of(2).at(0)->message.english, HasSubstr("clik"));
  EXPECT_THAT(outline->faults_of(3).at(0)->message.english, HasSubstr("nobody"));
  EXPECT_THAT(outline->faults_of(5).at(0)->message.english, HasSubstr("'}'"));
  EXPECT_THAT(text_after(*outline, steps::remove_steps(*outline, {2, 3})), testing::Not(HasSubstr("clik")));
}

TEST(Steps, ANewBuiltInHasAFormWithNoMoreCode) {
  const std::vector<Builtin> builtins = {
      {.name = "shake",
       .parameters = {{.name = "region", .type = Type::Region},
                      {.name = "force", .type = Type::Number, .count = BuiltinParameter::Count::Optional}},
       .help = {"Shakes it.", "Lo agita."}}};
  const steps::Catalogue catalogue(builtins);
  const steps::Form& form = *std::ranges::find(catalogue.forms(), "shake", &steps::Form::keyword);
  Term term = steps::first_term(form);
  EXPECT_EQ(in_plain_text(steps::sentence_of(term, Language::Spanish)), "shake: región ‹región›");
  EXPECT_EQ(form.help.spanish, "Lo agita.");
  term.parts = {steps::literal_term(Region{1, 2, 3, 4}), steps::literal_term(std::int64_t{5})};
  EXPECT_EQ(steps::code_of(term), "shake([1, 2, 3, 4], 5)");
  Library library(builtins, bundle::disk_with_bundles(), {});
  const Script& script = library.add("shake(screen)", "");
  const steps::Shape shape = steps::shape_of(script.tree.top.statements.front(), 0, script.source, script.analysis);
  const auto match = catalogue.match(shape);
  EXPECT_TRUE(match && match->form == &form);
}

TEST(Steps, EveryCommandAndBuiltInIsReadAsASentenceInSpanish) {
  std::vector<std::string_view> examples;
  for (const Command& each : all_commands()) examples.push_back(each.example);
  for (const Builtin& each : all_builtins()) examples.push_back(each.example);
  std::erase(examples, "");
  for (const std::string_view example : examples) {
    auto outline = outline_of(std::string(example));
    if (outline->checked()->script()->has_syntax_errors) outline = outline_of("print " + std::string(example));
    for (RowIndex row = 0; row + 1 < outline->rows().size(); ++row) {
      const std::string code = outline->term_of(row).code;
      if (code.starts_with("function") || code.starts_with("Number y") || code.starts_with("Number h")) continue;
      for (const steps::Piece& piece : steps::sentence_of(outline->term_of(row), Language::Spanish)) {
        EXPECT_NE(piece.kind, steps::Piece::Kind::Code) << example;
        if (piece.kind == steps::Piece::Kind::Words) {
          EXPECT_EQ(piece.text.find_first_of("_{<|"), std::string::npos) << example;
        }
      }
    }
  }
}

std::vector<std::pair<std::string, std::string>> examples_and_recipes() {
  std::vector<std::pair<std::string, std::string>> scripts;
  for (const auto& file : files_in("examples", ".sdr")) scripts.emplace_back(file.string(), read_file(file));
  for (const char* page : {"docs/recipes.md", "docs/es/recipes.md"}) {
    for (const CodeBlock& block : code_blocks(project_path(page))) {
      if (block.kind.starts_with("sindarin")) scripts.emplace_back("", block.text);
    }
  }
  return scripts;
}

TEST(Steps, EveryExampleAndRecipeGoesThroughItsFormsUnchanged) {
  std::size_t formed = 0;
  std::size_t unformed = 0;
  for (const auto& [path, text] : examples_and_recipes()) {
    const auto outline = outline_of(text, path);
    for (RowIndex row = 0; row < outline->rows().size(); ++row) {
      if ((*outline)[row].kind == Row::Kind::End) continue;
      const Term term = outline->term_of(row);
      ASSERT_TRUE(steps::change_step(*outline, row, term).splices.empty()) << term.code;
      if (term.kind == Term::Kind::Code) ++unformed;
      if (term.kind != Term::Kind::Formed) continue;
      ++formed;
      const steps::Edit edit = steps::change_step(*outline, row, written_afresh(term));
      if (edit.splices.empty()) continue;
      const auto after = steps::outline_after(*outline, edit);
      ASSERT_EQ(steps::code_of(written_afresh(after->term_of(edit.row))), steps::code_of(written_afresh(term)));
      ASSERT_EQ(after->rows().size(), outline->rows().size()) << term.code;
    }
    for (RowIndex row = 0; row + 1 < outline->rows().size(); row = (*outline)[row].next) {
      ScriptText off = outline->source();
      const steps::Run run{row, (*outline)[row].next};
      off.text = spliced(text, steps::switch_steps(*outline, run, false).splices);
      const Outline without(off);
      const bool has_own_lines = outline->page().begins_line((*outline)[row].whole.begin) &&
                                 outline->page().ends_line(outline->page().trail_end((*outline)[row].whole.end));
      if (has_own_lines && !without.checked()->script()->has_syntax_errors) {
        ASSERT_EQ(spliced(off.text, steps::switch_steps(without, run, true).splices), text);
      }
    }
  }
  EXPECT_GT(formed, 10 * unformed);
  EXPECT_GT(unformed, 0U);
}

TEST(Steps, AHealerIsBuiltFromThePalette) {
  auto outline = outline_of("// My healer.\n\n");
  constexpr Language es = Language::Spanish;
  Term when = offered(steps::steps_on_offer(*outline, 1, es), "CUANDO when");
  const steps::Slot& condition = when.form->slots.front();
  EXPECT_EQ(refusal_of_edit([&] { steps::require_complete(*outline, 1, when, {}); }),
            "Still to be filled in: condition");
  Term& bar = when.parts.front() = offered(steps::values_on_offer(*outline, 1, condition, es), "barra");
  bar.parts[0] = offered(steps::values_on_offer(*outline, 1, bar.form->slots[0], es), "variable nueva");
  bar.parts[0].code = "vida";
  bar.parts[0].parts = {steps::literal_term(Region{20, 20, 160, 14})};
  bar.parts[1] = steps::literal_term(Color{200, 30, 30});
  steps::require_complete(*outline, 1, when, {});
  const steps::Edit added = steps::add_step(*outline, 1, when);
  outline = steps::outline_after(*outline, added);
  Term press = offered(steps::steps_on_offer(*outline, added.row + 1, es), "pulsar");
  press.parts.front() = steps::literal_term(Chord(Key::F1));
  EXPECT_EQ(text_after(*outline, steps::add_step(*outline, added.row + 1, press)), R"(// My healer.
Region vida = [20, 20, 160, 14]

when bar_fill(vida, [200, 30, 30], 20) < 40 {
  key 'f1'
}

)");
}

TEST(Steps, AFormTakesAnyTextAndRefusesATakenNameOrAMissingPicture) {
  const auto outline = outline_of("Number life\nprint life\n");
  Term say = step_term("say \"\"");
  say.parts.front() = steps::literal_term(std::string("a \"b\" // c\n} {"));
  EXPECT_EQ(text_after(*outline, steps::add_step(*outline, 2, say)),
            "Number life\nprint life\nsay \"a \"\"b\"\" // c\" + newline + \"} {\"\n");
  const auto refusal = [&](const Term& term) {
    return refusal_of_edit([&] { steps::require_complete(*outline, 2, term, {}); });
  };
  EXPECT_EQ(refusal(step_term("String life")), "The name 'life' is taken. Choose another");
  Term badly_named = step_term("String s");
  badly_named.parts.front().code = "a b";
  EXPECT_THAT(refusal(badly_named), HasSubstr("letters"));
  EXPECT_EQ(refusal(step_term("click left find_like(image(\"gone.png\"))")),
            "There is no file called 'gone.png' beside the macro");
  EXPECT_THAT(refusal(steps::first_term(*step_term("task t {}  start t", 2).form)), HasSubstr("no task"));
  EXPECT_THAT(refusal_of_edit([&] { text_after(*outline, steps::remove_steps(*outline, {0, 1})); }),
              HasSubstr("'life'"));
}

TEST(Steps, AnotherKindOfConditionKeepsWhatItCanOfTheOld) {
  const auto outline = outline_of("Image i  if find(i, [1, 2, 3, 4], 9) != nowhere beep");
  const Term step = outline->term_of(1);
  const steps::Slot& slot = step.form->slots.front();
  const auto changed_to = [&](std::string_view words) {
    const Term chosen = offered(steps::values_on_offer(*outline, 1, slot, Language::English), words);
    return steps::code_of(steps::keeping_what_fits(*outline, step.parts.front(), chosen, slot, Language::English));
  };
  EXPECT_EQ(changed_to("find_like"), "find_like(i, [1, 2, 3, 4]) != nowhere");
  EXPECT_EQ(changed_to("not true that"), "not find(i, [1, 2, 3, 4], 9) != nowhere");
}

TEST(Steps, APictureThatOnlyCaseTellsFromAnotherIsMissing) {
  const Folder folder;
  for (const char* name : {"Ore.png", "ORE.png"}) folder.write(name, "");
  EXPECT_EQ(outline_of("beep", folder.write("a.sdr", ""))->path_of("ore.png"), (folder.path() / "ore.png").string());
}

TEST(Steps, ALaterArgumentBringsTheOnesBeforeIt) {
  Term click = step_term("click left find_like(i)");
  click.parts.back() = steps::literal_term(std::int64_t{90});
  EXPECT_EQ(steps::code_of(click), "click left find_like(i, screen(), 90)");
  EXPECT_EQ(said(steps::code_of(click), Language::English), "Left-click on the picture i, at least 90% alike");
}

TEST(Steps, ABlockGetsBracesOnlyWhenItNeedsThem) {
  const auto outline = outline_of("if 1 beep // One.\nelse wait 1\nrepeat 2 { beep }\n");
  const Term exit = step_term("exit");
  EXPECT_EQ(text_after(*outline, steps::add_step(*outline, 2, exit)),
            "if 1 {\n  beep // One.\n  exit\n}\nelse wait 1\nrepeat 2 { beep }\n");
  EXPECT_EQ(text_after(*outline, steps::remove_steps(*outline, {4, 5})),
            "if 1 beep // One.\nelse {\n}\nrepeat 2 { beep }\n");
  EXPECT_EQ(text_after(*outline, steps::move_steps(*outline, {0, 6}, 7)),
            "repeat 2 {\n  if 1 beep // One.\n  else wait 1\n  beep\n}\n");
  EXPECT_EQ(text_after(*outline, steps::remove_branch(*outline, 3)), "if 1 beep // One.\n\nrepeat 2 { beep }\n");
}

TEST(Steps, RenamingAndCopyingKeepNamesApart) {
  const auto outline = outline_of("Number n = 1\ntask t { n += n }\n//~ print n\nstart t\n");
  Term renamed = outline->term_of(0);
  renamed.code.clear();
  renamed.parts.front().code = "año";
  EXPECT_EQ(text_after(*outline, steps::change_step(*outline, 0, renamed)),
            "Number año = 1\ntask t { año += año }\n//~ print año\nstart t\n");
  EXPECT_THAT(text_after(*outline, steps::duplicate_steps(*outline, {0, 4})),
              HasSubstr("Number n2 = 1\ntask t2 { n2 += n2 }\n"));
}

TEST(Steps, MarksThatAreNotWholeStepsAreMereComments) {
  EXPECT_THAT(rows_in(*outline_of("//~ if 1\nbeep")), ElementsAre("~ if 1", "Beep", "+"));
  EXPECT_THAT(rows_in(*outline_of("if 1\n//~ exit\nbeep")),
              ElementsAre("If 1 is on", "  ~ exit", "  Beep", "  +", "+"));
  EXPECT_THAT(rows_in(*outline_of("//~ /* a\nbeep\n//~ */")), ElementsAre("~ /* a", "Beep", "~ */", "+"));
  EXPECT_THAT(rows_in(*outline_of("//~ repeat 2 {\n//~   beep\n//~ }")),
              ElementsAre("off: Repeat 2 times", "  off: Beep", "  off: +", "+"));
}

TEST(Steps, AStepAloneKeepsItsLineAndOnlyWhatItNeeds) {
  const auto outline = outline_of(R"(attach "Game"
String asked = ask("Who?")
Number base = 2
key 'a'
on key 'F6' {
  Number twice = double(base)
  for i from 1 to 2 {
    print twice
    print i
  }
}
function Number double(Number n) return n * 2
)");
  const Words lines = lines_of(steps::steps_alone(*outline, 7, 8).text);
  Words kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!trim(lines[i]).empty()) kept.push_back(std::to_string(i + 1) + " " + std::string(trim(lines[i])));
  }
  EXPECT_THAT(kept, ElementsAre("1 attach \"Game\"", "3 Number base = 2", "5 function step_alone() {",
                                "6 Number twice = double(base)", "8 print twice", "11 }",
                                "12 function Number double(Number n) return n * 2", "14 step_alone()"));
  EXPECT_THAT(steps::steps_alone(*outline, 4, (*outline)[4].next).text, testing::Not(HasSubstr("on key")));
  EXPECT_THAT(refusal_of_edit([&] { steps::steps_alone(*outline, 8, 9); }), HasSubstr("needs the steps round it"));
}

TEST(Steps, AStepAloneHasTheWindowAndTheValuesThatItWouldHave) {
  const auto trace_of = [](const std::string& script, RowIndex row) {
    const auto outline = outline_of(script);
    return dry_run(steps::steps_alone(*outline, row, (*outline)[row].next).text).output;
  };
  const std::string later = trace_of("task t { click left [1, 1]  return }\nholdtime 7 msec\niodelay 0\nstart t", 0);
  EXPECT_THAT(later, HasSubstr("7 release left"));
  EXPECT_THAT(trace_of("Location p\np = [3, 4]\np.x += 1\nkey 'a'\nprint p\np = [9, 9]", 4),
              testing::StartsWith("0 print \"[4,4]\""));
  EXPECT_THAT(trace_of("persistent Number n\nn += 1\nprint n", 2), testing::StartsWith("0 print \"0\""));
}

TEST(Steps, ARenamingThatWouldChangeWhatANameMeansIsRefused) {
  const auto outline = outline_of("Number n = 100\nfor i from 1 to 2 { print n }");
  Term renamed = outline->term_of(0);
  renamed.parts.front().code = "i";
  EXPECT_THAT(refusal_of_edit([&] { steps::require_complete(*outline, 0, renamed, outline->term_of(0)); }),
              HasSubstr("taken"));
}

TEST(Steps, AFaultyStepCanBeDisabledAndEnabledBesideOthers) {
  const auto outline = outline_of("//~ beep\n//~ clik left [1, 2]\n//~~~~\nwait 1\n");
  EXPECT_THAT(rows_in(*outline), ElementsAre("off: Beep", "~ clik left [1, 2]", "~~~~", "Wait 1 second", "+"));
  EXPECT_EQ(text_after(*outline, steps::switch_steps(*outline, {0, 3}, true)),
            "beep\nclik left [1, 2]\n//~~~~\nwait 1\n");
  const auto unknown = outline_of("//~ print nobody\n");
  EXPECT_EQ(text_after(*unknown, steps::switch_steps(*unknown, {0, 1}, true)), "print nobody\n");
}

// The ways in which people lay scripts out, each with comments in the awkward places.
constexpr const char* untidy_script = R"(#!/usr/bin/env sindarin
/* c1
   c2 */ Number n = 1; Number m  // c3
if n if m beep else wait 1 else key 'a' // c4
while n < 3 // c5
  // c6
  n += 1
repeat 2 begin beep; beep end  print /* c7 */ n
{ }
try fail "x" catch why print why
if n {  // c8

	wait until m timeout 1 else beep
	/* c9
 c10 */
} // c11
// c12
else if m { beep }
else
{
  click left [1, // c13
    2]
}
if n wait until m else beep
on key 'F1' { for i from 1 to 2 { print i } }
task t exclusive beep)";

class RandomEditor {
 public:
  RandomEditor(std::shared_ptr<const Outline> outline, unsigned seed) : outline_(std::move(outline)), random_(seed) {}

  // False if it was refused, or would change nothing.
  bool edit() {
    const Outline& now = *outline_;
    const RowIndex row = pick(now.rows().size());
    const RowIndex place = pick(now.rows().size());
    const std::optional<steps::Run> run = steps::run_round(now, row, pick(4) == 0 ? place : row);
    expected_ = bare_rows(now);
    comments_ = comments_in(now, {0, now.page().size()});
    if (!run || !steps::is_place(now, place)) return false;
    steps::Edit edit = choose_edit(row, *run, place);
    edit.may_show_errors = false;  // As when what it uses has been deleted meanwhile.
    if (edit.splices.empty()) return false;
    try {
      outline_ = steps::outline_after(now, edit);
    } catch (const Failure&) {
      // Names and loops may be missed, but an edit never garbles the text.
      ScriptText text = now.source();
      text.text = spliced(now.page().text(), edit.splices);
      const Outline refused(text);
      for (const Diagnostic& fault : refused.checked()->diagnostics()) {
        EXPECT_THAT(fault.message.english, testing::Not(testing::ContainsRegex("expected|missing|close|else|catch")))
            << text.text;
      }
      return false;
    }
    EXPECT_TRUE(outline_->checked()->is_sound_script());
    EXPECT_EQ(comments_in(*outline_, {0, outline_->page().size()}), comments_);
    if (!expected_.empty()) {
      EXPECT_EQ(bare_rows(*outline_), expected_);
    }
    return true;
  }
  [[nodiscard]] const std::string& text() const { return outline_->source().text; }

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }

  // Its depth and its kind of step, which no edit of another row may change.
  static Words bare_rows(const Outline& outline) {
    Words rows;
    for (RowIndex row = 0; row < outline.rows().size(); ++row) {
      const Term term = outline.term_of(row);
      const std::string kind =
          term.form != nullptr ? term.form->keyword() : std::to_string(static_cast<int>(term.kind));
      rows.push_back(std::string(static_cast<std::size_t>(outline[row].depth), '>') + kind);
    }
    return rows;
  }

  // Word for word, whatever marks their lines have gained.
  static std::multiset<std::string> comments_in(const Outline& outline, Span span) {
    std::multiset<std::string> words;
    for (const Span comment : outline.page().comments_in(span)) {
      std::istringstream stream{std::string(outline.page().text(comment))};
      for (std::string word; stream >> word;) {
        if (word.find_first_not_of("/~*") != std::string::npos && !outline.page().text(comment).starts_with("//~"))
          words.insert(word);
      }
    }
    return words;
  }

  [[nodiscard]] Words rows_moved_to(steps::Run run, RowIndex place) const {
    Words rows(expected_.begin() + static_cast<std::ptrdiff_t>(run.first),
               expected_.begin() + static_cast<std::ptrdiff_t>(run.next));
    for (std::string& row : rows)
      row = std::string(static_cast<std::size_t>((*outline_)[place].depth), '>') +
            row.substr(static_cast<std::size_t>((*outline_)[run.first].depth));
    return rows;
  }
  void expect_added(RowIndex place, const Words& rows) {
    expected_.insert(expected_.begin() + static_cast<std::ptrdiff_t>(place), rows.begin(), rows.end());
  }
  void expect_removed(RowIndex first, RowIndex next) {
    expected_.erase(expected_.begin() + static_cast<std::ptrdiff_t>(first),
                    expected_.begin() + static_cast<std::ptrdiff_t>(next));
  }
  [[nodiscard]] std::multiset<std::string> comments_of(steps::Run run) const {
    const Outline& now = *outline_;
    return comments_in(now, {now[run.first].whole.begin, now.page().trail_end(now[now[run.next].previous].whole.end)});
  }

  steps::Edit add(RowIndex place) {
    const Outline& now = *outline_;
    const std::string indent(static_cast<std::size_t>(now[place].depth), '>');
    if (pick(2) == 0) {
      const bool has_block = pick(2) == 0;
      expect_added(place, has_block ? Words{indent + "if", indent + ">0"} : Words{indent + "wait"});
      return steps::add_step(now, place, step_term(has_block ? "if 2 > 1 {}" : "wait 2"));
    }
    const Term branch = step_term("if 1 {} else if 0 {} else {}", pick(2) == 0 ? 2 : 4);
    const std::optional<RowIndex> step = steps::step_to_continue(now, place, *branch.form);
    if (!step) return {};
    const steps::Edit edit = steps::add_step(now, place, branch);
    const std::string outer(static_cast<std::size_t>(now[*step].depth), '>');
    expect_added(edit.row, {outer + branch.form->keyword(), outer + ">0"});
    return edit;
  }

  steps::Edit choose_edit(RowIndex row, steps::Run run, RowIndex place) {
    const Outline& now = *outline_;
    const bool has_marks_inside =
        !now[run.first].is_off && !now.page().marks_in({now[run.first].whole.begin, now[run.next].whole.begin}).empty();
    switch (pick(7)) {
      case 0: return add(place);
      case 1:
        if (now[row].kind == Row::Kind::Branch && !now[row].is_off &&
            tree::as<tree::Try>(*now[row].statement) == nullptr) {
          for (const std::string& word : comments_in(now, {now[row].head.begin, now[row].whole.end}))
            comments_.erase(comments_.find(word));
          expect_removed(row, now[row].next);
          return steps::remove_branch(now, row);
        }
        for (const std::string& word : comments_of(run)) comments_.erase(comments_.find(word));
        expect_removed(run.first, run.next);
        return steps::remove_steps(now, run);
      case 2:
        comments_.merge(comments_of(run));
        expect_added(run.next, rows_moved_to(run, run.first));
        return now.rows().size() < 150 ? steps::duplicate_steps(now, run) : steps::Edit{};
      case 3:
        // A step that is off inside another that is off is only comments.
        if (has_marks_inside) return {};
        return steps::switch_steps(now, run, now[run.first].is_off);
      case 4: {
        if (now[row].is_off || now.term_of(row).kind != Term::Kind::Formed) return {};
        const steps::Edit edit = steps::change_step(now, row, written_afresh(now.term_of(row)));
        if (edit.row != row) expected_.clear();  // A comment from inside it has become a note.
        return edit;
      }
      default: {
        const steps::Edit edit = steps::move_steps(now, run, place);
        const Words moved = rows_moved_to(run, place);
        expect_removed(run.first, run.next);
        expect_added(edit.row, moved);
        return edit;
      }
    }
  }

  std::shared_ptr<const Outline> outline_;
  std::mt19937 random_;
  Words expected_;
  std::multiset<std::string> comments_;
};

TEST(Steps, RandomEditsKeepAScriptValidItsOtherStepsInPlaceAndItsCommentsWhole) {
  const std::string healer = project_path("examples/healer.sdr").string();
  int made = 0;
  for (unsigned seed = 1; seed <= 60 && !HasFailure(); ++seed) {
    RandomEditor editor(seed % 6 == 0 ? outline_of(read_file(healer), healer) : outline_of(untidy_script), seed);
    for (int i = 0; i < 25 && !HasFailure(); ++i) {
      const std::string before = editor.text();
      made += editor.edit() ? 1 : 0;
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", from:\n" << before << "\nto:\n" << editor.text();
    }
  }
  EXPECT_GT(made, 500);
}

TEST(Steps, NoWordOfAHalfWrittenScriptIsLeftOutOfItsRows) {
  const std::string whole = untidy_script;
  std::mt19937 random(1);
  for (int i = 0; i < 400; ++i) {
    std::string text = whole;
    text.erase(random() % text.size(), random() % 12);
    text.insert(random() % text.size(), std::array{"}", "{", " else ", " ) ", "\"", " if ", ""}.at(random() % 7));
    const auto outline = outline_of(text);
    for (const Token& token : outline->page().tokens()) {
      const bool is_punctuation = token.kind == TokenKind::EndOfFile || token.kind == TokenKind::Semicolon ||
                                  token.kind == TokenKind::OpenBrace || token.keyword == Keyword::Begin;
      const Span head = (*outline)[outline->row_at(token.span.begin)].head;
      ASSERT_TRUE(is_punctuation || (token.span.begin >= head.begin && token.span.end <= head.end))
          << outline->page().text(token.span) << " at " << token.span.begin << " of:\n"
          << text;
    }
    EXPECT_EQ(rows_in(*outline).back(), "+");
  }
}

}  // namespace
}  // namespace sindarin::test
