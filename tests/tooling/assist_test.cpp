// What an editor is told. In these texts "|" is the cursor.
#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "support/files.hpp"
#include "tooling/assist/completion.hpp"
#include "tooling/assist/hover.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::test {
namespace {

assist::Cursor cursor_in(const std::string& text, std::size_t offset, assist::Dialect dialect) {
  const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
  return {.line = {.text = text.substr(start, text.find('\n', offset) - start), .dialect = dialect},
          .column = offset - start,
          .checked_offset = static_cast<std::uint32_t>(offset)};
}

struct Editing {
  explicit Editing(const std::string& marked, const std::string& name = "a.sdr")
      : text(std::string(marked).erase(marked.find('|'), 1)),
        checked({.name = name, .text = text}),
        cursor(cursor_in(text, marked.find('|'),
                         wired::is_room_path(name) ? assist::Dialect::Room : assist::Dialect::Script)) {}

  // With a space after each.
  [[nodiscard]] std::string offered(bool is_asked_for = false) const {
    std::string words;
    for (const assist::Completion& each : completions_at(checked, cursor, is_asked_for)) words += each.word + " ";
    return words;
  }
  // A declaration, or "topic" and the topic's name.
  [[nodiscard]] std::string meaning() const {
    const auto [declaration, topic] = meaning_at(checked, cursor);
    return topic ? "topic " + std::string(topic->names.front()) : declaration;
  }

