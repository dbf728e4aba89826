// The examples, the manual and `help` must stay true.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/reference.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct CodeBlock {
  std::string kind;
  std::string text;
};

std::vector<CodeBlock> code_blocks(const std::filesystem::path& page) {
  std::vector<CodeBlock> blocks;
  bool inside = false;
  for (const std::string& line : lines_of(read_file(page))) {
    if (line.starts_with("```")) {
      if (!std::exchange(inside, !inside)) blocks.push_back({.kind = line.substr(3)});
    } else if (inside) {
      blocks.back().text += line + "\n";
    }
  }
  return blocks;
}

// A `trace` block is the dry run of the `sindarin` block before it.
TEST(Manual, EveryScriptInItIsValidAndEveryTraceIsTrue) {
  std::vector<std::filesystem::path> pages = files_in("docs", ".md");
  pages.push_back(project_path("README.md"));
  int scripts = 0;
  for (const auto& page : pages) {
    std::string script;
    for (const auto& [kind, text] : code_blocks(page)) {
      if (kind == "trace") {
        EXPECT_EQ(dry_run(script).output, text) << page;
      } else if (kind == "sindarin") {
        script = text;
        ++scripts;
        const Outcome outcome = run_sindarin({"check", "-"}, {.input = script});
        EXPECT_EQ(outcome.status, 0) << page << outcome.errors;
      }
    }
  }
  EXPECT_GT(scripts, 5);
}

TEST(Manual, EveryTopicOfHelpHasAValidExampleAndIsInTheManual) {
  std::string manual;
  for (const auto& page : files_in("docs", ".md")) manual += read_file(page);
  for (const Topic& topic : reference_topics()) {
    EXPECT_EQ(run_sindarin({"check", "-"}, {.input = std::string(topic.example)}).status, 0) << topic.example;
    if (topic.kind == Topic::Kind::Other) continue;
    for (const std::string_view name : topic.names) {
      EXPECT_NE(manual.find("`" + std::string(name)), std::string::npos) << name;
    }
  }
}

TEST(Examples, AreAllFreeOfWarnings) {
  const auto examples = files_in("examples", ".sdr");
  ASSERT_GE(examples.size(), 5U);
  for (const auto& example : examples) EXPECT_EQ(run_sindarin({"check", example}).errors, "");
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
