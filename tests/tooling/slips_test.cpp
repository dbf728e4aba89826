// One mistake gives one error, whichever word it is made with.
#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "language/syntax/foreign_words.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

std::vector<Diagnostic> errors_of_slip(const std::string& text) {
  Library library = make_library();
  return without_warnings(library.check(library.add(text, "a.sdr")));
}

std::string with_each(std::string text, std::string_view blank, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos; at += word.size())
    text.replace(at, blank.size(), word);
  return text;
}

std::vector<std::string> pieces_between(std::string_view text, std::string_view separator) {
  return lines_of(with_each(std::string(text), separator, "\n") + "\n");
}

std::vector<std::string_view> all_reserved_words() {
  std::vector<std::string_view> words;
  for (const auto& [spelling, keyword] : all_keywords()) {
    if (is_reserved(keyword)) words.push_back(spelling);
  }
  for (const Command& command : all_commands()) {
    if (!command.is_contextual) words.insert(words.end(), command.names.begin(), command.names.end());
  }
  return words;
}

TEST(Slips, AReservedWordAsANameGivesOneError) {
  for (const char* script : {
           "Number @ = 1\n@ = @ + 1\n@ += 2\nif @ > 1 { beep }\nprint max(@, 2) + length({@, 1})\nprint $\"{@}\"",
           "Number[] @ = {1}\n@[0] = @[0] + 1\nappend(@, 2)\nfor x in @ { print x }",
           "Location @\n@.x = @.y\nclick left @",
           "@ = 5\n@ = @ + 1\nprint @",
           "function Number f(Number @, Number b) {\n  @ -= 1\n  return @ * b\n}",
           "for @ from 1 to 3 { print @ + 1 }",
           "Number[String] m\nfor @, v in m { m[@] = v + length(@) }",
           "try { beep } catch @ { print length(@) }",
           "beep\n@(1, 2)\nfunction Number @(Number a, Number b) { return a }\nprint 1 + @(3, 4)\n@(5, 6)",
           "on key 'F1' { toggle @ }\ntask @ { beep }\nstart @\nif running(@) { cancel @ }",
           "record @ { Image a }\n@ one = @()\n@[] many = {one, @()}\nprint one.a",
       }) {
    ASSERT_THAT(errors_of_slip(with_each(script, "@", "mine")), testing::SizeIs(script[0] == '@' ? 1 : 0)) << script;
    for (const std::string_view word : all_reserved_words()) {
      const std::string text = with_each(script, "@", word);
      const std::vector<Diagnostic> errors = errors_of_slip(text);
      ASSERT_EQ(errors.size(), 1U) << text;
      EXPECT_THAT(errors.front().message.english, testing::HasSubstr("cannot be the name of")) << text;
      EXPECT_EQ(errors.front().place.marked, word) << text;
    }
  }
}

TEST(Slips, AReservedWordAsANameGivesOneErrorBeforeForeignSignsToo) {
  for (const std::string_view word : all_reserved_words()) {
    const std::string text = with_each("Number @ = 1\n@++\n@--\n@ := 2\nprint @", "@", word);
    EXPECT_THAT(errors_of_slip(text), testing::SizeIs(1)) << text;
  }
}

TEST(Slips, EveryExampleInAHintIsValid) {
  const std::string declared = "Number n  String s  Number[] xs  Number[String] m  record Point { Number x, y }\n";
  for (const ForeignWord& foreign : all_foreign_words()) {
    EXPECT_NE(foreign.example.empty(), foreign.advice == nullptr) << foreign.spellings;
    if (foreign.example.empty() || foreign.example.starts_with("include")) continue;
    for (const std::string& example : pieces_between(foreign.example, " | ")) {
      const std::string code = with_each(example, "...", "");
      EXPECT_TRUE(errors_of_slip(code).empty() || errors_of_slip(declared + code).empty() ||
                  errors_of_slip((declared + "print ").append(code)).empty())
          << example;
    }
  }
}

TEST(Slips, EachForeignWordIsInOneRowAndIsFreeAsAName) {
  for (const ForeignWord& foreign : all_foreign_words()) {
    for (const std::string& word : pieces_between(foreign.spellings, " ")) {
      EXPECT_EQ(find_foreign_word(word), &foreign) << word;
      if (word.find_first_of(".#(") != std::string::npos) continue;
      EXPECT_THAT(errors_of_slip(with_each("Number @ = 1\n@ += 1\nif 1 @ = 2\nprint @", "@", word)), testing::IsEmpty())
          << word;
      if (word == "not") continue;  // It has never been a function's name.
      EXPECT_THAT(errors_of_slip(with_each("@(1) { beep }\nif 1 @(2)\nfunction @(Number n) {}", "@", word)),
                  testing::IsEmpty())
          << word;
    }
  }
}

