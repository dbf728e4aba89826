// Definitions, references, renaming, outlines and signatures. In these texts "|" is the cursor.
#include "tooling/assist/symbols.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "tooling/assist/completion.hpp"
#include "tooling/assist/hover.hpp"
#include "tooling/assist/nearby_scripts.hpp"
#include "tooling/assist/rename.hpp"
#include "tooling/assist/signature.hpp"
#include "tooling/renamer.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

TEST(Symbols, ARenameChangesWhatMeansThatThingAndNothingElse) {
  for (const auto& [before, after] : NamedTexts{
           {"Number a|  a += 1  print A  say \"a\"  if 1 { String a  print a } // a",
            "Number Z  Z += 1  print Z  say \"a\"  if 1 { String a  print a } // a"},
           {"Number a, A  print a| + A", "Number Z, A  print Z + A"},
           {"function f(Number n) print n|  function g(Number n) print n",
            "function f(Number Z) print Z  function g(Number n) print n"},
           {"for |i from 1 to 3 print i  for i in {1} print i", "for Z from 1 to 3 print Z  for i in {1} print i"},
           {"for k, v in {1: 2} print k + v|", "for k, Z in {1: 2} print k + Z"},
           {"try beep catch why print |why  on error why print why",
            "try beep catch Z print Z  on error why print why"},
           {"Number f  f|()  function f() { F() }  task f {}  start f",
            "Number f  Z()  function Z() { Z() }  task f {}  start f"},
           {"task fish| {}  on key 'a' toggle fish  print running(fish)",
            "task Z {}  on key 'a' toggle Z  print running(Z)"},
           {"Number año|  print $\"año {año} {length($\"{año}\")}\"",
            "Number Z  print $\"año {Z} {length($\"{Z}\")}\""},
           {"record P { Number x }  record Q { P[] ps }  function P f(P[String] m) return P|()  P p",
            "record Z { Number x }  record Q { Z[] ps }  function Z f(Z[String] m) return Z()  Z p"},
           {"record P { Number x| }  record Q { P p  Number x }  Q q = Q(p: P(x: 1), x: 2)  q.p.X = q.x + [1, 2].x",
            "record P { Number Z }  record Q { P p  Number x }  Q q = Q(p: P(Z: 1), x: 2)  q.p.Z = q.x + [1, 2].x"},
           {R"(record P { Number n }  P[] ps  sort_by(ps, "n|")  print "n" + ps[0].n)",
            R"(record P { Number Z }  P[] ps  sort_by(ps, "Z")  print "n" + ps[0].Z)"},
           {"setting Number a| = 1  test \"t\" assert a  remap 'a' to 'b' only if a",
            "setting Number Z = 1  test \"t\" assert Z  remap 'a' to 'b' only if Z"},
           {"Number a|  print a\nclik left [1, 2]", "Number Z  print Z\nclik left [1, 2]"},
       }) {
    EXPECT_EQ(in_one_file(before).renamed(), (NamedTexts{{"a.sdr", after}}));
  }
  EXPECT_EQ(in_one_file("Number ore|  print ORE").renamed("Ore")["a.sdr"], "Number Ore  print Ore");
  EXPECT_EQ(in_one_file("record P { Number n| }  print P().n").renamed("key")["a.sdr"],
            "record P { Number key }  print P().key");
}

