// The examples, the manual and `help` must stay true.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/environment.hpp"
#include "base/text/words.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/code_blocks.hpp"
#include "support/process.hpp"
#include "system/files/writing.hpp"
#include "tooling/reference.hpp"
#include "wired/check/room.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// A `trace` block is the dry run of the script before it, and a `text` block is what `check` or `test` says of it.
void expect_true(const CodeBlock& block, const std::string& script, const std::string& locale) {
  const Setting among_examples{.folder = project_path("examples"), .input = script};
  const Outcome checked = run_sindarin({"check", "-"}, among_examples);
  const Outcome tested = run_sindarin({"test", "-"}, among_examples);
  if (block.kind == "sindarin") {
    EXPECT_EQ(checked.status + tested.status, 0) << checked.errors << tested.output;
  } else if (block.kind == "sindarin part") {
    const std::string captured = "Location bar, barra  Color full, llena  Image bandage, venda\n";
    EXPECT_EQ(run_sindarin({"check", "-"}, {.input = captured + script}).status, 0);
  } else if (block.kind == "sindarin faulty") {
    EXPECT_NE(tested.status, 0);
  } else if (block.kind == "wired") {
    const Folder folder;
    EXPECT_EQ(run_sindarin({"check", folder.write("r.wired", block.text)}).errors, "");
  } else if (block.kind == "trace") {
    EXPECT_EQ(run_sindarin({"--dry-run", "-"}, among_examples).output, block.text);
  } else if (block.kind == "text") {
    const Folder folder;
    folder.write("heal.sdr", script);
    const Outcome outcome = run_sindarin({checked.status == 0 ? "test" : "check", "heal.sdr"},
                                         {.environment = {{"LC_ALL", locale}}, .folder = folder.path()});
    EXPECT_EQ(outcome.output + outcome.errors, block.text);
  } else if (block.text.starts_with("sindarin ")) {
    Words words = split_words(block.text).value();
    words.front() = "--dry-run";
    EXPECT_EQ(run_sindarin(words, among_examples).status, 0);
  } else if (block.kind != "lua") {                          // The server's tests give those to Neovim.
    EXPECT_THAT(block.text, testing::StartsWith("./dev "));  // CI runs these.
  }
}

TEST(Manual, EveryCodeBlockIsTrue) {
  std::vector<std::filesystem::path> pages = files_in("docs", ".md");
  pages.push_back(project_path("README.md"));
  int blocks = 0;
  for (const auto& page : pages) {
    std::string script;
    for (const CodeBlock& block : code_blocks(page)) {
      SCOPED_TRACE(page.filename().string() + "\n" + block.text);
      if (block.kind.starts_with("sindarin")) script = block.text;
      expect_true(block, script, page.parent_path().filename() == "es" ? "es_ES.UTF-8" : "C.UTF-8");
      ++blocks;
    }
  }
  EXPECT_GT(blocks, 20);
}

TEST(Manual, NoCellSendsAFormHalfWay) {
  std::vector<std::string> scripts = {read_file(project_path("examples/form.sdr"))};
  for (const char* page : {"docs/recipes.md", "docs/es/recipes.md"}) {
    for (const CodeBlock& block : code_blocks(project_path(page))) {
      if (block.text.find("read_rows") != std::string::npos) scripts.push_back(block.text);
    }
  }
  ASSERT_EQ(scripts.size(), 3U);
  const Folder folder;
  folder.write("customers.csv", "Nombre;Ciudad;Nota\r\n\"a\r\nb\tc\";\"d\re\vf\n\";g\r\n");
  for (const std::string& script : scripts) {
    const Outcome outcome = run_sindarin({"--dry-run", folder.write("form.sdr", script)});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr(R"(type "a b c")"), HasSubstr(R"(type "d e f ")")));
  }
}

TEST(Manual, EveryTopicOfHelpHasAValidExampleAndIsInTheManual) {
  std::string manual;
  for (const auto& page : files_in("docs", ".md"))
    manual += page.parent_path().filename() == "es" ? "" : read_file(page);
  for (const Topic& topic : reference_topics()) {
    // An example that is a condition must be true.
    const std::string example(topic.example);
    const bool is_condition =
        topic.kind == Topic::Kind::Function && run_sindarin({"check", "-"}, {.input = "print " + example}).status == 0;
    const Outcome outcome =
        is_condition ? dry_run("print " + example) : run_sindarin({"check", "-"}, {.input = example});
    EXPECT_EQ(outcome.status, 0) << example << outcome.errors;
    EXPECT_TRUE(!is_condition || outcome.output.find(" print \"1\"") != std::string::npos) << example;
    if (topic.kind == Topic::Kind::Other) continue;
    for (const std::string_view name : topic.names) {
      EXPECT_NE(manual.find("`" + std::string(name)), std::string::npos) << name;
    }
  }
}