  std::string text;
  assist::CheckedText checked;
  assist::Cursor cursor;
};

using EditingCases = std::vector<std::pair<std::string, std::string>>;

TEST(Assist, ANameIsOfferedWhereItIsInScope) {
  for (const auto& [text, words] : EditingCases{
           {"Number zeal, Zebra, zed  print ze|", "zeal Zebra zed "},
           {"print ze|\nfunction zero() {}\nNumber zeal", "zeal zero "},
           {"function f(Number zeal) { print ze| }", "zeal "},
           {"function f(Number zeal) { print ze|}", "zeal "},
           {"function f(Number zeal) { }\nprint ze|", ""},
           {"function f(Number zeal) { }\nfunction g(Number zed) { print ze| }", "zed "},
           {"if 1 { print ze|\nNumber zeal }", ""},
           {"if 1 { Number zeal } else { print ze| }", ""},
           {"if 1 begin Number zeal END print ze|", ""},
           {"for zeal from 1 to 3 print ze|\nbeep", "zeal "},
           {"for zeal from 1 to 3 beep\nprint ze|", ""},
           {"try beep catch zeal { print ze| }", "zeal "},
           {"Number zeal  if 1 { String zeal  print ze| }", "zeal "},
           {"Number año  print AÑ|", "año "},
           {"on key 'F6' toggle ze|\ntask zeal {}", "zeal "},
           {"task fish {}  on key 'a' cancel fi|", "fish "},
           {"task fish {}  print running(fi|)", "fish "},
           {"on error zeal { print ze| }", "zeal "},
           {"on text \"a\" insta|", "instantly "},
           {"on key 'a' pass|", "passing "},
           {"rem|", "remap remove remove_at "},
       }) {
    EXPECT_EQ(Editing(text).offered(), words) << text;
  }
}

TEST(Assist, AHalfWrittenBlockKeepsItsNames) {
  for (const char* text :
       {"function f(Number zeal) {\n  print ze|", "function f(Number zeal) {\n  if 1 { beep }\n  ze|",
        "function f(Number zeal, ) {\n  clik left (ze|\n}", "while 1 begin Number zeal = \n ze|",
        "for zeal in {1} {\n  print \"open\n  print [ze|"}) {
    EXPECT_EQ(Editing(text).offered(), "zeal ") << text;
  }
  for (const char* text :
       {"function f(Number zeal) {\n  if 1 { beep }\n  |", "for zeal in {1}\n  |", "if 1 { Number zeal |}"})
    EXPECT_THAT(Editing(text).offered(true), testing::HasSubstr(" zeal ")) << text;
}

TEST(Assist, TheLanguagesWordsAndTheScriptsAreOneListInOrder) {
  EXPECT_EQ(Editing("Number mouse, mousen, mousez  mous|").offered(),
            "mouse mousemove mousen mousepress mouserelease mousez ");
  const Editing hidden("Number find  String[] finds  if 1 { Color finds  print fin| }");
  const std::vector<assist::Completion> rows = completions_at(hidden.checked, hidden.cursor, false);
  ASSERT_GT(rows.size(), 2U);
  EXPECT_EQ(rows.front().declaration, "Number find");
  EXPECT_THAT(rows[1].label, testing::StartsWith(rows[1].word + "("));
  EXPECT_NE(rows[1].help, nullptr);
  EXPECT_EQ(rows.back().declaration, "Color finds");
  EXPECT_EQ(Editing("variable wallet(scope: user) wal|", "r.wired").offered(), "walk_off_furni walk_on_furni wallet ");
  EXPECT_EQ(Editing("mous|", "r.wired").offered(), "");
}

TEST(Assist, NothingIsOfferedUnaskedInProseOrTooSoonOrForAWholeWord) {
  for (const char* text : {"// mous|", "say \"mous|", "/* mous| */", "key 'mous|", "m|"}) {
    EXPECT_EQ(Editing(text).offered(), "") << text;
    EXPECT_THAT(Editing(text).offered(true), testing::HasSubstr("mousemove")) << text;
  }
  EXPECT_EQ(Editing("mousemove|").offered(true), "");
}

TEST(Assist, AWordMeansWhatTheCheckerTookItFor) {
  for (const auto& [text, meaning] : EditingCases{
           {"wa|it 1", "topic wait"},
           {"print length|(\"a\")", "topic length"},
           {"function Number length(String[] a, Color b) return 1\nprint len|gth()",
            "function Number length(String[] a, Color b)"},
           {"function |f() {}", "function f()"},
           {"Number fish  start fi|sh  task fish {}", "task fish"},
           {"on ho|ld 'a' {}", "topic hold"},
           {"Number length  print length + le|ngth(\"a\")", "topic length"},
           {"Number length  print |LENGTH + length(\"a\")", "Number length"},
           {"persistent Location sp|ot", "persistent Location spot"},
           {"Number n  for n in {\"a\"} { print n| }", "String n"},
           {"Number n  for n in {\"a\"} { }  print [1, (n|)]", "Number n"},
           {"function f(Color ñu) {\n  if ñ|u = ", "Color ñu"},
           {"print unkn|own", ""},
           {"say \"wa|it\"", ""},
           {"beep // wa|it", ""},
       }) {
    EXPECT_EQ(Editing(text).meaning(), meaning) << text;
  }
  Editing retyped("Number wxyz  print wx|yz");
  retyped.cursor.line.text = "Number wxyz  print wait";
  EXPECT_EQ(retyped.meaning(), "topic wait");
}

TEST(Assist, AfterADotComeTheComponentsOfWhatIsBeforeIt) {
  for (const auto& [text, words] : EditingCases{
           {"Image ore  Number wide  print ore.wi|", "width "},
           {"Image ore  print ORE.|", "height width "},
           {"Image ore  if 1 { Location ore  print ore.| }", "x y "},
           {"String ore  print ore.|", ""},
           {"Window game  print game.|", "program region title "},
           {"print front_window().ti|", "title "},
           {"print capture(screen()).he|", "height "},
       }) {
    EXPECT_EQ(Editing(text).offered(true), words) << text;
  }
  EXPECT_EQ(Editing("Image ore  print ore.hei|ght").meaning(), "topic Image");
  EXPECT_EQ(Editing("Image[] ores  print ores[0].wid|th").meaning(), "topic Image");
  EXPECT_EQ(Editing("print $1.wid|th").meaning(), "Number width");
  EXPECT_EQ(Editing("Image ore  print ore.wa|it").meaning(), "");
  EXPECT_EQ(Editing("Window game  print game.reg|ion").meaning(), "topic Window");
}

constexpr std::string_view two_records =
    "record Flask { Macrokey key  Number Lasts }  record Pet { Flask[String] flasks  Flask best  Moment born }\n"
    "Pet pet  Flask[] belt  function Pet mine() return pet\n";

TEST(Assist, FieldsAreOfferedAfterAnyRecordAndWhereOneIsBuilt) {
  for (const auto& [text, words] : EditingCases{
           {"print pet.|", "best born flasks "},
           {"belt[length(belt) - 1].|", "Lasts key "},
           {"print pet.best.la|", "Lasts "},
           {"print mine().flasks[\"a.\"].|", "Lasts key "},
           {"print copy(get(pet.flasks, \"a\", belt[0])).k|", "key "},
           {"print $\"{pet.born.mo|", "month "},
           {"print Pet().b|", "best born "},
           {"print $1.bo|", "born "},
           {"print 1.|", ""},
           {"Fla|", "Flask "},
           {"print Flask(key: '1', |", "Lasts:  "},
           {"print Pet(\n  born: now(),\n  b|", "best:  "},
           {"print Pet(bes|", "best:  "},
           {"print Pet({}, flas|", "Flask "},
           {"print Pet(best: bel|", "belt "},
       }) {
    EXPECT_EQ(Editing(std::string(two_records) + text).offered(true), words) << text;
  }
}

TEST(Assist, RecordsFieldsAndWordsWithTwoUsesMeanWhatTheirPlaceSays) {
  for (const auto& [text, meaning] : EditingCases{
           {"Fla|sk one", "record Flask { Macrokey key  Number Lasts }"},
           {"print fl|ask()", "record Flask { Macrokey key  Number Lasts }"},
           {"print belt[0].k|ey", "Macrokey Flask.key"},
           {"print Flask(k|ey: '1')", "Macrokey Flask.key"},
           {"record Day { String da|te }", "String Day.date"},
           {"print pet.born.week|day", "topic Moment"},
           {"print $\"a {p|et}\"", "Pet pet"},
           {"print $\"p|et {1}\"", ""},
           {"print ima|ge(\"a.png\")", "topic image"},
           {"Ima|ge a", "topic Image"},
       }) {
    EXPECT_EQ(Editing(std::string(two_records) + text).meaning(), meaning) << text;
  }
  const auto topic_of = [](const std::string& text) {
    const Editing editing(text);
    return meaning_at(editing.checked, editing.cursor).topic.value();
  };
  EXPECT_EQ(topic_of("on ti|me \"03:30\" {}").kind, Topic::Kind::Statement);
  EXPECT_EQ(topic_of("ti|me(h, m, s)").kind, Topic::Kind::Command);
  EXPECT_THAT(topic_of("print cont|ains(").form,
              testing::AllOf(testing::HasSubstr("String"), testing::HasSubstr("map")));
}

TEST(Assist, ARoomOffersAndExplainsWhatItsBoxTakes) {
  const std::string room = "variable coins(scope: user)  furni chest(x: 1, y: 2)  stack s {\n";
  for (const auto& [text, words] : EditingCases{
           {"effect.s|", "send_signal set_visible show_message start_game "},
           {"effect.send_signal(|", "antenna delay otherwise "},
           {"effect.send_signal(delay: 1,\n|", "antenna otherwise "},
           {"effect.call_stack(stack: |", "s "},
           {"condition.timer(value: |", ""},
           {"effect.join_team(team: g|", "green "},
           {"}\nroom(|", "height width "},
           {"} furni \"big box\"(x: 1, y: 1, |", "solid states type "},
           {"effect.teleport(furni: {b|}) } furni \"big box\"(x: 1, y: 1)", "\"big box\" "},
           {"effect.give_var(variable: c|", "coins "},
           {"effect.give_var(variable: @u|", "user_count "},
           {"effect.give_var(furni: {chest, |", "chest "},
           {"condition.has_var(match: |", "all any "},
       }) {
    EXPECT_EQ(Editing(room + text, "r.wired").offered(true), words) << text;
  }
  for (const auto& [text, meaning] : EditingCases{
           {"effect.give|_var()", "topic give_var"},
           {"eff|ect.give_var()", "topic effect"},
           {"effect.give_var(over|ride: true)", "topic override"},
           {"effect.give_var(scope: us|er)", "topic user"},
           {"effect.give_var(variable: COI|NS)", "variable coins(scope: user)"},
           {"selector.furni(furni: {che|st})", "furni chest(x: 1, y: 2)"},
           {"effect.call_stack(stack: |s)", "stack s"},
           {"} stack ne|xt {", "stack next"},
           {"effect.send_signal(antenna: coi|ns)", ""},
       }) {
    EXPECT_EQ(Editing(room + text, "r.wired").meaning(), meaning) << text;
  }
}

TEST(Assist, TheBracesOfATemplateHoldCodeAndAFieldIsNoCommand) {
  for (const auto& [text, is_prose] : std::map<std::string, bool>{{"$\"a|", true},
                                                                  {"$\"a {|", false},
                                                                  {"$\"a {b|}\"", false},
                                                                  {"$\"a {{b|", true},
                                                                  {"$\"{f(\"b|", true},
                                                                  {"$\"{ {1}[0] + b|", false},
                                                                  {"$\"{b} c|", true},
                                                                  {"$\"{b}\" + c|", false}}) {
    const assist::Cursor cursor = Editing(text).cursor;
    EXPECT_EQ(assist::is_prose(cursor.line, cursor.column), is_prose) << text;
  }
  const auto coloured = [](const std::string& text) {
    std::string pieces;
    for (const assist::Highlight& each : assist::read_line({.text = text}).highlights)
      add_to_list(pieces, text.substr(each.span.begin, each.span.end - each.span.begin), " ");
    return pieces;
  };
  EXPECT_EQ(coloured("say $\"a {n + 1} b\""), "say $\"a { 1 } b\"");
  EXPECT_EQ(coloured("record Pet { String date }  print Pet(date: a.type)"), "record Pet String print");
}

TEST(Assist, AnIncludedFileGivesItsTopLevelNamesEvenUnsaved) {
  const Folder folder;
  const std::string text = "include \"lib.sdr\"  attach title  print ze";
  const std::string path = folder.write("a.sdr", "");
  const assist::CheckedText checked(
      {.name = path,
       .path = path,
       .text = text,
       .unsaved = {{folder.write("lib.sdr", ""), "String title = \"Game\"  function zero(Number zeal) {"}}});
  const auto rows = completions_at(checked, cursor_in(text, text.size(), assist::Dialect::Script), false);
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows.front().declaration, "function zero(Number zeal)");
  EXPECT_EQ(checked.attaches_to(), "Game");
}