TEST(Symbols, ARenameThatWouldChangeAMeaningIsRefused) {
  for (const auto& [text, name, refusal] : std::vector<std::array<std::string, 3>>{
           {"Number a|", "1st", "not with a digit"},
           {"Number a|", "a b", "only letters"},
           {"Number a|", "", "only letters"},
           {"Number a|", "click", "line 1 of 'a.sdr' would have an error"},
           {"Number a|\nNumber b", "b", "line 2 of 'a.sdr' would have an error"},
           {"record P { Number a|, b }", "B", "would have an error"},
           {"Number a|\nif 1 { Number b\nprint a }", "b", "'b' would mean something else in line 3"},
           {"Number b\nif 1 { Number a|\nprint b }", "b", "'b' would mean something else in line 3"},
           {"Number a|\nprint unknown", "unknown", "would mean something else in line 2"},
           {"Location a|\nclick left here", "here", "would mean something else in line 2"},
           {"Number b, a|  print B", "B", "would mean something else"},
           {"function f|() {}", "Length", "hide the language's own 'length'"},
           {"Number a|", "nowhere", "hide the language's own"},
           {"Number a|\nclik left [a, 2]", "b", "not clear what 'a' means in line 2"},
           {"wa|it 1", "b", "no name here"},
           {"Number a  say \"a|\"", "b", "no name here"},
           {"Location a  print a.x|", "b", "no name here"},
       }) {
    EXPECT_THAT(in_one_file(text).renamed(name)["!"], HasSubstr(refusal)) << text;
  }
}

TEST(Symbols, ARenameFollowsIncludesInBothDirections) {
  const NamedTexts expected = {{"lib/spells.sdr", "function Z() {}  test \"t\" Z()"},
                               {"main.sdr", "include \"lib/spells.sdr\"  Z()"},
                               {"far.sdr", "include \"MAIN.sdr\"  Z()"}};
  NamedTexts files = {{"lib/spells.sdr", "function heal|() {}  test \"t\" heal()"},
                      {"main.sdr", "include \"lib/spells.sdr\"  heal()"},
                      {"far.sdr", "include \"MAIN.sdr\"  heal()"},
                      {"other.sdr", "function heal() {} // Not as in spells.sdr."}};
  EXPECT_EQ(Renamer(files).renamed(), expected);
  files["lib/spells.sdr"] = "function heal() {}  test \"t\" heal()";
  files["far.sdr"] = "include \"MAIN.sdr\"  |heal()";
  EXPECT_EQ(Renamer(files).renamed(), expected);
  EXPECT_EQ(Renamer(files).definition(), "lib/spells.sdr 0:9");
  files["third.sdr"] = "include \"lib/spells.sdr\"\nfunction Z() {}";
  EXPECT_THAT(Renamer(files).renamed()["!"], HasSubstr("line 2 of 'third.sdr' would have an error"));
}

TEST(Symbols, ALibrarysUseOfItsIncludersNamesTiesThemTogether) {
  const Renamer renamer({{"lib.sdr", "function f() print le|vel"},
                         {"a.sdr", "Number level  include \"lib.sdr\""},
                         {"b.sdr", "String level  include \"lib.sdr\""}});
  EXPECT_EQ(renamer.definition(), "a.sdr 0:7");
  EXPECT_EQ(renamer.renamed(), (NamedTexts{{"lib.sdr", "function f() print Z"},
                                           {"a.sdr", "Number Z  include \"lib.sdr\""},
                                           {"b.sdr", "String Z  include \"lib.sdr\""}}));
}

TEST(Symbols, ARecordKeepsItsFieldsInTheScriptsThatItIsPassedTo) {
  NamedTexts files = {{"a.sdr", R"(record P { Number n| }  P[] ps  call "b.sdr" (ps))"},
                      {"b.sdr", R"(print $1[0].n  call "c.sdr" ($1[0]))"},
                      {"c.sdr", "record P { Number n }  P p = $1  print p.n"},
                      {"alike.sdr", R"(record P { Number n }  call "d.sdr" (P()) // See a.sdr.)"},
                      {"d.sdr", "print $1.n"}};
  EXPECT_EQ(Renamer(files).renamed(), (NamedTexts{{"a.sdr", R"(record P { Number Z }  P[] ps  call "b.sdr" (ps))"},
                                                  {"b.sdr", R"(print $1[0].Z  call "c.sdr" ($1[0]))"},
                                                  {"c.sdr", "record P { Number Z }  P p = $1  print p.Z"}}));
  files["a.sdr"] = "";
  files["d.sdr"] = "print $1.|n";
  EXPECT_EQ(Renamer(files).definition(), "alike.sdr 0:18");
}