TEST(Manual, NamesEveryOperationAndBuiltInVariable) {
  const std::string page = read_file(project_path("docs/wired.md"));
  const wired::Room empty("r.wired", "");
  for (const wired::Variable& variable : empty.variables) EXPECT_THAT(page, HasSubstr("`" + variable.name + "`"));
  for (const wired::Choice& operation : wired::all_operations())
    EXPECT_THAT(page, HasSubstr("`" + std::string(operation.name) + "`"));
}

std::string page_of_functions(Language language) {
  const std::array<Message, 11> headings = {{{"Numbers", "Números"},
                                             {"Text", "Texto"},
                                             {"Lists", "Listas"},
                                             {"Maps, records and JSON", "Mapas, registros y JSON"},
                                             {"Time", "Tiempo"},
                                             {"The mouse and keyboard", "El ratón y el teclado"},
                                             {"The screen", "La pantalla"},
                                             {"Open windows", "Ventanas abiertas"},
                                             {"Outside the script", "Fuera del script"},
                                             {"Wired rooms", "Salas Wired"},
                                             {"Tests", "Pruebas"}}};
  const Message top{
      "# Built-in functions\n\n`sindarin help NAME` shows the same explanations in a terminal.\n",
      "# Funciones incluidas\n\n`sindarin help NOMBRE` muestra estas mismas explicaciones en un terminal.\n"};
  const Message columns{"| Function | Does | Example |", "| Función | Qué hace | Ejemplo |"};
  const Message same{"The same. |", "Lo mismo. |"};
  std::string page = top.in(language);
  std::optional<Group> group;
  for (const Builtin& builtin : all_builtins()) {
    if (builtin.is_component()) continue;
    if (std::exchange(group, builtin.group) != builtin.group)
      page += "\n## " + headings.at(static_cast<std::size_t>(builtin.group)).in(language) + "\n\n" +
              columns.in(language) + "\n|---|---|---|\n";
    std::string rest = builtin.is_variant ? same.in(language)
                                          : builtin.help().in(language) + " | `" + std::string(builtin.example) + "`";
    for (const Form& form : forms_of(builtin))
      page += "| `" + to_text(form) + "` | " + std::exchange(rest, same.in(language)) + " |\n";
  }
  return page;
}

// To bring them up to date, run the test with SINDARIN_REWRITE=1.
void expect_pages(const std::string& name, std::string (*page_in)(Language)) {
  for (const auto& [language, folder] :
       {std::pair(Language::English, "docs/"), std::pair(Language::Spanish, "docs/es/")}) {
    if (!environment_variable("SINDARIN_REWRITE").empty())
      system::replace_file(project_path(folder + name), page_in(language));
    EXPECT_EQ(read_file(project_path(folder + name)), page_in(language));
  }
}

TEST(Manual, ThePageOfFunctionsComesFromTheirDeclarations) {
  expect_pages("functions.md", page_of_functions);
}

std::string row_of_box(const wired::BoxType& box, Language language) {
  using P = wired::Parameter;
  std::vector<P> said_elsewhere = parameters_of_every(box.kind);
  said_elsewhere.insert(said_elsewhere.end(), {P::Scope, P::SourceScope, P::Source, P::SameHolder, P::Match});
  std::string settings;
  for (const P parameter : box.parameters) {
    const std::string name = "`" + std::string(type_of(parameter).name) + "`";
    if (std::ranges::count(said_elsewhere, parameter) == 0)
      add_to_list(settings, std::ranges::count(box.required, parameter) > 0 ? "**" + name + "**" : name);
  }
  return "| `" + std::string(box.name) + "` | " + box.label().in(language) + " | " + box.help().in(language) + " | " +
         settings + " |\n";
}