TEST(Assist, TheWindowOfAScriptIsFoundThroughItsVariable) {
  for (const auto& [text, title] : EditingCases{{R"(attach "A"  attach "B"|)", "A"},
                                                {"String game = \"A\"  attach GAME|", "A"},
                                                {"String game  attach game|", "none"},
                                                {"if 1 attach \"A\"|", "none"},
                                                {"attach |", "none"}}) {
    EXPECT_EQ(Editing(text).checked.attaches_to().value_or("none"), title) << text;
  }
}

TEST(Assist, InsertedLinesGetTheirWindowAndTheRestKeepsItsOwn) {
  const auto inserted = [](const std::string& text, const std::string& title) {
    const Editing editing(text);
    const auto [lines, at_top] = in_its_window(editing.checked, editing.cursor.checked_offset, "beep\n", title);
    return at_top + "^" + lines;
  };
  EXPECT_EQ(inserted("key 'a'|", ""), "^beep\n");
  EXPECT_EQ(inserted("key 'a' // attach \"B\"|", "A"), "attach \"A\"^beep\n");
  EXPECT_EQ(inserted("attach \"A\"|", "A"), "^beep\n");
  EXPECT_EQ(inserted("attach \"A\"|\n// The end.", ""), "^detach\nbeep\n");
  EXPECT_EQ(inserted("attach \"A\"  detach|\nbeep", "A"), "^attach \"A\"\nbeep\n");
  EXPECT_EQ(inserted("attach \"B\" + 2|\nbeep", "A"), "^attach \"A\"\nbeep\nattach \"B\" + 2\n");
  EXPECT_EQ(inserted("attach \"A\" + 2|", "A"), "^attach \"A\"\nbeep\n");
  EXPECT_EQ(inserted("attach \"A\"  Number detach = 1|", "A"), "^beep\n");
}