TEST(Symbols, ARoomsNamesAreFoundInItsBoxesAndInTheScriptsThatOpenIt) {
  const auto files = [](const std::string& variable, const std::string& furni, const std::string& mark_variable = "",
                        const std::string& mark_furni = "") {
    return NamedTexts{
        {"r.wired", "variable " + variable + mark_variable + "(scope: furni)\nfurni " + furni + "(x: 1, y: 1) { " +
                        variable + ": 1 }\nstack s {\ntrigger.click_furni(furni: {" + furni +
                        "})\neffect.change_var(variable: " + variable + ", operation: add, value: " + variable +
                        ")\neffect.show_message(text: \"uses: $(" + variable + ")\")\n}"},
        {"a.sdr", R"(room_open("r.wired")  room_say("lever", "uses")  call "b.sdr")"},
        {"b.sdr", R"(room_click("ana", ")" + furni + mark_furni + R"(")  print room_get(")" + variable + R"(", ")" +
                      furni + "\")"}};
  };
  const auto changed = [&](const std::string& variable, const std::string& furni) {
    NamedTexts all = files(variable, furni);
    all.erase("a.sdr");
    return all;
  };
  EXPECT_EQ(Renamer(files("uses", "lever", "|")).renamed(), changed("Z", "lever"));
  EXPECT_EQ(Renamer(files("uses", "lever", "", "|")).renamed(), changed("uses", "Z"));
  EXPECT_EQ(Renamer(files("uses", "lever", "", "|")).definition(), "r.wired 1:6");
  EXPECT_EQ(in_one_file("stack s| {}", "r.wired").renamed()["r.wired"], "stack Z {}");
  EXPECT_THAT(in_one_file("stack s| {}\nstack Z {}", "r.wired").renamed()["!"], HasSubstr("line 2"));
}

TEST(Symbols, ARenameSaysWhatItCannotTakeAlong) {
  for (const auto& [text, caution] : NamedTexts{
           {R"(record P { Number n| }  record Q { P[] ps }  Q q  from_json(q, "{}"))",
            "it must now say 'Z' and not 'n'"},
           {"record P { Number n| }\nprint to_json(P())", "In line 2 of 'a.sdr', JSON"},
           {R"(record P { Number n| }  P[] ps  read_rows(ps, "a.csv"))", "its heading must now be 'Z'"},
           {"record P { Number n| }  P[] ps  sort_by(ps, ask(\"By?\"))", "worked out as the macro runs"},
           {R"(record P { Number n| }  call ask("Which?") + ".sdr" (P()))", "a script that is chosen"},
       }) {
    EXPECT_THAT(in_one_file(text).caution(), HasSubstr(caution));
  }
  EXPECT_EQ(in_one_file("record P| { Number n }  print to_json(P())").caution(), "");
  EXPECT_THAT(
      Renamer({{"r.wired", "variable v|(scope: global)"}, {"a.sdr", R"(room_open("r.wired") print room_get($1))"}})
          .caution(),
      HasSubstr("In line 1 of 'a.sdr', a name is worked out"));
}