std::string page_of_boxes(Language language) {
  const Message top{
      "# Wired boxes\n\nThe settings in bold are needed. [Wired rooms](wired.md#boxes) explains the settings that "
      "boxes share.\n",
      "# Cajas Wired\n\nLos ajustes en negrita son obligatorios. [Salas Wired](wired.md#cajas) explica los ajustes que "
      "comparten las cajas.\n"};
  const Message columns{" | In the Studio | Meaning | Settings |\n", " | En el Studio | Significado | Ajustes |\n"};
  std::string page = top.in(language);
  std::optional<wired::BoxKind> kind;
  for (const wired::BoxType& box : wired::all_boxes()) {
    const auto& [name, label] = wired::all_kinds()[static_cast<std::size_t>(box.kind)];
    if (std::exchange(kind, box.kind) != box.kind)
      page.append("\n## " + label().in(language))
          .append("\n\n| `" + std::string(name) + ".`")
          .append(columns.in(language))
          .append("|---|---|---|---|\n");
    page += row_of_box(box, language);
  }
  page += Message{"\n## Words to choose from\n\n| Setting | Words |\n",
                  "\n## Palabras que se pueden elegir\n\n| Ajuste | Palabras |\n"}
              .in(language) +
          "|---|---|\n";
  using P = wired::Parameter;
  for (const P parameter : {P::Compare, P::Team, P::Direction, P::Change, P::Aspect, P::Of, P::Around}) {
    std::string words;
    for (const wired::Choice& choice : choices_of(parameter)) add_to_list(words, "`" + std::string(choice.name) + "`");
    page.append("| `").append(type_of(parameter).name).append("` | ").append(words).append(" |\n");
  }
  return page;
}

TEST(Manual, ThePageOfBoxesComesFromTheirDeclarations) {
  expect_pages("wired-boxes.md", page_of_boxes);
}

TEST(Manual, EveryLinkLeadsToAFileAndEveryPageIsInSpanishToo) {
  std::vector<std::filesystem::path> pages = files_in("docs", ".md");
  for (const auto& page : pages) {
    const bool is_for_engineers = page.filename() == "benchmarks.md" || page.filename() == "internals.md";
    const bool needs_spanish = page.parent_path().filename() == "docs" && !is_for_engineers;
    EXPECT_TRUE(!needs_spanish || std::filesystem::exists(page.parent_path() / "es" / page.filename())) << page;
  }
  pages.insert(pages.end(), {project_path("README.md"), project_path("CONTRIBUTING.md")});
  for (const auto& page : pages) {
    const std::string text = read_file(page);
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos; at += 2) {
      const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
      EXPECT_TRUE(std::filesystem::exists(page.parent_path() / target)) << page << ": " << target;
    }
  }
}

std::vector<std::filesystem::path> examples() {
  std::vector<std::filesystem::path> all = files_in("examples", ".sdr");
  std::ranges::copy(files_in("examples", ".wired"), std::back_inserter(all));
  return all;
}

TEST(Examples, PassTheirOwnTestsAndAreFormatted) {
  const Outcome outcome = run_sindarin({"test", project_path("examples")});
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(outcome.output, testing::EndsWith("\n34 passed, 0 failed\n"));
  for (const auto& example : examples()) EXPECT_EQ(run_sindarin({"fmt", "--check", example}).errors, "");
}

TEST(Examples, AreAllFreeOfWarnings) {
  ASSERT_GE(examples().size(), 5U);
  // These run the solver, save pictures or watch for typed words, which `check` points out.
  std::map<std::filesystem::path, std::size_t> notes = {{project_path("examples/expander.sdr"), 1},
                                                        {project_path("examples/espacios/play.sdr"), 1},
                                                        {project_path("examples/aisleriot/cards.sdr"), 1},
                                                        {project_path("examples/aisleriot/play.sdr"), 2}};
  for (const auto& example : examples()) {
    const Outcome outcome = run_sindarin({"check", "--json", example});
    const nlohmann::json remarks = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(remarks.size(), notes[example]) << outcome.output;
    for (const auto& remark : remarks) EXPECT_EQ(remark.at("severity"), "note");
  }
}

std::string trace_of(const std::string& example, Words options = {}) {
  options.insert(options.end(), {"--dry-run", project_path("examples/" + example)});
  const Outcome outcome = run_sindarin(options);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return outcome.output;
}

TEST(Examples, TheHealerHealsOnlyWhenTheBarIsEmpty) {
  const Folder folder;
  const std::string healthy =
      folder.write("healthy.png", png_bytes(800, 600, std::vector<std::uint32_t>(480'000, 0xC81E1E)));
  EXPECT_THAT(trace_of("heal.sdr", {"--max-time", "10"}), HasSubstr("press left"));
  EXPECT_THAT(trace_of("heal.sdr", {"--max-time", "10", "--screen", healthy}), Not(HasSubstr("press left")));
}

TEST(Examples, TheOthersRunToTheirEnd) {
  EXPECT_THAT(trace_of("mine.sdr"), HasSubstr("print \"Done: 40 swings.\""));
  EXPECT_THAT(trace_of("bank.sdr"), HasSubstr("type \"50\""));
  EXPECT_THAT(trace_of("train.sdr"), HasSubstr("print \"Cast 30 spells.\""));
}

}  // namespace
}  // namespace sindarin::test