TEST(Assist, ANewNameMustBeAFreeWord) {
  const Editing editing("Number taken, an\u0303o  if 1 { Number inner }|");
  for (const auto& [name, fault] : EditingCases{{"1st", "not with a digit"},
                                                {"a b", "only letters"},
                                                {"click", "is a command"},
                                                {"taken", "already has"},
                                                {"año", "already has"}}) {
    EXPECT_THAT(fault_of_new_name(editing.checked, name).english, testing::HasSubstr(fault));
  }
  for (const char* name : {"inner", "Taken", "step"}) EXPECT_TRUE(fault_of_new_name(editing.checked, name).empty());
}

TEST(Assist, AnEditorsUnitsBecomeBytes) {
  const assist::CheckedText checked({.name = "a.sdr", .text = "//ñ€😀\nbeep"});
  for (const auto& [units, bytes] : std::map<std::uint32_t, std::uint32_t>{{2, 2}, {3, 4}, {4, 7}, {6, 11}, {11, 16}})
    EXPECT_EQ(checked.offset_of(units), bytes);
}

TEST(Assist, ALineTellsItsIndentAndItsComment) {
  EXPECT_EQ(assist::indent_after({.text = "\tif 1 { beep }"}, 7), "\t  ");
  EXPECT_EQ(assist::indent_after({.text = "\tif 1 { beep }"}, 14), "\t");
  EXPECT_EQ(assist::indent_after({.text = "say \"{\" // {"}, 12), "");
  EXPECT_EQ(assist::indent_after({.text = "{ */ begin", .starts_in_comment = true}, 10), "  ");
  EXPECT_TRUE(assist::read_line({.text = "beep /* a"}).ends_in_comment);
  EXPECT_FALSE(assist::read_line({.text = "} else { // beep"}).has_statement);
}