TEST(Symbols, ARenameWarnsOfStoredValuesOnlyIfThereAreAny) {
  for (const auto& [name, text, caution] : std::vector<std::array<std::string, 3>>{
           {"a.sdr", "persistent Number runs|", "stored for 'runs' stays under that name"},
           {"a.sdr", "setting Number delay| = 4", "stored for 'delay'"},
           {"a.sdr", "record P { Number n| }  persistent P[String] ps", "stored with the field 'n'"},
           {"r.wired", "variable v|(scope: user, keep: permanent)", "stored for 'v'"},
           {"r.wired", "variable v(scope: furni, keep: permanent)  furni f|(x: 1, y: 1)", "stored for 'f'"},
       }) {
    EXPECT_EQ(in_one_file(text, name).caution(), "") << text;
    EXPECT_THAT(Renamer({{name, text}, {name + ".state", ""}}).caution(), HasSubstr(caution));
  }
  EXPECT_EQ(Renamer({{"a.sdr", "persistent Number runs  Number n|"}, {"a.sdr.state", ""}}).caution(), "");
  EXPECT_THAT(Renamer({{"lib.sdr", "persistent Number runs|"}, {"a.sdr", "include \"lib.sdr\""}, {"a.sdr.state", ""}})
                  .caution(),
              HasSubstr("stored for 'runs'"));
}

TEST(Symbols, FarScriptsAreFoundThroughWorkFoldersAndUpToALimit) {
  const Renamer renamer(
      {{"common/lib.sdr", "Number n|"}, {"games/one/a.sdr", R"(include "../../common/lib.sdr" print n)"}});
  EXPECT_EQ(renamer.renamed().size(), 1U);
  EXPECT_EQ(renamer.renamed("Z", {renamer.folder.path()}).size(), 2U);
  for (std::size_t i = 0; i < assist::NearbyScripts::most_scripts; ++i)
    renamer.folder.write(std::to_string(i) + ".sdr", "");
  EXPECT_THAT(renamer.caution(), HasSubstr("too many files"));
}

TEST(Symbols, APathLeadsToItsFile) {
  for (const char* text : {R"(include "x|.sdr")", R"(call "|X.sdr" (1))", R"(room_open("x.s|dr"))"})
    EXPECT_EQ(Renamer({{"a.sdr", text}, {"x.sdr", ""}}).definition(), "x.sdr 0:0") << text;
  EXPECT_EQ(in_one_file(R"(include "gone|.sdr")").definition(), "none");
  EXPECT_EQ(in_one_file("/*😀ñ*/ Number n  print |n").definition(), "a.sdr 0:15");
}

std::string outline_of(const std::vector<assist::Symbol>& symbols) {
  std::string text;
  for (const assist::Symbol& symbol : symbols)
    add_to_list(text, symbol.name + (symbol.parts.empty() ? "" : "(" + outline_of(symbol.parts) + ")"));
  return text;
}

constexpr std::string_view script_with_everything =
    "record Flask { Macrokey key  Number lasts = 5 }\nrecord Pet { Flask[String] flasks  Moment born }\n"
    "persistent Number runs, año\nsetting Number n = 1\nPet pet = Pet(born: now())\n"
    "function Flask best(Pet[] pets) { Number inner  return pets[0].flasks[\"a\"] }\ntask fish {}\n"
    "on key  'F5' passing { print $\"{best({pet}).lasts}\" }\nwhen n > 1 beep\nremap 'a' to 'b'\ntest \"t\" {}\n";

TEST(Symbols, TheOutlineHasWhatTheTopLevelDeclares) {
  EXPECT_EQ(outline_of(symbols_of(assist::CheckedText({.name = "a.sdr", .text = std::string(script_with_everything)}))),
            "Flask(key, lasts), Pet(flasks, born), runs, año, n, pet, best, fish, on key 'F5' passing, when n > 1, "
            "remap 'a' to 'b', test \"t\"");
  EXPECT_EQ(
      outline_of(symbols_of(in_one_file("variable v(scope: user) furni f(x: 1, y: 1) stack s {|", "r.wired").checked)),
      "v, f, s");
}

// With "«»" round the parameter that the cursor is at.
std::string signature_in(std::string text, const std::string& name = "a.sdr") {
  const std::size_t offset = text.find('|');
  const assist::CheckedText checked({.name = name, .text = text.erase(offset, 1)});
  auto [forms, best] = signatures_at(checked, static_cast<std::uint32_t>(offset));
  if (forms.empty()) return "";
  assist::Signature& form = forms[best];
  if (form.current)
    form.text.insert(form.parameters[*form.current].end, "»").insert(form.parameters[*form.current].begin, "«");
  return form.text;
}