TEST(Slips, EveryFunctionThatAMethodIsRewrittenToExists) {
  for (const auto& [names, count] : all_plain_functions()) {
    for (const std::string& name : pieces_between(names, " ")) {
      const auto takes_them = [&](const Builtin& builtin) {
        return builtin.name == name &&
               std::ranges::any_of(forms_of(builtin), [&](const Form& form) { return form.takes(count); });
      };
      EXPECT_TRUE(std::ranges::any_of(all_builtins(), takes_them)) << name;
    }
  }
}

TEST(Slips, EachGivesOneErrorWithTheRightHint) {
  for (const auto& [script, hint] : std::vector<std::pair<std::string, std::string>>{
           {"print random.choice(xs)", "xs[random(length(xs) - 1)]"},
           {R"(print s.find("a"))", R"(index_of(s, "a"))"},
           {"xs.remove(1)", "remove_at(xs, index_of(xs, 5))"},
           {"xs.clear()", "xs = {}"},
           {"xs.sort()", ": sort(xs)"},
           {"print s.split()", R"(split(s, ","))"},
           {"print s.isdigit()", "matches(s, "},
           {"print f.read()", "read_file("},
           {"print s.title()", "as in length(xs)"},
           {"xs.mine(1)\nfunction mine(Number[] a, Number b) {}", ": mine(xs, 1)"},
           {"print math.sqrt(4)", ": sqrt(4)"},
           {"print math.tan(4)", "commands"},
           {R"(print os.path.exists("a"))", R"(file_exists("a"))"},
           {"pyautogui.scroll(10)", "scroll up 3"},
           {"pyautogui.moveRel(10, 20)", "mousemove by [10, 20]"},
           {R"(keyboard.wait("esc"))", "wait until pressed("},
           {"print pyautogui.size()", "screen().width"},
           {"sleep(300)", "wait 300 sec   or: wait 300 msec"},
           {"Send, http://a.com", R"(type "http://a.com")"},
           {"SendRaw, a # b", R"(type "a # b")"},
           {R"(Send "{LButton}")", "click left here"},
           {R"(Send "{RButton down}")", "mousepress right"},
           {"Send {WheelDown}", "scroll down 1"},
           {"Send ^{LButton}", R"(type "abc")"},
           {R"(SendText "a`nb\c")", R"(type "a" + newline + "b\c")"},
           {R"(SendText "a`t")", R"(type "abc")"},
           {R"(pyautogui.write("a\n"))", R"(type "a" + newline)"},
           {"global x := 5\nprint x", "Number n = 5"},
           {"global Number x = 5\nprint x", "keep the rest"},
           {"function f() { global n += 5 }", "keep the rest"},
           {"function f() {\n  global n\n}", "does not need this line"},
           {"const Number x = 5\nprint x", "keep the rest"},
           {"static const Number[] x = {5}\nprint x", "keep the rest"},
           {"para cada x en {1,2} { print x }", "for x in xs"},
           {"si contains({1,2}, 1) { beep }", "if n > 0"},
           {"if 1 in {1,2} { beep } else { beep }", "contains(xs, 5)"},
           {"Number twice(Number a) {\n return a * 2\n}\nprint twice(1)", "function Number twice("},
           {"Number[] none() { return {} }\nprint none()", "function Number[] none("},
           {"int twice(int a) { return a * 2 }\nprint twice(1)", "function Number twice("},
           {"Heal() {\n beep\n return\n}\nHeal()", "function Heal() {"},
           {R"(click image("a.png"))", R"(click left find(image("a.png")))"},
           {"Click right", "Click right here"},
           {"Click right\nbeep", "Click right here"},
           {"Click, 100, 200, right", "click right [100, 200]"},
           {"Click, down, right", "mousepress right"},
           {"Click up", "mouserelease left"},
           {"Color[] all = {\n  #FF0000,\n  [1, 2, 3]\n}", "[255, 0, 0]"},
           {"Color[] all = {\n  #00ff00\n}", "[0, 255, 0]"},
           {"print 1 #add one", "a comment starts with //"},
           {"beep #wait for it", "a comment starts with //"},
           {"#bad", "a comment starts with //"},
           {"for i in range(10, 0, -1) print i", "for i from 10 to 1 step -1"},
           {"for i in range(0, 10, 2) print i", "for i from 0 to 9 step 2"},
           {"NumpadAdd::beep", "on key 'numpad+'"},
           {"print int(1.5)", "floor"},
           {"repeat 5 veces { beep }", "repeat 5 times"},
           {"beep\n++n", "n += 1"},
           {"beep\n--xs[0]", "xs[0] -= 1"},
       }) {
    const std::vector<Diagnostic> errors = errors_of_slip("Number n  String s  Number[] xs\n" + script);
    EXPECT_EQ(errors.size(), 1U) << script;
    if (errors.empty()) continue;
    EXPECT_THAT(errors.front().hint.english, testing::HasSubstr(hint)) << script;
  }
}

TEST(Slips, AListOfTextsInTheWrongQuotesIsShownWithTheRightOnes) {
  for (const auto& [script, hint] : std::vector<std::pair<std::string, std::string>>{
           {"nombres = ['ana','luis']", R"(String[] nombres = {"ana", "luis"})"},
           {"String[] l = ['ab','c','ef']", R"({"ab", "c", "ef"})"},
       }) {
    std::string said;
    for (const Diagnostic& error : errors_of_slip(script))
      said.append(error.message.english).append(error.hint.english);
    EXPECT_THAT(said, testing::AllOf(testing::HasSubstr(hint),
                                     testing::Not(testing::ContainsRegex("this is a Color|Location nombres"))));
  }
}

TEST(Slips, HelpKnowsForeignWordsAndPartsOfNames) {
  for (const auto& [word, text] :
       std::vector<std::pair<std::string, std::string>>{{"send", R"(type "abc")"},
                                                        {"sleep", "wait 500 msec"},
                                                        {"si", "if Number"},
                                                        {"mientras", "while Number"},
                                                        {"len", "length("},
                                                        {"elif", "else if"},
                                                        {"hours", "wait Number|Decimal [hours|"},
                                                        {"json", "from_json("},
                                                        {"for", "for k, v in map"},
                                                        {"iodelay", "Number|Decimal [hours|"}})
    EXPECT_THAT(run_sindarin({"help", word}).output, testing::HasSubstr(text)) << word;
}

TEST(Slips, FmtKeepsTheLayoutThatIsWarnedOf) {
  for (const std::string script : {
           "if 1\n  print 1\n  print 2\n  print 3\nprint 4\n",
           "repeat 2 {\n  if 1\n    if 2\n      beep\n      beep\n    beep\n  beep\n}\n",
           "Number x\n; x = 2 wait 1\nbeep\n",
           "repeat 2 {\n  ; if 1 { beep }\n}\n",
       }) {
    EXPECT_EQ(run_sindarin({"fmt", "-"}, {.input = script}).output, script);
    EXPECT_THAT(run_sindarin({"check", "-"}, {.input = script}).errors, testing::HasSubstr("warning")) << script;
  }
  EXPECT_EQ(run_sindarin({"fmt", "-"}, {.input = "if 1 beep  beep\n\tbeep\nif 1 exit\n  beep"}).output,
            "if 1 beep\n  beep\n  beep\nif 1 exit\nbeep\n");
}

TEST(Slips, FmtKeepsBracketsAndCommentsWithTheItemsOfAList) {
  const std::string tidy = "Number[] xs = {\n  max(1,\n  2\n  ),\n  3\n  // last\n}\n";
  EXPECT_EQ(run_sindarin({"fmt", "-"}, {.input = with_each(tidy, "  ", "")}).output, tidy);
}

TEST(Slips, FmtIndentsListsAndMapsByTheirNesting) {
  const std::string tidy = "Number[String][String] m = {\n  \"a\": {\n    \"b\": 1\n  },\n  \"c\": {\"d\": 2}\n}\n";
  EXPECT_EQ(run_sindarin({"fmt", "-"}, {.input = with_each(with_each(tidy, "  ", ""), ": ", " :")}).output, tidy);
  EXPECT_EQ(run_sindarin({"fmt", "-"}, {.input = tidy}).output, tidy);
}

TEST(Slips, AProgramThatIsNotFoundMayHaveArgumentsInItsName) {
  EXPECT_THAT(run_sindarin({"-e", R"(run("ls" + " -l"))"}).errors, testing::HasSubstr(R"(run("ls", "-l"))"));
  EXPECT_THAT(run_sindarin({"-e", R"(launch("no-such-program"))"}).errors,
              testing::AllOf(testing::HasSubstr("cannot find a program"), testing::Not(testing::HasSubstr("hint"))));
}

}  // namespace
}  // namespace sindarin::test