TEST(Assist, NamesAreKnownAtEveryKeyOfAScriptThatIsTyped) {
  const std::string whole =
      "persistent Number runs\nfunction Number[] twice(Number año, String[] s) {\n  for n in twice(año, s) begin\n"
      "    try runs += n catch why fail why\n  end\n  return twice(año, s)\n}\nString t = \"a\" attach t\n"
      "on key 'F1' if runs wait until twice(1, {})[0] timeout 1 else { Color c }\ntest \"t\" assert [1, 2].x\n";
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    if (is_continuation_byte(whole[size])) continue;
    const std::string text = whole.substr(0, size);
    const assist::CheckedText checked({.name = "a.sdr", .text = text});
    const std::string words = Editing(text + " |").offered(true);
    const bool has_parameter = size >= whole.find(", String[]") && size < whole.find("}\nString") + 1;
    if (has_parameter || size > whole.find(" attach")) {
      EXPECT_EQ(words.find(" año ") != std::string::npos, has_parameter) << text;
    }
    if (size >= whole.find("runs") + 4) {
      EXPECT_EQ(meaning_at(checked, cursor_in(text, 19, assist::Dialect::Script)).declaration,
                "persistent Number runs");
    }
    const std::string last = meaning_at(checked, cursor_in(text, size, assist::Dialect::Script)).declaration;
    EXPECT_EQ(last == "Number año", text.ends_with("año")) << text;
  }
}

}  // namespace
}  // namespace sindarin::test