TEST(Symbols, TheSignatureIsThatOfTheCallWhichIsStillOpen) {
  const std::string own = "function f(Number a, Location b) {}  record P { Number n  String key }\n";
  for (const auto& [text, signature] : NamedTexts{
           {"f(|", "function f(«Number a», Location b)"},
           {"F(length(\"(,\"), [1, |", "function f(Number a, «Location b»)"},
           {"f(1,\n  |\nbeep", "function f(Number a, «Location b»)"},
           {"print $\"a, {P(1, |", "P(Number n, «String key»)"},
           {"print P(key: \"a, |", "P(Number n, «String key»)"},
           {"print P(key: \"a\", n: |)", "P(«Number n», String key)"},
           {"print substring(\"abc\", 1, |", "substring(String text, Number start, «Number count») → String"},
           {"click |", "click «left|right|middle» Location"},
           {"if 1 { click left [1, |", "click left|right|middle «Location»"},
           {"mousemove by |", "mousemove by «Location» [over duration]"},
           {"date(y, |", "date(Number, «Number», Number)"},
           {"f(1, [1, 2])|", ""},
           {"click left [1, 2]\n|", ""},
           {"on key |", ""},
           {"if (1 + |", ""},
           {"unknown(|", ""},
       }) {
    EXPECT_EQ(signature_in(own + text), signature) << text;
  }
  EXPECT_EQ(signature_in("stack s { effect.send_signal(antenna: a,\n delay: |", "r.wired"),
            "effect.send_signal(antenna, «delay», otherwise)");
  EXPECT_EQ(signature_in("furni f(y: |", "r.wired"), "furni(x, «y», type, states, solid)");
}

void ask_everything_at_end(const std::string& name, const std::string& text) {
  const assist::CheckedText checked({.name = name, .text = text}, assist::Fixes::Untried);
  const auto end = static_cast<std::uint32_t>(text.size());
  const assist::Cursor cursor = cursor_at(checked, end);
  completions_at(checked, cursor, true);
  meaning_at(checked, cursor);
  signatures_at(checked, end);
  for (const assist::Symbol& symbol : symbols_of(checked)) {
    EXPECT_TRUE(symbol.span.begin <= symbol.name_span.begin && symbol.name_span.end <= symbol.span.end &&
                symbol.span.end <= end)
        << text;
    EXPECT_FALSE(symbol.name.empty()) << text;
  }
  const Span word = word_at(cursor.line, cursor.column);
  const std::vector<assist::Spot> spots = references_at(checked, end);
  for (const assist::Spot& spot : spots)
    EXPECT_EQ(fold_case(text.substr(spot.span.begin, spot.span.end - spot.span.begin)),
              fold_case(cursor.line.text.substr(word.begin)));
  EXPECT_EQ(definition_at(checked, end).has_value(), !spots.empty()) << text;
}

TEST(Symbols, EveryQuestionHasAnAnswerAtEveryKeyOfATextThatIsTyped) {
  const std::string room =
      "variable v(scope: furni)\nfurni f(x: 1, y: 1) { v: 1 }\nstack s {\n  trigger.click_furni(furni: {f})\n"
      "  effect.change_var(variable: @position.x, operation: add, value: v)\n  effect.show_message(text: \"$(v)\")\n}";
  for (const auto& [name, whole] : NamedTexts{{"a.sdr", std::string(script_with_everything)}, {"r.wired", room}}) {
    for (std::size_t size = 0; size <= whole.size(); ++size) {
      if (!is_continuation_byte(whole[size])) ask_everything_at_end(name, whole.substr(0, size));
    }
  }
}

}  // namespace
}  // namespace sindarin::test
