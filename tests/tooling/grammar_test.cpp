// The TextMate grammars of the extension for VS Code are made here, from the language's declarations. They follow
// tooling/assist/line.cpp, and the extension's own tests hold them to it on the samples that are coloured below.
// To bring the files up to date, run these tests with SINDARIN_REWRITE=1.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "base/values/time_units.hpp"
#include "language/types/value.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/files.hpp"
#include "system/files/writing.hpp"
#include "tooling/assist/line.hpp"
#include "wired/format/boxes.hpp"

namespace sindarin::test {
namespace {
namespace textmate {

using Rule = nlohmann::ordered_json;
using Rules = std::vector<Rule>;
using Spellings = std::set<std::string_view>;

const std::string word_start = R"([\p{L}_])";
const std::string word_part = R"([\p{L}\p{Mn}\p{Mc}0-9_])";
const std::string any_word = word_start + word_part + "*+";
const std::string any_number = R"([0-9]+(?:\.[0-9]+)?|\.[0-9]+)";
const std::string unless_assigned = R"((?!\s*(?:[-+*/%]=|=(?![=<>]))))";
const std::string before_bracket = R"((?=\s*\())";
const std::array<std::string, 2> double_quotes = {"\"", "[“”]"};

// No mark is needed for the start of a word, since a last rule takes each other word whole.
std::string one_of(const Spellings& words, const std::string& flags = "i") {
  std::string choices;
  for (const std::string_view word : words) add_to_list(choices, word, "|");
  return "(?" + flags + ":" + choices + ")(?!" + word_part + ")";
}

Rule matching(const std::string& pattern, const std::string& scope) {
  return {{"match", pattern}, {"name", scope}};
}

Rule capturing(const std::string& pattern, const std::vector<std::string>& scopes) {
  Rule rule = {{"match", pattern}};
  for (std::size_t i = 0; i < scopes.size(); ++i) rule["captures"][std::to_string(i + 1)]["name"] = scopes[i];
  return rule;
}

Rule including(const std::string& name) {
  return {{"include", name}};
}

Rule within_a_line(const std::string& begin, const std::string& end, const Rules& inside) {
  return {{"begin", begin}, {"end", end + "|$"}, {"patterns", inside}};
}

// In it, the quote is written twice.
Rule quoted_text(const std::string& prefix, const std::string& quote, Rules inside) {
  inside.push_back(matching(quote + quote, "constant.character.escape"));
  Rule rule = within_a_line(prefix + quote, quote + "(?!" + quote + ")", inside);
  rule["name"] = "string.quoted.double";
  return rule;
}

Rules comments_and_texts(const Rules& inside_texts) {
  return {matching(R"(\A#!.*|//.*)", "comment.line"),
          {{"begin", R"(/\*)"}, {"end", R"(\*/)"}, {"name", "comment.block"}},
          quoted_text("", double_quotes[0], inside_texts),
          quoted_text("", double_quotes[1], inside_texts)};
}

Rule template_text(const std::string& quote) {
  Rule hole = within_a_line(R"(\{)", R"(\})", {including("#in_braces"), including("$self")});
  hole["captures"]["0"]["name"] = "punctuation.definition.template-expression";
  hole["contentName"] = "meta.embedded.line";
  return quoted_text(R"(\$)", quote, {matching(R"(\{\{|\}\})", "constant.character.escape"), hole});
}

Spellings keywords_where(bool (*is_wanted)(Keyword)) {
  Spellings words;
  for (const auto& [spelling, keyword] : all_keywords()) {
    if (is_wanted(keyword)) words.insert(spelling);
  }
  return words;
}

Spellings commands_where(bool (*is_wanted)(const Command&)) {
  Spellings words;
  for (const Command& each : all_commands()) {
    if (is_wanted(each)) words.insert(each.names.begin(), each.names.end());
  }
  return words;
}

bool takes_task(const Command& each) {
  return each.operands == std::vector{Operand::Task};
}

Spellings names_of(const auto& declarations) {
  Spellings names;
  for (const auto& each : declarations) names.insert(each.name);
  return names;
}

bool is_reserved_type(Keyword word) {
  return is_reserved(word) && is_type_name(word);
}

bool is_truth(Keyword word) {
  return word == Keyword::True || word == Keyword::False;
}

// Any word may name a field: `pet.type`, `Flask(key: '1')` and `String date`.
Rules records_and_fields() {
  const std::string record = one_of(keywords_where([](Keyword word) { return word == Keyword::Record; }));
  const std::string any_command = one_of(commands_where([](const Command& /*each*/) { return true; }));
  const std::string field = "variable.other.property";
  return {capturing("(" + record + R"()\s+()" + any_word + R"()(?=\s*\{))", {"keyword.control", "support.type"}),
          capturing(R"(\.()" + any_word + ")", {field}),
          capturing(R"([(,]\s*(?!)" + one_of(keywords_where(is_truth)) + ")(" + any_word + R"()(?=\s*:))", {field}),
          capturing("(" + one_of(keywords_where(is_reserved_type)) + R"()\s+()" + any_command + ")",
                    {"support.type", field})};
}

// In each list, the first rule that fits a word counts.
Rules reserved_words() {
  return {matching(one_of(commands_where([](const Command& each) { return !each.is_contextual; })), "support.function"),
          matching(one_of(keywords_where(is_reserved_type)), "support.type"),
          matching(one_of(keywords_where(is_truth)), "constant.language.boolean"),
          matching(one_of(keywords_where(is_reserved)), "keyword.control")};
}

Rules contextual_words() {
  Spellings functions = names_of(all_builtins());
  std::erase_if(functions, [](std::string_view name) { return name.starts_with('.'); });
  Spellings no_tasks = keywords_where([](Keyword /*word*/) { return true; });
  no_tasks.merge(commands_where([](const Command& each) { return !each.is_contextual; }));
  const std::string before_task = R"((?=\s+(?!)" + one_of(no_tasks) + ")" + word_start + ")";
  const std::string handler = one_of(keywords_where([](Keyword word) { return word == Keyword::On; }));
  const std::string event = one_of(keywords_where([](Keyword word) { return word == Keyword::TriggerWord; }));
  const auto unassigned = [](const std::string& words, const char* scope) {
    return matching(words + unless_assigned, scope);
  };
  return {
      capturing("(" + handler + R"()\s+()" + event + ")" + unless_assigned, {"keyword.control", "keyword.control"}),
      matching(one_of(commands_where(takes_task)) + before_task, "support.function"),
      unassigned(one_of(commands_where([](const Command& each) { return each.is_contextual && !takes_task(each); })),
                 "support.function"),
      matching(one_of(functions) + before_bracket, "support.function.builtin"),
      unassigned(one_of(keywords_where([](Keyword word) { return word == Keyword::LaterType; })), "support.type"),
      unassigned(one_of(keywords_where([](Keyword word) {
                   return !is_reserved(word) && word != Keyword::LaterType && word != Keyword::TriggerWord;
                 })),
                 "keyword.control"),
      unassigned(one_of(names_of(built_in_constants()), ""), "support.constant"),
      unassigned(one_of(names_of(time_units)), "keyword.other.unit")};
}

Rule grammar_of(const std::string& language, const std::vector<Rules>& groups) {
  Rule grammar = {{"comment", "Made by tests/tooling/grammar_test.cpp. Change that, and not this."},
                  {"scopeName", "source." + language}};
  for (const Rules& rules : groups) {
    for (const Rule& rule : rules) grammar["patterns"].push_back(rule);
  }
  grammar["patterns"].push_back(matching(any_number, "constant.numeric"));
  grammar["patterns"].push_back(matching(any_word, "variable.other"));
  return grammar;
}

Rule script_grammar() {
  // As a string, so that the editor pairs no bracket in it.
  const Rules marks = {matching("'(?:''|[^']*'?)|[‘’](?:[‘’]{2}|[^‘’]*[‘’]?)", "string.other constant.character.key"),
                       template_text(double_quotes[0]), template_text(double_quotes[1]),
                       matching(R"(\$[0-9]+)", "variable.parameter")};
  Rule grammar = grammar_of(
      "sindarin", {comments_and_texts({}), marks, records_and_fields(), reserved_words(), contextual_words()});
  grammar["repository"]["in_braces"] = within_a_line(R"(\{)", R"(\})", {including("#in_braces"), including("$self")});
  return grammar;
}

Rule room_grammar() {
  std::map<std::string_view, Spellings> boxes;
  for (const wired::BoxType& box : wired::all_boxes())
    boxes[wired::all_kinds()[static_cast<std::size_t>(box.kind)].name].insert(box.name);
  Rules rules = {matching("@" + any_word + R"((?:\.)" + any_word + ")?", "variable.language"),
                 matching(any_word + R"((?=\s*:))", "entity.other.attribute-name"),
                 capturing("(" + any_number + R"()\s*()" + one_of(names_of(time_units)) + R"()(?!\s*:))",
                           {"constant.numeric", "keyword.other.unit"}),
                 capturing("(" + any_word + R"()\s+()" + any_word + ")", {"keyword.control", "entity.name"}),
                 matching(any_word + R"((?=\s*["“”]))", "keyword.control"),
                 matching(one_of({"room"}) + R"((?=\s*\())", "keyword.control")};
  rules.reserve(rules.size() + boxes.size());
  for (const auto& [kind, names] : boxes) {
    rules.push_back(capturing("(" + one_of({kind}) + R"()\s*\.\s*()" + one_of(names) + ")?",
                              {"keyword.control", "support.function"}));
  }
  return grammar_of("wired", {comments_and_texts({matching(R"(\$\([^"“”)]*\))", "variable.other")}), rules});
}

// Every second line of a sample has a letter for the style of each character above it.
std::string coloured_again(const std::string& sample, assist::Dialect dialect) {
  constexpr std::string_view letters = "ktcfnsy/";
  const std::vector<std::string> lines = lines_of(sample);
  std::string result;
  assist::Line line{.dialect = dialect};
  for (std::size_t i = 0; i < lines.size(); i += 2) {
    line.text = lines[i];
    const assist::LineFacts facts = assist::read_line(line);
    line.starts_in_comment = facts.ends_in_comment;
    std::string styles(count_characters(line.text), ' ');
    for (const auto& [style, span, color] : facts.highlights) {
      if (style == assist::Highlight::Style::Swatch) continue;
      std::fill(styles.data() + count_characters(line.text.substr(0, span.begin)),
                styles.data() + count_characters(line.text.substr(0, span.end)),
                letters.at(static_cast<std::size_t>(style)));
    }
    result.append(line.text).append("\n").append(styles, 0, styles.find_last_not_of(' ') + 1).append("\n");
  }
  return result;
}

void expect_file(const std::filesystem::path& path, const std::string& text) {
  if (!environment_variable("SINDARIN_REWRITE").empty()) system::replace_file(path, text);
  EXPECT_EQ(read_file(path), text) << path;
}

TEST(EditorGrammars, ComeFromTheDeclarations) {
  expect_file(project_path("editors/vscode/syntaxes/sindarin.tmLanguage.json"), script_grammar().dump(2) + "\n");
  expect_file(project_path("editors/vscode/syntaxes/wired.tmLanguage.json"), room_grammar().dump(2) + "\n");
}

TEST(EditorGrammars, HaveSamplesThatAreColouredAsInTheStudio) {
  for (const auto& [name, dialect] : {std::pair("editors/vscode/test/sindarin.colours", assist::Dialect::Script),
                                      std::pair("editors/vscode/test/wired.colours", assist::Dialect::Room)}) {
    const std::string sample = read_file(project_path(name));
    ASSERT_NE(sample, "") << name;
    expect_file(project_path(name), coloured_again(sample, dialect));
  }
}

}  // namespace textmate
}  // namespace
}  // namespace sindarin::test
