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
